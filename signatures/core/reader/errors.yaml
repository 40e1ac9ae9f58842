# Which lines are errors, and how far each can be trusted to be the cause.
#
# The first rule that matches a line reads it. Rules are tried by `order` (early, normal, last), and within
# one order another pack's come before these. The error's text runs from the start of the match, or of its
# group `text`, to the end of the line or of that group. Groups `type`, `code` and `message` name those parts.
# `needs` lists lower-case text, one piece of which the line must hold. "\n" stands for the line's start.
# `weight` is one of:
#   stated   a message that names what went wrong (the default)
#   loose    a line with a word of failure in it; it counts only inside a log
#   symptom  shows that something is wrong, but not what
#   warning  counts only when the title quotes it
# `about_input` marks a message that names the reporter's own file, which differs between reports of one bug.
# `decisive` marks one that outranks the ordinary errors before it.
# `takes` is the number of lines below that may hold the rest of a message which the line leaves open.
rules:
  - type: warning
    order: early
    weight: warning
    needs: 'warning: '
    pattern: '(?<=\d: )[A-Z]\w*Warning: (?P<message>.+)'
  - type: assertion
    order: early
    needs: assertion
    pattern: '(?P<text>Assertion [`''"‘](?P<message>(?:(?!Assertion ).){1,350}?)[''`"’] failed\.?)'
  - type: panic
    order: early
    needs: [panicked at, failed at, upcall fail]
    pattern: '(?:(?:thread|task) (?:''[^'']{0,80}+'' |<?\w++>? )?(?:\(\d++\) )?(?:panicked|failed) at|panicked at|upcall fail) (?:''(?P<message>.*?)(?:'', \S++|$)|\S++$)'
    takes: 1
    decisive: true
  # A panic whose line end was lost, or written as \n by a logger
  - type: panic
    order: early
    needs: panicked at
    pattern: '(?:thread ''[^'']{0,80}+'' (?:\(\d++\) )?)?panicked at \S+?:\d++:\d++:(?: ++|\\n)(?P<message>.+)'
    decisive: true
  - type: panic
    order: early
    needs: panicked (crashed)
    pattern: '^The application panicked \(crashed\)(?P<message>)'
    takes: 1
    decisive: true
  # Zig and Bun
  - type: panic
    order: early
    needs: [' panic: ', 'panic(']
    pattern: '(?:\bthread \d++ panic|\bpanic\((?:main thread|thread \d++|[\w ]{1,30}+)\)): (?P<message>.+)'
    decisive: true
  # GHC
  - type: panic
    order: early
    needs: 'panic! (the '
    pattern: 'panic! \(the .impossible. happened\)(?P<message>)'
    takes: 1
    decisive: true
  # Lua, where each caller may put its own place in front, and Vim, whose short codes are also a linter's
  - type: error
    order: early
    needs: ['.lua:', '"]:']
    pattern: '(?:\bE5\d{3}: |\bError executing |(?<![^\s`"])(?=\S+\.lua:\d++: )).*(?:\.lua|"\]):\d++: (?!in (?:function|main|upvalue|local|method|field|metamethod)\b|[Ww]arning)(?P<message>\S.*)'
  - type: error
    order: early
    needs: [e51, e55, 'vim:e', '):e', error executing, "\ne1", "\ne2", "\ne3", "\ne4", "\ne5", "\ne6", "\ne7", "\ne8", "\ne9"]
    pattern: '(?:\bE5[15]\d\d: |\bVim(?:\(\w++\))?:E\d++: |\bError executing [\w. ]{0,20}?[Ll]ua(?: callback)?: |^E[1-9]\d: (?=[A-Z][a-z])|^E[1-9]\d{2,3}: (?=Unknown (?:function|option)|Undefined variable: |Not (?:an editor|allowed)|Key not present|Invalid (?:argument|expression|range)|Can(?:not|''t) (?:open|find|make changes)|No such ))(?P<message>.+)'
  - type: internal compiler error
    order: early
    needs: internal compiler error
    pattern: '(?:(?:error: |^)internal compiler error:?|^Internal compiler error:) (?:\S++(?<=\d:) )?(?P<message>.+)'
    about_input: true
    decisive: true
  - type: terminate
    order: early
    needs: terminate called
    pattern: 'terminate called (?:after|without|recursively|throwing).*'
  - type: C++ exception
    order: early
    needs: what()
    pattern: 'what\(\): ++(?P<text>(?P<message>.+))'
  # Objective-C, and libc++
  - order: early
    needs: due to uncaught exception
    pattern: '(?:Terminating app due to )?uncaught exception ''(?P<type>[\w .]++)'', reason:(?: ++''?(?P<message>.*?)''?$)?'
    takes: 1
  - order: early
    needs: exception of type
    pattern: 'uncaught exception of type (?P<type>[\w:]+): (?P<message>.+)'
  # Sanitizers, Go's race detector and Valgrind
  - type: sanitizer
    order: early
    needs: ['sanitizer: ', data race, 'runtime error: ', 'invalid read', 'invalid write', 'invalid free']
    pattern: '(?<!SUMMARY: )\b[A-Z]\w++(?<=Sanitizer): .+|^DATA RACE$|(?<=\d: )runtime error: .+|^Invalid (?:(?:read|write) of size \d|free\(\)).*'
    decisive: true
  - type: sanitizer
    order: early
    needs: 'sanitizer: '
    pattern: '\b[A-Z]\w++(?<=Sanitizer): .+'
  # Ruby: at the top level, as Rails logs it, and as Rake does
  - order: early
    needs: [':in `', ":in '"]
    pattern: ':\d++:in [`''][^'']{1,200}+'': (?P<text>(?P<message>.+) \((?P<type>[A-Z][\w:]*+)\))'
  - type: error
    order: early
    needs: [':in `', ":in '"]
    pattern: ':\d++:in [`''][^'']{1,200}+'': (?!warning)(?P<text>.+)'
  - order: early
    needs: ['error (', 'exception (', 'found (', 'invalid (', 'missing (', 'errno::']
    pattern: '^(?P<type>(?:[A-Z]\w*+::)++[A-Z]\w*+|[A-Z]\w++(?:(?<=Error)|(?<=Exception))) \((?P<message>.{8,}?)(?:\):?$|(?<=[^)]{8})$)'
  - order: early
    needs: ['error: ', 'exception: ', 'found: ', 'invalid: ', 'missing: ', 'failed: ', 'timeout: ', 'violation: ',
      'denied: ', '::invalid', '::missing', '::undefined', '::unknown', '::bad', '::not', 'errno::']
    pattern: '^(?P<type>(?:[A-Z]\w*+::)++(?:E[A-Z]{3,}+|\w*?(?:Error|Exception|Invalid|NotFound|Missing|Failed|Timeout|Violation|Undefined|Denied|Unknown|Bad|Not[A-Z])\w*+)): (?P<message>.+)'
  # Elixir and Erlang
  - order: early
    needs: '** ('
    pattern: '\*\* (?P<text>\((?P<type>[A-Z][\w.]*+|exit|throw|stop)(?: from [^)]++)?\) ?(?P<message>.*))'
    takes: 1
  - type: error
    order: early
    needs: ['exception error: ', 'exception exit: ', 'exception throw: ']
    pattern: '(?:^|(?<=\*\* ))exception (?:error|exit|throw): (?P<message>.+)'
  # Exceptions of Python, the JVM, .NET, JavaScript, PHP and Julia. A bare lead gives way to the class after it.
  - order: early
    needs: ['error:', 'error(', 'error [', 'error (0x', exception, 'interrupt:', 'timeout:']
    pattern: '(?<![\w.:/$\\-])(?!(?:Exception|LoadError|InitError): ++[\w.$\\]+(?:Exception|Error)\b)(?P<type>[A-Za-z_][\w.$\\]*+(?:(?<=\wError)|(?<=Exception)|(?<=\.error)|(?<=\.Error)|(?<=ExceptionGroup)|(?<=KeyboardInterrupt)|(?<=[a-z]Timeout)))(?:\([\w.]++\)| ?\[[\w.]++\]| \((?:0x[0-9A-Fa-f]{8}|\d++)\)|`1\[[\w.]++\]|(?<=\wException) )?: ++(?P<message>[^\s#].*)'
    takes: 3
  - order: early
    needs: [error, exception, interrupt]
    pattern: '(?<![\w.])(?:^(?:Exception in thread "[^"]*+" |Caused by:? |(?:ERROR|LoadError|nested task error): |---> )*+|(?<=[Ee]xception[:.] )|(?<=EXCEPTION: )|(?<=Exception Info: )|^Exception Type: ++|(?<=[`"“])(?=[a-z]++\.))(?P<text>(?P<type>[\w.$]++(?:(?<=\wError)|(?<=\wException)|(?<=KeyboardInterrupt)))(?::?$|(?=[`"”]| was (?:unhandled|thrown)| has been thrown| occurred$)|\((?P<message>["''].*)))'
    takes: 2
  - order: early
    needs: [.errors., .exceptions., .exc.]
    pattern: '^(?P<type>[a-z][\w.]*?\.(?:errors|exceptions|exc)\.[A-Z]\w++): (?P<message>.+)'
    takes: 3
  - type: signal
    order: early
    needs: fatal python error
    pattern: 'Fatal Python error: (?P<message>.+)'
  - type: assertion
    order: early
    needs: [assert, check failed]
    pattern: '(?:\b[A-Z]{2,12}_ASSERT[(:]|[Aa]ssertion failed[:!,]|Check failed:|Assertion error |\bstatic assertion failed|\bassertion `.{1,80}[`''] failed|Assertion(?: at \S++ condition|: should not be reached| failure in )).*|^[A-Z].{10,200}: assert\(.+\)$'
  # Go
  - type: panic
    order: early
    needs: ['panic: ', 'fatal error: ', 'panic serving']
    pattern: '(?:(?:^|(?<=[`"“])|(?<=: )|(?<= )(?=panic: runtime error))(?:panic|PANIC)(?: serving \S+)?|^fatal error(?=: (?:concurrent map|all goroutines|stack overflow|runtime: |sync: ))): (?P<message>.+)'
    decisive: true

  # A Windows event, and a crash report of macOS or iOS
  - needs: [exception code, exception type]
    pattern: '(?P<text>(?P<type>Exception [Cc]ode):?\s++(?P<message>(?:0x)?[0-9a-fA-F]{8}))\b'
  - type: Exception code
    needs: [exception thrown at 0x, exception at 0x]
    pattern: '[Ee]xception (?:thrown )?at 0x.{8,200}?: (?P<text>0x[0-9A-Fa-f]{8}: .+)'
  - type: Exception code
    needs: '0xc000'
    pattern: '^[^:：\d]{4,30}+[:：] *+(?P<message>0xc000[0-9a-f]{4})$'
  - type: signal
    needs: [exception type, ' exc_']
    pattern: '(?:^Exception Type:|^Thread \d++:|stop reason =) ++(?P<message>EXC_[A-Z_]++).*'
  - type: error
    needs: [abort message, jni error, jni detected, jni warning, unrecognized selector, 'uncaught ', 'unhandled exception: ']
    pattern:
      - 'Abort message: .+|JNI (?:ERROR|DETECTED ERROR|WARNING)\b.*: .+|[-+]\[[\w :.()]++\]: unrecognized selector.*'
      - '(?:^|(?<=: )|(?<=:  ))(?:Uncaught (?![Ee]xception|handler)|Unhandled Exception: )\S++ .+'
  - type: error
    needs: 'exception message: '
    pattern: '^Exception [Mm]essage: ++(?P<text>.+)'
  # An error object, as JavaScriptCore and Foundation print it
  - type: error
    needs: ['message = "', 'error domain=']
    pattern: '^message = "(?P<text>.+?)(?:";|$)|Error Domain=\S++ Code=-?\d.*'
  # R, and Starlark
  - type: error
    needs: 'error in '
    pattern: '^Error in (?:\S.{0,200}? :|`[^`]{1,200}+`(?: at \S+)?:|(?:fail|download\w*+|path|execute):|\S++(?<=[)\]]:))(?: ++(?P<message>.+)|$)'
    takes: 1
  - type: error
    needs: 'warning: error in '
    pattern: '^Warning: (?P<text>Error in \S{1,80}?: (?P<message>.+))'
  # The JVM's and the CLR's own crashes
  - type: signal
    needs: [' at pc=0x', stack overflow.]
    pattern: '(?:SIG[A-Z]{3,4}|EXCEPTION_[A-Z_]++) \(0x\w++\)(?= at pc=0x)|^Stack overflow\.$'
  # A compiler's message under the source, as Expo prints Xcode's
  - type: error
    needs: ['file not found', no such module, undeclared identifier, 'in scope']
    pattern: '^\^ (?P<text>[\w''].+)'
    about_input: true
  # Composer, and Xcode under Flutter
  - type: error
    needs: [require, conflicts with]
    pattern: '^- (?P<text>(?:Root composer\.json|[\w.-]++/\S++) .{0,200}?(?:requires? .{1,200}(?:-> (?!satisfiable)|, (?:found|it could not))|conflicts with ).+)'
  - type: error
    needs: '(xcode): '
    pattern: '^[A-Z][\w &-]{3,40}+(?<!Warning )\(Xcode\): (?P<message>.+)'
    about_input: true
  - type: linker error
    needs: [undefined reference, undefined symbol, cannot find -l, shared libraries, unresolved external, "\nld: ", library not loaded,
      symbol not found, adding symbols, duplicate symbol, multiple definition]
    pattern:
      - '(?:[Uu]ndefined reference to [`''‘]|[Uu]ndefined symbol: |cannot find -l|error while loading shared libraries: |unresolved external symbol |error adding symbols: |duplicate symbol |multiple definition of ).+'
      - '^Undefined symbols for architecture .+|^ld: (?:library|framework|file) .*not found.*|(?:Library not loaded|(?<=: )Symbol not found): .+'
    takes: 1
  - type: error
    needs: [cmake error]
    pattern: 'CMake Error(?: at \S++ \(\w++\)| in \S+)?:.*'
    takes: 2
  - type: error
    needs: [not found, permission denied]
    pattern: '^(?:/[\w/]++/|-)?(?:ba|z)?sh: .{1,200}(?:not found|Permission denied).*'
  - type: error
    needs: '.sh: line '
    pattern: '^\S+\.sh: line \d++: (?!\s*+\d|warning)(?P<message>.+)'
  - type: error
    needs: [nothing provides, 'aapt: error', multiple commands produce]
    pattern: '(?<=^- )nothing provides .+|AAPT: error: (?P<message>.+)|^Multiple commands produce .+'
  # apt and dpkg
  - type: error
    needs: ["\ne: ", 'depends: ', 'dpkg: ']
    pattern: '^(?:E: |dpkg: error )(?P<message>\S++ .+)|\S++ : (?:Pre)?Depends: .+ but .+'
    takes: 1
  # Compilers that print no "error:": javac under Maven, Kotlin, Go, and TypeScript under a bundler. ESLint.
  - type: error
    needs: ['.java:', '.kt:', '.kts:', '.scala:', '.go:']
    pattern: '^(?:e: )?(?:\S[^:]{0,300}?|file:\S+?|[A-Z]:[^:]+?)\.(?:java:\[\d++,\d++\]|(?:kts?|scala|go):(?:\d++:\d++:?| ?[(\[]\d++, ?\d++[)\]]:?)) (?![Ww]arning|\S++ (?:uses|has been dep))(?P<text>(?:error: )?(?P<message>\S.+))'
    about_input: true
  - type: error
    needs: ["\nts", error ts, 'error  ']
    pattern: '(?:^|error )(?P<code>TS\d{4,5}): (?P<message>.+)|(?<=\d)\s++(?P<text>error\s{2,}+\S.+)'
    about_input: true
  - type: error
    needs: "\ne: "
    pattern: '^e: (?:\S++(?<=:) )?(?P<text>[A-Z][a-z]++ [a-z].+)'
  # Jest and PHPUnit
  - type: assertion
    needs: [expect(received), failed asserting]
    pattern: '^expect\(received\)\..+|^Failed asserting that .+'
  # A compiler that puts the message under its place, as GHC does, and one that speaks another language
  - type: error
    needs: ': error:'
    pattern: '(?<=[\d)>]: )error:(?: \[[^\]]{1,100}+\])*+(?P<message>)$'
    takes: 1
    about_input: true
  - type: error
    needs: [错误, 錯誤, エラー, 오류, fehler, erreur, 'erro:', errore, ошибка]
    pattern: '(?<=\d: )(?:致命的?|schwerwiegender |фатальная )?(?:错误|錯誤|エラー|오류|Fehler|erreur(?: fatale)?|errore?|erro|ошибка) ?(?<!error)[:：] *+(?P<message>.+)'
    about_input: true
  # Compilers and command-line tools
  - type: error
    needs: [error, fatal]
    pattern: '(?<![A-Za-z])(?:^(?:[\w.+-]++ ?:? ++)?(?<![Tt]he )(?<![Aa]n )(?<!his )(?=[ef])|^|(?<=[\d)]: )|(?<=\d )|(?<=[\w)] : )|(?<=[a-z]: )(?=error(?::| [A-Z]++\d)|Fatal error: )|(?<=\.py: )|(?<=[`"“*])|(?<= '')|(?:(?<= g[eo]t )|(?<=with )|(?<=[tyw]s )|(?<=ting ))(?=Error: \w)|(?<=[/^#] )|(?<=^PHP ))(?:(?:[Ff]atal|FATAL|Parse|Code ?Sign) )?(?:error|Error|ERROR|fatal|FATAL)(?:[\[ ](?P<code>[A-Z]++\d++)\]?|\[[\w-]++\])? *+: ++(?P<message>(?!" ?\+|function ?\(|\(\w*+\) ?=>)\S.*)'
    takes: 1
    about_input: true
  - type: error
    needs: [error loading, out of memory, overflowed its stack]
    pattern: '^\w++(?:_\w++)?: (?:error loading \w++|.{0,120}out of memory).*|(?:thread|task) ''[^'']*+'' has overflowed its stack'
  # What the system refused, in the words of code that raises no exception
  - type: error
    needs: [already in use, install_failed, install_parse]
    pattern: '\[Errno \d++\] error while attempting to bind.*|(?:Failure \[)?INSTALL_(?:PARSE_)?FAILED_[A-Z_]++\]?'
  - type: signal
    needs: [segmentation fault, segfault, core dumped, signal, illegal instruction, bus error, floating point exception, killed, aborted, sigsegv, got a sig, sigquit]
    pattern:
      - '(?:^|(?<=\d )|(?<=: ))(?:Segmentation fault|segmentation fault  |Illegal instruction|Bus error|Floating point exception|Aborted|Killed)(?: *+\(core dumped\)|: \d++|$|(?=  ))'
      - 'Caught signal \d.*|(?:received|terminated (?:with|by)) signal:? (?:SIG|EXC_|")[A-Z]{3}.*|^SIG[A-Z]{3,4}: \S.+|\*\*\* SIG[A-Z]{3,4} received|Segfault encountered|^(?:Segmentation fault|Illegal instruction|Bus error) at address 0x\w++'
      - '(?:Fatal )?signal \d++ \(SIG[A-Z]++\).*|Got a SIG[A-Z]++ while executing native code'
  - type: error
    needs: [double free, corrupt, invalid pointer, stack smashing, 'malloc: ']
    pattern: '^(?:double free or corruption|corrupted (?:size|double)|(?:free|malloc|munmap_chunk)\(\): |\*\*\* stack smashing).*|malloc: \*\*\* error for object.*'

  # A logged line inside a sentence
  - type: error
    needs: '[error]'
    pattern: '(?:(?<=[a-z:,] )|(?<=[<"''`“]))\[ERROR\] ?:? ++(?P<text>[A-Z"](?:[^.]|\.(?! ))++)'
    order: last

  # A quotation that the writer calls an error
  - type: error
    order: last
    needs: ['error: ', 'error "', 'error `', error message, 'exception: ', 'exception "']
    pattern: '(?<=[a-z] )(?:error|exception)(?: message)?:? ++(?P<mark>["`])(?P<text>[A-Z](?:(?!(?P=mark))\S)*+(?: (?:(?!(?P=mark))\S)++){2,60}+)(?P=mark)'

  - type: HTTP error
    order: last
    weight: symptom
    needs: ['http/1.1" 5', 'http/1.1" 4', 'http/1.1 5']
    pattern: '"(?:POST|PUT) \S++ HTTP/1\.1" (?P<message>[45]\d\d.*)|HTTP/1\.1 5\d\d .*'
  - type: error
    order: last
    weight: loose
    needs: '"error"'
    pattern: '"error"[^}]{0,80}?"message": ?"(?P<text>(?:[^"\\]|\\.)++)'
  - type: error
    order: last
    weight: loose
    needs: '"message": "'
    pattern: '^"message": "(?P<text>(?=.{0,200}?(?i:error|exception|fail|invalid|unexpected|can.?t|cannot|not |undefined))(?:[^"\\]|\\.)++)'
  - type: error
    order: last
    weight: loose
    needs: ['"error": "', '"err": "']
    pattern: '^"err(?:or)?": "(?P<text>(?:[^"\\]|\\.)++)'
  # PHP goes on after these, but prints them into the page.
  - type: error
    order: last
    weight: symptom
    needs: .php on line
    pattern: '(?:Warning|Notice|Deprecated): ++(?P<message>.+ on line \d++)'
  - type: warning
    order: last
    weight: warning
    needs: warning
    pattern: '\b[Ww]arning: (?P<message>.+)'
  - type: error
    order: last
    weight: loose
    needs: [error, fail, fatal, cannot, "can't", could not, "couldn't", unable to, unsupported, not supported, invalid, timed out, out of memory, no such file, denied, refused, 失败, 错误]
    pattern: '^(?=.{0,200}?(?:\b(?:[Ee]rror|ERROR|[Ff]ail(?:ed|ure)|FAILED|[Ff]atal|[Cc]annot|[Cc]an''t|[Cc]ould(?: not|n''t)|[Uu]nable to|[Uu]nsupported|not supported|[Ii]nvalid|[Tt]imed out|[Oo]ut of memory|No such file|denied|refused)(?:[ :,!]|\.?$)|失败|错误))(?![#/*]\W|- |\d\. )\S++ .{6}'
  - type: error
    order: last
    weight: loose
    needs: [错误, 錯誤, エラー, 오류]
    pattern: '^(?:错误|錯誤|エラー|오류)[:：] *+(?P<message>.{4,})'
  # An abort in C that gives its place and a reason
  - type: error
    order: last
    weight: loose
    needs: ['.cpp:', '.cu:', '.cuh:', '.c:', '.java:', '.xml:']
    pattern: '^(?:[A-Z]:)?[^\s:]++:\d++: (?!warning|note|required|In |NULL value|non-zero)(?P<message>\w.+)'

