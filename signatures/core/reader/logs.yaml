# What pasted text looks like, line by line.

# Removed wherever it stands: colour codes, raw or as a logger or browser spelt them, and backspaces.
debris:
  - needs: ["\e", "\uFFFD[", "␛", "#033", "\\033", "\\x1b", "\\u001b", "^[", "\\e["]
    pattern: '(?:[\x1b\uFFFD␛]|#033|\\033|\\x1[bB]|\\u001[bB]|\^\[|\\e)\[[\d;?]{0,20}[A-Za-z]'
  - needs: "\b"
    pattern: '\x08++'
  - needs: ["[0m", "[39m"]
    pattern: '\[\d{1,2}(?:;\d{1,3}){0,4}m'

# The labels of a Windows event in other languages. Before a colon, each is read as the English one.
labels:
  Exception code: [Ausnahmecode, Code d’exception, Code d'exception, Código de excepción, Código de exceção, Codice eccezione,
    Uitzonderingscode, Undantagskod, Kod wyjątku, Kód výjimky, Özel durum kodu, Код исключения, 异常代码, 例外狀況代碼, 例外コード, 예외 코드]
  Faulting module name: [Name des fehlerhaften Moduls, Fehlerhafter Modulname, Nom du module défaillant, Nombre del módulo con errores,
    Nome do módulo com falha, Nome del modulo che ha generato l'errore, Naam van module met fout, Nazwa modułu powodującego błąd,
    Имя сбойного модуля, 错误模块名称, 出错模块名称, 失敗的模組名稱, 障害が発生しているモジュール名, 오류 있는 모듈 이름]

# A line is cut in two before each of these, because pasting joined it to the line above.
joints:
  - needs: 'file "'
    pattern: '(?=File "[^"\n]{1,300}", line \d)'
  - needs: ['/s]', 's/it]']
    pattern: '(?<=.../s\]|.s/it\])'
  - needs: ['[20', '[rank', 'error 0', 'error 1']
    pattern: '(?<=[^\s(])(?=\[20\d\d-\d\d-\d\d \d\d:|\[rank\d++\]:|ERROR \d\d-\d\d \d\d:)'
  - needs: ' ---> '
    pattern: '(?<=.)(?=---> (?:\(Inner [Ee]xception #?\d++\) )?[\w.]+(?:Exception|Error)\b)'
  - needs: [faulting module name, 'exception code: ']
    pattern: '(?<=\w )(?=Faulting module name: |Exception code: 0x)'

