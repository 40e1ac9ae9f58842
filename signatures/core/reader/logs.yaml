# What pasted text looks like, line by line.

# Removed wherever it stands: colour codes, raw or as a logger or browser spelt them, and Ray's tally.
debris:
  - needs: ["\e", "\uFFFD[", "␛", "#033", "\\033", "\\x1b", "\\u001b", "^[", "\\e["]
    pattern: '(?:[\x1b\uFFFD␛]|#033|\\033|\\x1[bB]|\\u001[bB]|\^\[|\\e)\[[\d;?]{0,20}[A-Za-z]'
  - needs: across cluster]
    pattern: ' ?\[repeated \d++x across cluster\]'
  - needs: "[0m"
    pattern: '\[\d{1,2}(?:;\d{1,3}){0,4}m'

# A line is cut in two before each of these, because pasting joined it to the line above.
joints:
  - needs: 'file "'
    pattern: '(?=File "[^"\n]{1,300}", line \d)'
  - needs: ['/s]', 's/it]']
    pattern: '(?<=.../s\]|.s/it\])'
  - needs: ['[20', '[rank', 'error 0', 'error 1']
    pattern: '(?<=[^\s(])(?=\[20\d\d-\d\d-\d\d \d\d:|\[rank\d++\]:|ERROR \d\d-\d\d \d\d:)'

# Any number of these may open a line, in any order.
prefixes:
  - '\[(?:rank|default|Rank ?)\d++\]:?'
  # [2025-01-02 03:04:05 TP0], [03:04:05], [2025-01-02 03:04:05,678: ERROR/Worker-1]
  - '\[(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d|\d\d[-/]\d\d[-/ ]\d\d)[^\]]{0,80}+\]:?'
  - '\[(?:(?:ATTN_CP|MOE_DP|[A-Z]P)\d++ ?)++\]'
  - '\[[IWEF]\d{0,4} [^\]]{1,100}+\]'
  - '\[[\w./-]{1,80}+:\d++(?::[\w<>]{1,40})?\]:?'
  - '\[ {0,6}\d++\.\d{3,6}\]'
  - '\[\d++,\d++\]<std(?:out|err)>:'
  - '\[[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \d{4}\]'
  - '\[[\w ():/.-]{1,40}+\]:?(?= \[?\d{4}-\d\d-\d\d)'
  - '\[pod/[^\]]{1,120}+\]'
  # Ascend: [ERROR] RUNTIME(12,python):2025-01-02-03:04:05.678.901
  - '[A-Z]{2,10}\(\d++,[^)]{1,40}+\):[\d:.-]{19,30}'
  - '\[ ?(?i:trace|debug|info|notice|warn|warning|error|fatal|critical) ?\](?!\():?'
  # (EngineCore_DP0 pid=270), (RayWorkerWrapper pid=1, ip=10.0.0.1), (Worker_TP0)
  - '\((?:[\w:.\[\]=# -]{0,80}?pid=\d++[^)]{0,60}+|raylet[^)]{0,40}+|(?:Worker|EngineCore|APIServer)\w{0,30}+)\)'
  # ERROR 03-04 01:21:00 [core.py:340]; older loggers leave out the opening bracket
  - '(?:DEBUG|INFO|WARNING|ERROR|CRITICAL) ++\d\d-\d\d \d\d:\d\d:\d\d[.,\d]*+'
  - '[\w./-]{1,80}+:\d++\]'
  - '[IWEFC]\d{4} \d\d:\d\d:[\d.]++ ++\d++'
  - '\d{4}[-/]\d\d[-/]\d\d[T _-]\d\d:\d\d:\d\d[.,\d]*+(?:Z|[+-]\d\d:?\d\d)?(?: std(?:out|err) [FP])?(?:: [IWEF](?= )|:| [-|](?= ))?'
  - '\d\d:\d\d:\d\d[.,\d]*+(?= )'
  - '\d++\.\d\d\.\d{3}\.\d{3} [IWED](?= )'
  - '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [ \d]?\d \d\d:\d\d:\d\d (?:[\w.-]++ )?[\w./@-]++(?:\[\d++\])?:'
  - '(?:[\w.]{1,60}+ [-|] )?(?:DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL) *+[-|](?: [\w.:<>]{1,100}+ [-|])?(?= )'
  - '(?:DEBUG|INFO|WARNING|ERROR|CRITICAL):[\w.]{1,80}+:'
  - '(?:DEBUG|INFO|WARNING|WARN|TRACE):?(?= )'
  - '(?<=[\dZ\]] )ERROR(?= )|(?<=[\dZ\]]  )ERROR(?= )|ERROR:(?=  )'
  # NCCL's host:pid:tid [0], and Open MPI's [host:pid]
  - '[\w.-]{1,80}+:\d++:\d++ \[\d++\]'
  # Compose, pm2, BuildKit, Slurm, pytest, and exception groups
  - '(?:\d++\|[\w.-]{1,60}+ *+|[a-z][\w.-]{1,60}+(?:(?<=[-_]\d) ++| {2,}+| (?=\| [^|]*+$)))\|(?= |$)'
  - '#\d++ \d++\.\d++(?= |$)|\d++\.\d{2,3}(?= {2}| (?:ERROR|error|Traceback|Failed|FAILED))'
  - '\d++: (?=\[rank|Traceback| ++File ")'
  - 'E(?=   )'
  - '\|(?= [^|]*+$|$)|\+(?= Exception Group)'