# A message that is not complete without the lines below it.
open_ended: '(?::|validation errors? for [\w\[\],. -]+|[\[{]|\[GHC-\d++\](?: \[[^\]]++\])?|^error: \[-W[^\]]++\]|impossible. happened\))$'
# A mark that opens such a line and is no part of the message.
bullets: '^[!•*] '

# Under a message that matches `after`, one of the next few lines may hold the rest of it, behind `field`.
details:
  - {after: '^[\w.\\]++$|panicked \(crashed\)', field: 'Message ?[=:]\s*+(?=\S)|(?=\*\*\* [-+]\[)'}
  - {after: '^Exception Type:\s++EXC_CRASH', field: 'Termination Reason:\s++(?!Namespace SIGNAL)'}
  - {after: 'cannot find symbol$', field: 'symbol ?:\s++'}

# An error whose line is only a heading, as Terraform's are. The paragraph under it says what went wrong.
#   opens   the line under the heading       margin  the edge of a box around them
#   skips   what stands before the paragraph  ends    what follows it, where there is no box
explanations:
  heading: 'Error: '
  opens: '│|with [\w.-]++\S*,$|on \S+\.(?:tf|tofu|hcl)\S* line \d|When (?:applying changes to|expanding the plan for) |Provider "\S++ (?:planned|produced) '
  margin: '│\s*+'
  skips: 'with \S++$|on .{1,200} line \d|\d++:(?: |$)|[├│]|\(source code not'
  ends: '╷|Warning: |Releasing state lock|(?i:exit (?:code|status))'