# Any number of these may open a line, in any order.
prefixes:
  # logcat, in its threadtime, time, brief and tag formats, and as Android Studio shows it
  - '(?:\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d\.\d{3}:?(?: ++\d++ ++\d++ [VDIWEFA] [^:]{0,40}+:| ++\d++-\d++(?:/\S++| ++\S++ ++\S++ ++[VDIWEFA](?= ))|(?= [A-Z]++/))'
  - '(?:[VDIWEFA]|VERBOSE|DEBUG|INFO|WARN|ERROR)/(?:[\w.$ -]{0,40}+\( *+\d++\)|[\w.$-]{2,40}+ *+)[:﹕]'
  # Apple's logs, Spring Boot and log4j
  - '(?:[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \S++ )?[\w.()-]{1,60}+\[\d++(?::[0-9a-f]++\]|\] <[A-Z][a-z]++>:)'
  - '\d++ --- (?:\[[^\]]{1,60}+\] ){1,2}\S++ ++:|\[[\w .#-]{1,60}+\] (?:ERROR|WARN|INFO|DEBUG) ++[\w.$]++ ++-'
  # npm, Ant, GitHub Actions, Laravel, sanitizers and Valgrind, reprex, and xcpretty
  - '(?:npm|gyp) (?:ERR!(?: stack)?|error|WARN|warn|notice)(?= |$)|\[(?:exec|javac|java|apply)\]|##\[(?:error|warning)\]|\w++\.(?:ERROR|CRITICAL):|==\d++==|#>|❌(?=  )'
  # esbuild, logcat without its columns, and Elixir's and Sidekiq's metadata
  - '[✘X▲](?= \[(?:ERROR|WARNING)\])|[EFW] (?:libc|[A-Z][\w.]{2,40}+)(?<!Error)(?<!Exception) *+:(?= |$)'
  - '(?<=[\dZ] )(?:\w++=\S++ ){1,6}+(?=\[(?:error|info|warning)\]|(?:INFO|WARN|ERROR): )'
  # [2025-01-02 03:04:05 TP0], [03:04:05], [2025-01-02 03:04:05,678: ERROR/Worker-1]
  - '\[(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d|\d\d[-/](?:\d\d|[A-Z][a-z]{2})[-/ ]\d\d)[^\]]{0,80}+\]:?'
  - '\[[IWEF]\d{0,4} [^\]]{1,100}+\]'
  - '\[[\w./-]{1,80}+:\d++(?::[\w<>]{1,40})?\]:?|(?<= )<[\w./-]{1,80}+:\d++>'
  # Ruby's Logger and Rails' request id, Vagrant and Packer before apt
  - '[DIWEF], \[[^\]]{1,60}+\] ++[A-Z]++ -- [\w:]*?:|\[[0-9a-f]{4,8}+(?:-[0-9a-f]{4,12}+)++\]|[\w.-]{1,40}+:(?= E: )'
  - '\[ {0,6}\d++\.\d{3,6}\]'
  - '\[\d++,\d++\]<std(?:out|err)>:'
  - '\[[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \d{4}\]'
  - '\[[\w ():/.-]{1,40}+\]:?(?= \[?\d{4}-\d\d-\d\d)'
  - '\[pod/[^\]]{1,120}+\]'
  - '\[ ?(?i:trace|debug|info|notice|warn|warning|error|fatal|critical) ?\](?!\()(?: ?:)?|\[[VDIWEF]\](?= )'
  - '(?:\[[\w:.-]{1,80}+\] ?|\w++::[\w:]++ )(?=\[(?:[EWI]|ERROR|WARN\w*+|INFO|DEBUG|TRT)\])|(?<=\])\[[\w .]{1,40}+\( *+\d++\)\]|(?:FATAL )?(?:ERROR|WARNING|INFO)(?= \[\d{4}-)'
  # A logger's tag before a line of a JVM trace, and a thread's name with two clocks
  - '(?<=\s)[A-Z]\w{2,40}+(?<!Error)(?<!Exception):(?= (?:[a-z]++\.){2,}+[\w$]+(?:Exception|Error)$)'
  - '[A-Z][\w.]{2,40}+:(?=\s++(?:at [\w$.<>]++ ?\(|Caused by: |\.\.\. \d|FATAL EXC|\([\w$: #-]{1,40}+\) \[\d))|\([\w$: #-]{1,40}+\) \[\d++,\d++\]'
  # ERROR 03-04 01:21:00 [core.py:340]; older loggers leave out the opening bracket
  - '(?:DEBUG|INFO|WARNING|ERROR|CRITICAL) ++\d\d-\d\d \d\d:\d\d:\d\d[.,\d]*+'
  - '[\w./-]{1,80}+:\d++\]'
  - '[IWEFC](?:\d{4}){1,2} \d\d:\d\d:[\d.]++ ++\d++'
  - '\d{4}[-/]\d\d[-/]\d\d[T _-]\d\d:\d\d:\d\d[.,\d]*+(?:Z|[+-]\d\d:?\d\d)?(?: std(?:out|err) [FP])?(?:: [IWEF](?= )|:| [-|](?= ))?'
  - '\d\d:\d\d:\d\d[.,\d]*+(?= )'
  - '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [ \d]?\d \d\d:\d\d:\d\d (?:[\w.-]++ )?[\w./@-]++(?:\[\d++\])?:'
  - '(?:[\w.]{1,60}+ [-|] )?(?:DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL) *+[-|](?: [\w.:<>]{1,100}+ [-|])?(?= )'
  - '(?:DEBUG|INFO|WARNING|ERROR|CRITICAL):[\w.]{1,80}+:'
  - '(?:DEBUG|INFO|WARNING|WARN|TRACE):?(?=\s)|(?:DEBU|INFO|WARN|ERRO|FATA)\[[\d:TZ+-]++\]'
  - '(?<=[\dZ\]]\s)(?:ERROR|ERRO?|FATAL?|FTL|SEVERE|INF|WRN|DBG)(?=\s)|(?<=[\dZ\]]  )ERROR(?= )|ERROR:(?=  )'
  # Compose, pm2, BuildKit, Slurm, pytest, and exception groups
  - '(?:\d++\|[\w.-]{1,60}+ *+|[a-z][\w.-]{1,60}+(?:(?<=[-_]\d) ++| {2,}+| (?=\| [^|]*+$)))\|(?= |$)'
  - '#\d++ \d++\.\d++(?= |$)|\d\.\d{3}(?= [A-Za-z])|\d++\.\d{1,3}(?= {2}| (?:ERROR|error|Traceback|Failed|FAILED|[EW]: |npm ))'
  - '\d++: (?=\[rank|Traceback| ++File ")'
  - 'E(?=   )'
  - '│(?= Error: )|\|(?= [^|]*+$|$)|\+(?= Exception Group)|[a-z][\w-]{1,40}+ *+>(?= {4}| \S+\.hs:)'
  # The cells of a table's row before its message. One is a level, and one holds the time.
  - '(?=[^|\t]{0,60}+[|\t])(?:(?<=[|\t] )|(?<=\t)|(?=.{0,120}?\d:\d\d))(?:[^|\t]{0,60}+[|\t]){0,4}?[ *`]*+(?i:error|fatal|critical|warn(?:ing)?|info|debug|silly)[ *`]*+[|\t](?: *+[^\s|]{1,60}+(?: [\d:.,]++)? *+\|(?= *+\S))*+(?: \(\d++\))?'
  # What a log viewer puts before a program's own prefix
  - '(?:\S{1,100}+\s++){1,7}?(?=[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{3,9}+ )'
  - '[a-z][\w./-]{1,80}+\s++\d{4}-\d\d-\d\d[T ][\d:.,]{8,18}+Z?\s++(?:error|warn|info|debug)(?=\s)'
  - '(?<=[\dZ]\s)[a-z][\w./-]{1,80}+\s++(?:(?:ERROR|FATAL|WARN|INFO|DEBUG)(?=\s)|(?=panic: |goroutine \d|\[(?:ERROR|FATAL|WARN|INFO)|\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:))'