# The part of a prefix that tells one process from another.
process: 'pid=\d+|rank ?\d+|[A-Z]P\d+|:\d+:\d+ '

levels:
  error: 'ERROR|FATAL|CRITICAL|\[(?:error|fatal)|\b[EFC]\d*\b'
  notice: 'WARN|INFO|DEBUG|TRACE|\[(?:warn|info|debug)|\b[WI]\d*\b'

# Stack frames. `leads` marks those that are printed outermost first, ahead of their error.
frames:
  - pattern: 'File "(?P<file>[^"]{1,300}+)", line \d++, in (?P<function>[\w<>.]++)'
    leads: true
  - pattern: 'File "(?P<file>[^"]{1,300}+)", line \d++ in (?P<function>[\w<>.]++)'
  - pattern: 'File "(?P<file>[^"]{1,300}+)", line \d'
    leads: true
  # Notebooks, rich and pytest
  - pattern: '(?:File |│ )?(?P<file>[^\s:]{1,300}+)(?<=\.py)(?::\d++[,:]?)? in (?P<function>[\w<>.]++)'
    leads: true
  # PyTorch's C++ frames, and gdb's
  - pattern: 'frame #\d++: (?P<function>[\w:~]*+)'
  - pattern: '#\d++ ++(?:0x[0-9a-f]++ (?:in )?|(?=[\w:]++ \([\w)]))(?P<function>[\w:~.]*+)(?:.{0,400} at (?P<file>[^\s:]++):\d)?'
  # Rust
  - pattern: '\d{1,3}: ++(?:0x[0-9a-f]++ - |(?=<?\w++::))<?(?P<function>[^\s(]{0,200}+)'
  # Java, then Node
  - pattern: 'at (?:[\w.@]++/)?(?P<function>[\w$.<>]++)\((?P<file>[\w$. ]++)(?::\d++)?\)'
  - pattern: 'at (?:async |new )?(?P<function>[\w$.<>]++) (?:\[as \w++\] )?\((?P<file>[^()]{1,300}?):\d++:\d++\)'
  # Go
  - pattern: '(?P<function>(?:[\w.-]++/)++[\w.-]++(?:\(\*\w++\)[\w.]++)?|(?:main|runtime)\.[\w.]*+(?:\(\*\w++\)[\w.]++)?)\((?:[{}, ?.]|0x[0-9a-f]++)*+\)$'

# Lines that open a stack trace, and lines that join one trace to the next.
trace_starts: '(?:Exception Group )?Traceback \(most recent call last\)|stack backtrace:|goroutine \d++ \['
chains: 'During handling of the above exception|The above exception was the direct cause'