# The line under one of these states an error, whatever its words. A pattern sees two lines.
heralds: '(?:^|\n)(?:Last error|In \S+\.php line \d++|APPLICATION FAILED TO START\nDescription|Error (?:detected while processing|in) .*\nline ++\d++):$'

# With no error anywhere, the line under such a sentence is taken for one.
announcements: '(?i)\b(?:error|exception|failure|crash|fails with)(?: message| output)?(?: (?:is|was|below|occurs|appears|i get|like this))?[:：]$'

# A line that opens like this gives the cause of the error above it.
caused_by:
  - '(?:[Cc]aused [Bb]y|Cause|nested task error|\[cause\]|Inner ?[Ee]xception(?: \d++)?|Underlying error): ++(?=\S)'
  - 'Caused by (?=[\w$]++\.[\w.$]++(?::|$))|(?:-{2,3}>|-{4,16}) (?:\(Inner [Ee]xception #?\d++\) )?(?=[\w.]+(?:Exception|Error)\b)'
  - '[├╰]─[▶>] (?!\[\d|See above|\[end)|[|`]-> '

# Lists of causes, outermost first. The line under the heading is the first, and each `item` is a further one.
# A list that `explains` belongs to the error above its heading. With `marked`, the first line is an item too.
# A line that matches `head` opens the list without its heading.
cause_lists:
  - heading: '(?:Caused [Bb]y(?: error(?: in .+)?| th[ie]se? errors?.*)?|Inner ?[Ee]xception(?: \d++)?):$'
    item: '\d{1,2}: ++|! '
    explains: true
  - heading: 'Error:$'
    item: '\d{1,2}: ++|! '
    marked: true
  - heading: '(?:\* )?What went wrong:$'
    head: 'Execution failed for task|A problem occurred '
    item: '> |1\. {2}'
    ends: '(?:\* )?(?:Try|Exception is):|BUILD FAILED'