# The part of a prefix that tells one process from another.
process: 'pid=\d+'

levels:
  error: 'ERR|FATA|FTL|SEVERE|CRITICAL|\[(?:error|fatal)|\b[EFC]\d*\b|npm error|<Error>|❌|(?:^|[|\s*`])(?i:error|fatal|critical)(?:[ *`]*+[|\t]|\s++$)'
  notice: 'WARN|WRN|INF|DEBU|DBG|TRACE|\[(?:warn|info|debug)|\b[WI]\d*\b|\b[DV][/ \]]|npm (?:warn|notice)|<(?:Warning|Notice|Debug)>|(?:^|[|\s*`])(?i:warn(?:ing)?|info|debug|silly)(?:[ *`]*+[|\t]|\s++$)'

# Under such a prefix a tool says why it stopped, so the first telling line is an error whatever its words.
summaries: 'npm (?:ERR!|error)|❌'

# From here on a prefix stays in a Report's log, because people know the line by it and signatures quote it.
speakers: '\b(?:npm|gyp) |\b[EFW][/ ][A-Za-z]\w++(?:\( *+\d++\))?:'

# The keys of structured logs (logfmt and JSON), in lower case, and the values of `level` that mean an error.
records:
  level: [level, lvl, severity, levelname, log.level, loglevel, '@l', '@level']
  message: [msg, message, event, '@m', '@mt', '@message']
  error: [err, error, exception, error.message, exc_info, stack_trace, errmsg, error_message, exception.message, '@x', cause, reason]
  failing: [error, err, eror, fatal, panic, dpanic, crit, critical, alert, emerg, severe, '3', '50', '60']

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
  # A Windows event
  - pattern: 'Fault(?:ing)? [Mm]odule [Nn]ame:\s++(?P<file>[^,，、]++)'
    leads: true
  # The JVM's own crash
  - pattern: '# [CV] ++\[(?P<file>[^\]+]++)\+0x\w++\] *+(?P<function>[\w:~]*+)'
  # lldb and libraries that print like it
  - pattern: '(?:\* )?frame #\d++: (?:0x[0-9a-f]++ [^`]{1,80}+`)?(?P<function>[\w:~]*+)'
  # Android's tombstones, PHP, sanitizers, Valgrind, Apple's crash reports, and gdb
  - pattern: '#\d++ ++pc [0-9a-f]++ ++(?P<file>\S++)(?: \((?!BuildId|offset)(?P<function>[\w:~]++))?'
  - pattern: '#\d++ (?:(?P<file>[^(]{1,300}+)\(\d++\)|\[internal function\]): (?P<function>[\w\\:>{}-]++)'
  - pattern: '#\d++ (?:0x[0-9a-f]++ in )?(?P<function>[A-Za-z_][\w:~.]*+)(?:[(<].{0,300}?)? (?P<file>[^\s:()]++):\d'
  - pattern: '(?:at|by) 0x[0-9A-F]++: (?P<function>[\w:~]*+)'
  - pattern: '\d{1,3}\s++[\w.+-]++(?: \w++)?\s++0x[0-9a-f]{6,16}+ (?:0x.*|(?P<function>[-+]\[[^\]]++\]|[\w:.~$]++))'
  - pattern: '#\d++ ++(?:0x[0-9a-f]++ (?:in )?|(?=[\w:]++ \([\w)]))(?P<function>[\w:~.]*+)(?:.{0,400} at (?P<file>[^\s:]++):\d)?'
  # Rust
  - pattern: '\d{1,3}: ++(?:0x[0-9a-f]++ - |(?=<?\w++::))<?(?P<function>(?:[^\s(]|(?<=,) ){0,200}+)'
  # The JVM, Node, and .NET
  - pattern: 'at (?:[\w.@-]++//?)?(?P<function>[\w$.<>-]++)(?:/\w++\.\w++)?\((?P<file>[\w$-]++\.(?:java|kt|scala|groovy|clj)|Native Method|Unknown Source|SourceFile|<generated>|(?=:))(?::\d++)?\)'
  - pattern: '(?P<function>[a-z]\w*+\.[\w$.<>]++) \((?P<file>[\w$]++\.(?:java|kt))(?::\d++)?\)$'
  - pattern: 'at (?P<file>\S+\.php):\d++$'
  - pattern: 'at (?:async |new )?(?P<function>[\w$.<>]++) (?:\[as \w++\] )?\((?P<file>[^()]{1,300}?):\d++:\d++\)'
  - pattern: 'at (?:async )?(?P<file>[^\s()]{1,300}?\.[cm]?[jt]sx?):\d++:\d++$'
  - pattern: 'at \(wrapper [\w-]++\)|at <unknown>'
  - pattern: '(?:at|bei|à|en|в|在) (?P<function>[\w`]++\.[\w.`+/<>|$:]++)(?:\[[\w,]*+\])? ?\((?:[^()]{0,400}+\)(?:.{0,30}? in (?P<file>[^<]{1,300}?):(?:line )?\d)?)?'
  # Ruby, Elixir and Julia
  - pattern: '(?:from |# )?(?:\w++ \([\d.]++\) )?(?P<file>(?:[A-Z]:)?[^\s:]++):\d++:in [`''](?:(?:block|rescue|ensure)(?: \(\d++ levels\))? in )*+(?:[\w:]++[#.])?(?P<function>[^'']++)''$'
  - pattern: '(?:\(\w++(?: [\w.+-]++)?\) )?(?P<file>[\w./-]+\.(?:exs?|erl)):\d++: (?:anonymous fn/\d in )?(?P<function>[\w.:?!]++)(?:/\d|\()'
  - pattern: '\[\d{1,3}\] (?P<function>[\w.!#]++(?=\(|$| at \S+\.jl)|top-level scope|macro expansion|(?=\(::))'
  # Zig and Lua
  - pattern: '(?:(?P<file>(?:[A-Z]:)?[^:]{1,300}+)(?<=\.zig):\d++:\d++|\?\?\?:\?:\?): 0x[0-9a-f]++ in _?(?P<function>[\w.]*+).*'
  - pattern: '(?:(?P<file>[^\s:]{1,300}+)(?<=\.lua):\d++|\[C\]): in (?:main chunk|(?:function|upvalue|local|method|field) (?:''(?P<function>[\w.:]++)''|<)).*'
  # Go
  - pattern: '(?P<function>(?:[\w.-]++/)++[\w.-]++(?:\(\*\w++\)[\w.]++)?|(?:main|runtime)\.[\w.]*+(?:\(\*\w++\)[\w.]++)?)\((?:[{}, ?.]|0x[0-9a-f]++)*+\)$'