# Frames that say nothing about a bug: wrappers, and the machinery of raising an error.
plumbing:
  - '^(?:wrapper|wrapped\w*|inner|_?_call_(?:_|impl)|_wrapped_call_impl|decorate_\w+|<lambda>|<\w+comp>|<genexpr>|__getattr__|_fn|<unknown>|main|_start|start_thread|clone|raise|abort)$'
  - '^(?:std|core|alloc|sys|rt|sys_common|panicking|failure|unwind|thunk|thread|task|boxed|c10|runtime|java|jdk|sun)(?:::|\.|/)'
  - '^_*(?:rust_|libc_|GI_|pthread_|cxa_|assert_|Py|Unwind|morestack|ggml_(?:abort|print_backtrace))'
  - '\b(?:diagnostic|span_bug|bug|bug_fmt|opt_span_bug_fmt|begin_unwind\w*|panic_\w+)\b'

# Where the machine's part of a path ends, for code that was installed.
installed: '(?:site|dist)-packages/|/[Ll]ib(?:64)?/python[\d.]+/|\.egg/|node_modules/|/pkg/mod/|/registry/src/[^/]+/'

# Lines that a program printed, though they have no prefix.
output:
  - '[{\[] ?["''{\[]|data: \{'
  - '[\^~]{3,}|[=+|│╭╰─-]{8,}|-{1,4}> |\d++ ++[|│]'
  - '(?:at )?(?:[A-Za-z]:\\|\.{0,2}/)?[\w.+@\\/-]++(?::\d|\(\d++[,)])'
  - '/[\w.-]++/\S++(?:$|: |(?<=:) | \+0x)'
  - '[a-z][a-z0-9]*+(?:_\w++|::[\w:]++): |(?:main|srv|slot|note|help|warning|hint)(?::| {2})'
  - '[^|]{0,80}?\d%(?:\|| Completed)'
  - '(?:NCCL|RCCL) (?:INFO|version)|Thread 0x|Current thread 0x|Exception raised from|Extension modules:'
  - 'Last error:$|Exception ignored |Possible solutions:$|Device \d++: |Caused by: '
  - '(?:Collecting|Downloading|Requirement already|Compiling|Building wheels?) (?:\S++ )?\S*?[\d:=]|-- [A-Z]|\[ *+\d++(?:/\d++|%)\] '
  - '(?!http)[^\s\[\u4e00-\u9fff]{120}'
  - '#  Rank ++\d++ '

# Lines of source code and shell commands.
code:
  - '(?:import [\w.]++(?:$|[,;]| as )|from [\w.]++ import |(?:async )?def \w++\(|class \w++[(:]|@\w++[.(]|#include|#!|#\[)'
  - '(?:raise \w++(?:[(.]|$| from )|except\b[\w .,()]*+:|try:|else:|assert[ (]|await |(?:print|printf|fprintf|println!|panic!|throw new \w++)\()'
  - '(?:if|elif|for|while|with) .{1,200}[^a-z ]:$|return \S++$'
  - '(?:pub )?(?:fn|struct|enum|impl|trait|mod|use|let|const|var|func|extern crate)\b.{0,200}[;{]$'
  - '[\w.\[\]]++(?: [+:]?= |=)\S|[a-z_][\w.]*+\((?!\):)(?:.*+(?<=[(),;])$|$)|[)}\]][,;)]*+$|"[\w-]++": '
  - '(?:\([\w.-]++\) )?(?:\[?[\w.-]++@[^$#]{1,100}+[$#]|[$%❯]) '
  - '(?:sudo |export [A-Z]|python[\d.]*+ [-\w./]++(?:(?<=\.py)|(?<=-[mcu]))|(?:uv )?pip3? (?:install|list|show)|docker (?:run|pull|build|exec)|curl |git clone|cd \S++$|cmake [-.]|torchrun |mpirun |\./\w)'
  - '--?[a-zA-Z][\w-]*+(?:[ =]\S++)?(?: --?\S++(?: [^-\s]\S*+)?)*+ *+\\?$'

# A block fenced as one of these is code. Python and shells are not here: people fence logs as those too.
code_fences: [c, cpp, c++, cuda, rust, rs, go, java, js, javascript, ts, typescript, diff, patch, yaml, yml, toml,
  dockerfile, jinja, mermaid, html, sql]

# A person is speaking, even directly under a log.
voice: '\b(?:I|[Mm]y|[Ww]e|[Oo]ur|[Tt]hanks?|[Aa]nyone|[Hh]ow(?:ever)?|[Ww]hy|seems?|But|So|Then|Also|After|When)\b|[?:：]$|[\u4e00-\u9fff]'