# A wrapper's message that carries its cause, which is all that follows the match.
embedded:
  - '.*(?:: |nested exception is )(?=(?:[a-zA-Z]\w*+\.){2,}+[\w$]++(?:(?<=Exception)|(?<=Error))(?::|;|$))'
  - '.*?Failed to execute goal .{0,200}?on project [\w.-]++: (?=.{8})'

# An error on or just under such a line ended the program, so it outranks those that were only logged.
fatal: 'FATAL EXCEPTION|UNHANDLED EXCEPTION|^Unhandled [Ee]xception[:.]|^Fatal Exception: |Terminating app due to|^Abort message|^PHP Fatal error|^Exception in thread "main"'

# Signs, on an error's line or next to it, that the program did not stop there.
recovery:
  ignored: '(?i)\bignoring (?:the |this )?(?:error|exception|failure)|[(,;] ?ignor(?:ed|ing)\b|\b(?:safely|will be) ignored?\b|\bsafe to ignore|\bnon-?fatal\b|\berror ignored|\bignored error'
  retried: '(?i)\bretrying\b|\bwill (?:retry|try (?:again|later)|be retried)|\btrying (?:again|to resume|to reconnect)|\bresuming\b|\bretry (?:in |#?\d)|\battempt #?\d++ ?(?:/|of |failed)|\bskipping\b|\bRERUN\b|\breconnecting\b|\bfalling back\b|\bcontinuing\b|\b(?:starting|running|proceeding|going on) without\b|\bswitching to\b|\busing (?:the )?defaults?\b|(?:available|found|installed|failed)[,;.] (?:using|disabling)\b|\busing .{1,40} instead\b|\bfall ?back to\b'
  # In the reporter's sentence above the log
  dismissed: '(?i)(?<!not )\b(?:harmless|benign|unrelated|red herring|(?:can be|be safely|safely) ignored|not the (?:problem|issue|cause)|always been there)\b'
  gave_up: '(?i)\bgiving up|\bgave up|\bafter \d++ (?:attempts|retries|tries)|\bmax(?:imum)? retries|retries exhausted|\ball (?:\d++ )?(?:attempts|retries) failed'
  succeeded: '\bPASSED\b|^PASS \S|BUILD SUCCE|(?i:(?<!not )(?<!un)\bsucce(?:ssfully|eded)\b|\b(?:re)?connected to\b|\breconnected\b|\battempt \d++ ok\b|\bconnection (?:re-?)?established|\blistening (?:on|at)\b|\b(?:server|service|application) (?:is )?(?:started|ready|running)|\bstartup complete|\bready (?:to|in|on)\b|\bdownload(?:ed| complete))'