# Lines that open a stack trace, and lines that join one trace to the next.
trace_starts: '(?:Exception Group )?Traceback \(most recent call last\)|stack (?:backtrace|traceback):|goroutine \d++ \['
chains: 'During handling of the above exception|The above exception was the direct cause'

# The frames under such a line are not the error's: they are a wrapper's, or another thread's.
trace_ends: '--- End of inner exception|Thread \d++(?: name)?:(?: |$)|Previous (?:atomic )?(?:read|write)|(?:freed|previously allocated|allocated) by thread|Suppressed: '
# The frames under such a line are those of the crash that was named further up.
crashed_threads: '# Problematic frame:|Thread \d++ Crashed|Last Exception Backtrace|backtrace:$|\*\*\* (?:First throw call|Call) stack|Stack ?trace:$'

# What a compiler or a runtime makes up in a function's or a file's name, and numbers anew in each build.
generated:
  - '::h[0-9a-f]{16}\w*+|(?<=\w)<[^<>]*+>|\.\d++$|__anon_\d++|::_?\{\{closure\}\}|::\{closure#\d++\}|(?:\.func\d++|\.gowrap\d++)(?:\.\d++)*+'
  - '\$\$[A-Za-z]\w*+(?:\$++[0-9a-f]++)*+|\$lambda[$-]\d++|\$\d++|(?<=\$Proxy)\d++|(?<=\.)lambda\$|\$anonfun\$'
  - '[.+/]<>c(?:__\w++)?|[a-z]__(?:AnonStorey|Iterator|async)?[0-9A-F][\w]*+|\|\d++_\d++|`\d|#\d*+'
  - '[.-](?=[a-zA-Z_]*+\d)[\w]{8,20}(?=(?:\.chunk)?\.m?js$)|(?<=<ipython-input)-[\w-]++|^\d++(?=\.py$)|^[A-Za-z_$][\w$]?$'

# Frames that say nothing about a bug: wrappers, and the machinery of raising an error.
plumbing:
  - '^(?:wrapper|wrapped\w*|inner|_?_call_(?:_|impl)|_wrapped_call_impl|decorate_\w+|<lambda>|<\w+comp>|<genexpr>|__getattr__|_fn|<unknown>|main|_start|start_thread|clone|raise|abort|assert|callMain\w*|posixCallMainAndExit)$'
  - '^(?:std|core|alloc|sys|rt|sys_common|panicking|failure|unwind|thunk|thread|task|boxed|runtime|java|jdk|sun|backtrace|dalvik|kotlin|kotlinx)(?:::|\.|/)'
  - '^_*(?:rust_|libc_|GI_|pthread_|cxa_|assert_|Py|Unwind|morestack|[atm]san_|interceptor_|sanitizer|exceptionPreprocess|sigtramp)|^(?:objc_exception_throw|objc_msgSend|mono_(?:handle_native_\w+|sig\w+_handler)|top-level scope|macro expansion|error|throw)$'
  - '\.access(?:\$|$)|^System\.(?:Reflection\.\w*Method\w*\.\w*Invoke|Runtime\.(?:ExceptionServices|CompilerServices)|ThrowHelper)|^com\.android\.internal\.os\.|^android\.os\.(?:Handler|Looper)\.'
  - '\b(?:diagnostic|span_bug|bug|bug_fmt|opt_span_bug_fmt|begin_unwind\w*|catch_unwind|panic_\w+)\b'

# Where the machine's part of a path ends, for code that was installed.
installed: '(?:site|dist)-packages/|/[Ll]ib(?:64)?/python[\d.]+/|\.egg/|node_modules/|/pkg/mod/|/registry/src/[^/]+/|/gems/(?!\d)|/vendor/'