# What people call the two ends of a connection, in the sentence or heading above a log.
log_sources:
  client: '(?i)\b(?:client|browser|front-?end|(?:web ?)?ui|devtools|caller|curl|sdk|cli|network tab)\b|客户端|前端'
  server: '(?i)\b(?:server|back-?end|daemon|service|(?<!/)api|container|pod)\b|服务端|后端'

# Classes that a client library raises for a server's answer.
client_types: '(?:API|Api|Client|HTTP|Http|Axios|Feign|Rpc|Response)(?:Status|Request)?(?:Error|Exception)$'

# Where the writer takes over again, after an error that a sentence quotes without marks.
own_words: '[.,]? (?:(?:when(?:ever)?|after|if|and|but|while|so|as soon as|(?:every|each) time) )?(?:I|[Ww]e|[Mm]y)\b(?![/-])|\. (?:Any|How|Is|Can|Could|What|Why|Does|Has|Thanks)\b'

# What a program raises when it goes on with the nothing that a failed step gave it.
after_logged: "'NoneType'|not NoneType"

# A runner's word that some command failed. With no error anywhere, the output above it is the best guess.
bare_exits: 'Process completed with exit code|Job failed: |(?:[Cc]ommand|[Ss]cript|[Pp]rocess) .{0,200}(?:exited with|failed with exit|returned a non-zero|did not complete successfully)|(?:^E|sh e)xited with code|script returned exit code|make(?:\[\d+\])?: \*\*\* \['