# Lines that a program printed, though they have no prefix.
output:
  - '[{\[] ?["''{\[]|data: \{'
  - '[\^~]{3,}|[=+|│╭╰─-]{8,}|-{1,4}> |\d++ ++[|│]'
  - '(?:at )?(?:[A-Za-z]:\\|\.{0,2}/)?[\w.+@\\/-]++(?::\d|\(\d++[,)])'
  - '/[\w.-]++/\S++(?:$|: |(?<=:) | \+0x)'
  - '[a-z][a-z0-9]*+(?:_\w++|::[\w:]++): |(?:main|srv|slot|note|help|warning|hint)(?::| {2})'
  - '[^|]{0,80}?\d%(?:\|| Completed)'
  - 'Thread 0x|Current thread 0x|Exception raised from|Extension modules:'
  - 'Last error:$|Exception ignored |Possible solutions:$|Device \d++: |Caused by: '
  - '(?:Collecting|Downloading|Requirement already|Compiling|Building wheels?) (?:\S++ )?\S*?[\d:=]|-- [A-Z]|\[ *+\d++(?:/\d++|%)\] '
  - '(?!http)[^\s\[\u4e00-\u9fff]{120}'
  - '(?:\* )?What went wrong:$|make(?:\[\d++\])?: |FAILURE: |BUILD FAIL|Caused by(?::$| error| th[ie]se? error| [\w$]++\.)|[├╰]─|× |--- End of |\.\.\. \d++ more|@ \S++(?: \S++)?(?<=\d)|message = "|[^:：\d]{4,30}+[:：] *+0xc000\w{4}$|│ |Error detected while processing |line ++\d++:$|"err(?:or)?": "|error \S++(?<=\d:) |Error in \S++(?<=[)\]]:) |Execution failed for task|A problem occurred (?:configuring|evaluating)|"message": "(?=.*[Ee]rror|.*Unexpected)|\d++:\d++\s++error\s'
  - '(?:PHP )?(?:Fatal|Parse) error: |Unhandled [Ee]xception[:.]|Fatal Exception: |Exception in thread "|Uncaught |\*\*\* Terminating|\* Assertion|e: \S*?[/\\]|ERROR: \w+Error'
  - 'In \S+\.php line \d++:$|Problem \d++$|\[!\] |(?:HResult|Message)=|Inner ?Exception(?: \d++)?:$|Your requirements could not|Warning: Error in |APPLICATION FAILED TO START$|# ++(?:SIG[A-Z]++|EXCEPTION_\w++) \(0x|# Problematic frame:|Error:$|[|`]-> |\* \d\w\w argument: |1\.  Dependency |would reformat \S++$'
  - '[a-z][\w.-]{1,20}+: (?:error|cannot|can''t|failed to|unable to|could not) '

# Indented under a line, one of these shows that both were printed.
continuations: '0: |Cause: |caused by: '

# Lines of source code and shell commands.
code:
  - '(?:import [\w.]++(?:$|[,;]| as )|from [\w.]++ import |(?:async )?def \w++\(|class \w++[(:]|@\w++[.(]|#include|#!|#\[)'
  - '(?:raise \w++(?:[(.]|$| from )|except\b[\w .,()]*+:|try:|else:|assert[ (]|await |(?:print|printf|fprintf|println!|panic!|throw new \w++)\()'
  - '(?:if|elif|for|while|with) .{1,200}[^a-z ]:$|return \S++$'
  - '(?:pub )?(?:fn|struct|enum|impl|trait|mod|use|let|const|var|func|extern crate)\b.{0,200}[;{]$'
  - '[\w.\[\]]++(?: [+:]?= |=)\S|[a-z_][\w.]*+\((?!\):)(?:.*+(?<=[(),;])$|$)|[)}\]][,;)]*+$|"[\w-]++": '
  - '(?:\([\w.-]++\) )?(?:\[?[\w.-]++@[^$#]{1,100}+[$#]|[$%❯]) '
  - '(?:sudo |export [A-Z]|python[\d.]*+ [-\w./]++(?:(?<=\.py)|(?<=-[mcu]))|(?:uv )?pip3? (?:install|list|show)|docker (?:run|pull|build|exec)|curl |git clone|cd \S++$|cmake [-.]|torchrun |mpirun |\./\w(?!\S*+(?<=:) ))'
  - '--?[a-zA-Z][\w-]*+(?:[ =]\S++)?(?: --?\S++(?: [^-\s]\S*+)?)*+ *+\\?$'

# A block fenced as one of these is code. Python and shells are not here: people fence logs as those too.
code_fences: [c, cpp, c++, cuda, rust, rs, go, java, js, javascript, ts, typescript, diff, patch, yaml, yml, toml,
  dockerfile, jinja, mermaid, html, sql]

# A person is speaking, even directly under a log.
voice: '\b(?:I|[Mm]y|[Ww]e|[Oo]ur|[Tt]hanks?|[Aa]nyone|[Hh]ow(?:ever)?|[Ww]hy|seems?|But|So|Then|Also|After|When)\b|[?:：]$|[\u4e00-\u9fff]'