# Lines that look like errors and are none.
harmless:
  - 'Module Not Found|Could not collect|DWARF error'
  - '^-- (?:Performing Test|Looking for|Could NOT find)|^Standard error: |^ptrace: '
  - 'leaked (?:semaphore|shared_memory)'
  - '^(?:note|help|hint|= note|= help): (?!error: |\S*?ld(?:\.\w++)?: )|^Exception raised from|^Last error:$|^ERROR: Exception:$'
  - '\b0 (?:failed|errors?)\b|\d failed, \d|\b(?:[Ff]ailed|[Ee]rrors?)(?: requests)?: +0\b|dependency resolver does not currently'
  - '^(?:Found \d++ errors?|Would fix \d|Test(?:s| Suites): ++\d|[✖✘] \d++ problems?|\d++ errors?\b|Compilation failed: \d|Build(?::| complete --) \d)'
  - '^Ran all test suites|^Time: ++\d'
  - '^Error: ?\{|\{(?:e|err|error|str\(e\))\}'
  - '^(?:Dumping|Traceback|During handling|The above exception)|hit an exception:|^Possible solutions|^Suppressed: |Remote stack trace:$|^There (?:was|were) \d++ (?:failure|error)s?:$|^\d++ files? would be reformatted|^Oh no! '
  # The fields of a Windows event, and the system's own noise on iOS
  - '^(?:Log Name|Source|Level|Event Name|Keywords|Faulting [\w -]{4,30}|Report Id): |libxpc\.dylib|\s{2}Application Error$'
  # A line of `mono --version`
  - '^SIGSEGV:\s++(?:altstack|normal)'
  # What npm, Maven, Gradle, Bazel and R print around the reason
  - '^(?:code|errno|syscall|path|cwd|argv|node|npm|signal|dest) \S++$|^(?:A complete log|command (?:sh|C:)|This is (?:probably not|most likely)|Log files were)'
  - '^gyp (?:info|http|verb|sill) |^(?:(?:configure|build|install) error|not ok)$|^Error output from Xcode|^Error: \w++(?:::\w++)++$'
  - '^(?:-> )?\[Help \d\]|^(?:To see the full stack|Re-run Maven|For more information|After correcting|Run with --|Use --\w++ to|Run `rlang|Please (?:report|include|file))'
  - '^(?:symbol|location) ?: |^Process: \S++ PID|^\.\.\. \d++ (?:more|common)|^--- End of'

# Errors that usually follow from another one, from the most telling sort to the least.
consequences:
  # A fault that is the cause, unless a message before it says more.
  faults:
    - 'PoisonError|poisoned lock'
  # A failure that is the cause only if no message anywhere says more.
  crashes:
    - '^(?:Fatal Python error: )?(?:Segmentation fault|Bus error|Illegal instruction|Floating point exception)|signal:? (?:11|"?SIGSEGV|"?EXC_|\d++ \(SIG)|SIGSEGV|Segfault'
    - '^[\w.]*TimeoutError$|\bEXC_[A-Z]{3}|^Exception [Cc]ode|^Got a SIG'
  wrappers:
    - 'ExceptionGroup|Initialization failed|Exception in (?:ASGI|callback|worker|thread \w)|Application startup failed|Server (?:process exited|failed to start)'
    - 'CalledProcessError|returned non-zero exit status|Error building extension|Ninja build failed|ninja: build stopped|Error compiling (?:objects|\w++ file:?$)'
    - 'subprocess-exited-with-error|metadata-generation-failed|Failed (?:building|to build)|Could not build wheels|did not (?:run|complete) successfully'
    - '[Cc]ommand .{0,200}failed with (?:exit|a nonzero)|make(?:\[\d+\])?: \*\*\* (?!No rule)|^FAILED:? |ld returned \d|linker command failed|Native linking failed|linking with .{1,40} failed|errors? (?:generated|detected in)'
    - 'aborting due to|root task failed|leaked memory in rust main loop|recipe for target|test run failed|[Cc]ould not compile|Configuring incomplete|[Pp]rocess didn.t exit successfully|build failed|failed to solve: (?:process|executor)'
    - 'unexpected (?:panic|failure)$|(?:at|fail) ''(?:Box<(?:dyn )?Any>|~Any|explicit failure)''|Box<dyn Any>|unexpectedly (?:panicked|failed)|hit an unexpected failure path'
    - '(?:[Ss]ee|[Cc]heck|refer to) (?:the )?(?:stack trace|root cause|(?:compiler )?error (?:log|output)|logs? (?:above|for)|inner exception)|look up to see its'
    - '\.\.\. error$|finished with status .error|not a git repository|exiting due to'
    - '^(?:ERROR|FAIL): \w+ \([\w.]+\)|exited with (?:status|error: \d|(?:error |exit )?code)|failed with exit code|failed when called with args|\S::\S++ FAILED|^--- FAIL: '
    # A program's notice of its own crash
    - 'This indicates a bug|[Pp]anicked while|[Uu]nexpected error\W++[Pp]lease (?:fil[el]|report)|Plugin did not respond|plugin crashed|Request cancelled(?::|$)'
    - '^FATAL EXCEPTION|^(?i:unhandled (?:managed )?exception):?$|has crashed with an un|Error:? (?:= ++)?\{$|^(?:An? )?(?:[Ee]rror|[Ee]xception) (?:has )?occurr?ed(?: while [\w ]++)?[.:]?$|Java Exception occurred|^error = ++\{|Runtime Error -|a fatal error in the|^Exception [Cc]ode:? ++(?:0x)?e0434'
    - '^Error detected while processing |^Error: \[(?:Cabal|S)-\d++\]|following (?:build )?command (?:terminated|exited|failed)|^error: panic! '
    # Exceptions that exist to carry another
    - 'TargetInvocationException|InvocationTargetException|AggregateException ?: (?:One or more errors occurred\.?)?$|TaskFailedException$|failed to start child: \S++$|^\((?:EXIT|exit)[^)]*+\) (?:an exception was raised|exited in)|(?:GenServer|Task|Process) .{1,100} (?:terminating|raised an exception)$'
    # CI, Docker, npm, apt, Gradle, Maven, Bazel and Xcode
    - 'Process completed with exit code|Job failed: |returned a non-zero code|^Exited with code|script returned exit code|exit value was \d|^[Ee]xit status \d++$'
    - '^[Cc]ommand failed|ELIFECYCLE|^Failed at the \S++ .{0,40}script|Lifecycle script .{1,60} failed|^ERROR in \S++|^Failed to compile\.?$|returned with error code|requirements could not be resolved|resource linking failed$|APPLICATION FAILED TO|extconf\.rb failed|task failed unexpectedly|One or more errors occurred\.(?: \[\S++)?$'
    - 'Sub-process \S++ returned an error|Some index files failed|Unable to correct problems|Unmet dependencies\.'
    - 'BUILD FAIL|Build [Ff]ailed|FAILURE: Build|Execution failed for task|Could not determine the dependencies of|A problem (?:occurred|was found) |Task \S++ FAILED|Compilation (?:fail(?:ed|ure)|error)\b(?!: \S++ \S)|COMPILATION ERROR|Failed to execute goal|A failure occurred while executing|There (?:are|were) (?:test failures|failing tests)'
    - 'Build did NOT complete|failed: (?:\(Exit \d++\)|error executing)|failed \(Exit \d|failed; build aborted|failed to build\b|and its package is in error|An error occurred during the fetch|: in \w++ rule /\S++$|Analysis of target \S++ failed'
    - 'following build commands failed|^(?:CompileC|CompileSwift\w*+|SwiftCompile|Ld|CodeSign|PhaseScriptExecution) \S|(?:ARCHIVE|TEST) FAILED|\(\d++ failures?\)$|symbol\(s\) not found for|failed to run custom build command|Failed to compile \w++ source'
  peers:
    - '^EOFError|(?i:sigquit)|ZMQError|BrokenPipeError|Broken pipe|Connection (?:closed|reset) by (?:remote )?peer'
    - 'died(?:, exit code|\.)|exitcode *: -\d|Child process unexpectedly|Health check failed|No heartbeat received'
    - '^terminate called|^(?:Fatal Python error: )?Aborted|^Killed|\*\*\* SIG[A-Z]+ received|^(?!Exception Type|Got a|(?:Fatal )?signal).*SIGABRT'
  clients:
    - '[Cc]onnection refused|ConnectionRefusedError|MaxRetryError|NewConnectionError|Max retries exceeded|ConnectError|APIConnectionError|ClientConnectorError'
    - 'TransferEncodingError|ClientPayloadError|ChunkedEncodingError|RemoteDisconnected|RemoteProtocolError|ServerDisconnectedError|ProtocolError|IncompleteRead|InvalidChunkLength|unexpected EOF$|Connection aborted'
    - 'Internal Server Error|InternalServerError|HTTP/1\.1"? 5\d\d|assert \w+\.(?:ok|status_code)\b|<Response \[5|ReadTimeout|Read timed out'
    - 'Unexpected token .?<.{0,40}JSON|ECONN(?:REFUSED|RESET)|socket hang up|(?:fetch failed|Failed to fetch|Network Error)$|": EOF$|connection reset by peer|curl: \((?:7|18|52|56)\)|Empty reply from server|code = Unavailable|StatusCode\.UNAVAILABLE'
    - '(?i:status(?: code)?(?: of)?|HTTP(?: error)?|response code|Error code|returned(?: error)?)[:= ]++\(?50[0234]\b|50[0234]\W{1,3}(?:Server Error|Bad Gateway|Service Unavailable|Gateway Time)'
  teardown:
    - 'reentrant call inside|CancelledError|KeyboardInterrupt|SystemExit|Event loop is closed|KeyError: ''/(?:mp-|psm_)|NoSuchProcess|ProcessLookupError|sys\.meta_path is None'

# Whatever is raised under one of these lines, or in one of these files, is teardown too.
teardown_after: '^Exception ignored (?:in|on|while)|^Error in atexit'
teardown_in: ['psutil/', 'multiprocessing/resource_tracker.py']

# Code catches these to raise something clearer, which then is the better cause.
probes: [KeyError, AttributeError, StopIteration, Empty, IndexError, TimeoutError, HTTPError]

# Messages that many different bugs share.
generic:
  - 'out of memory|invalid argument|Java heap space'
  - '[Ii]ndex (?:was )?out(?: of (?:range|bounds)|side the bounds)|NoneType|divi(?:sion|de) by zero|values to unpack|Expecting value'
  - 'maximum recursion|overflowed its stack|[Ss]tack (?:overflow|level too deep)|Maximum call stack'
  - 'unwrap\(\)`? on a `?None|unwrap\(\)$|entered unreachable code|explicit panic|left == right|nil pointer dereference|properties of (?:undefined|null)'
  - 'Object reference not set|(?:Argument|Value) cannot be null\.?$|Argument is out of range|Operation is not valid due to|requested feature is not implemented|Cannot cast from source type|Specified cast is not valid'
  - 'given key was not present|Collection was modified|Sequence contains no|Exception of type \S++ was thrown|Unexpectedly found nil|Null check operator used'
  - '^\w+Sanitizer: |^Invalid (?:read|write)|^[A-Z][a-z ]{5,40} \(os error \d++\)$|^(?:No such file or directory|Permission denied)$'
  - '^reached unreachable code|^attempt to (?:use null value|unwrap error$|[\w ]{4,24} a nil value$)|^Provider produced [a-z ]++$'
  # An assertion that names nothing but numbers, constants and one short name
  - '^assert(?:ion failed:)? (?:not )?\(?(?:\w{1,6}|<\w++>)(?: (?:[<>=!]=?|is(?: not)?) (?:\w{1,6}|<\w++>))?\)?$'

# Errors of endless recursion, which strikes at any frame of its cycle.
overflows: 'RecursionError|StackOverflow|SystemStackError|maximum recursion|Maximum call stack|stack[ -]overflow|overflowed its stack'

# One failure that libraries raise under different names in different versions.
same_type:
  C++ exception: RuntimeError
  ModuleNotFoundError: ImportError

# A template leaves these out: the reporter's names for Terraform's resources, and the stock words around them.
incidental:
  - '\bmodule\.[\w-]++(?:\[[^\]]{0,80}+\])?\.(?=\w++[.\[])'
  - '\.[\w-]++(?:\[[^\]]{0,80}+\])?(?: to include new values learned so far during apply)?, provider "\S++ produced an \w++ new value'
  - 'This is always an? \w++ (?:in|with) the provider[^:]{0,120}+: '

# A template ends before these: what follows is advice, a place, or figures that change between versions.
tails:
  - '(?<=out of memory)\b|(?<=\.) (?:Please|If you|You (?:can|may|might)|Try|Consider|See|For (?:more|debugging)|This (?:typically|could|may|might|can)|Supported|Did you)\b'
  - ' \[E\d{4}\]|(?<=\)), function |, file \S+, line| \((?:run with|Triggered internally)|(?<=recursion depth exceeded) '
  - ' in \S+\.php(?: on line |:)\d| \[recovered| on (?:unknown )?address | \(pid=| -> \[Help| \[\S+\.\w\wproj\]| for #<|, fault addr|(?<=[a-z] found) in: %'
  - ': was (?=cty\.|null, but)|(?<=\.) This is (?:a|always a) bug in| stack traceback:'
