# Which lines are errors, and how far each can be trusted to be the cause.
#
# The first rule that matches a line reads it. The error's text runs from the start of the match, or of
# its group `text`, to the end of the line or of that group. Groups `type` and `message` name those parts.
# `weight` is one of:
#   stated   a message that names what went wrong (the default)
#   loose    a line with a word of failure in it; it counts only inside a log
#   symptom  shows that something is wrong, but not what
#   warning  counts only when the title quotes it
# `about_input` marks a message that quotes the reporter's own code and file, which differ between reports
# of one bug. `decisive` marks one that outranks the ordinary errors before it.
# `takes` is the number of lines below that may hold the rest of a message which the line leaves open.
rules:
  - type: warning
    weight: warning
    needs: 'warning: '
    pattern: '(?<=\d: )[A-Z]\w*Warning: (?P<message>.+)'
  - type: assertion
    needs: assertion
    pattern: '(?P<text>Assertion [`''"‘](?P<message>(?:(?!Assertion ).){1,350}?)[''`"’] failed\.?)'
  - type: NCCL WARN
    needs: nccl warn
    pattern: 'NCCL WARN (?P<message>.+)'
  - type: panic
    needs: [panicked at, failed at, upcall fail]
    pattern: '(?:(?:thread|task) (?:''[^'']{0,80}+'' |<?\w++>? )?(?:\(\d++\) )?(?:panicked|failed) at|upcall fail) (?:''(?P<message>.*?)(?:'', \S++|$)|\S++$)'
    takes: 1
    decisive: true
  - type: internal compiler error
    needs: internal compiler error
    pattern: '(?:error: |^)internal compiler error:? (?:\S++(?<=\d:) )?(?P<message>.+)'
    about_input: true
    decisive: true
  - type: terminate
    needs: terminate called
    pattern: 'terminate called (?:after|without|recursively).*'
  - needs: what()
    type: C++ exception
    pattern: 'what\(\): ++(?P<text>(?P<message>.+))'
  # Python, Java and JavaScript exceptions
  - needs: ['error:', 'error(', 'error [', 'error：', exception, 'interrupt:', 'timeout:']
    pattern: '(?<![\w.:/$-])(?P<type>[A-Za-z_][\w.$]*+(?:(?<=\wError)|(?<=Exception)|(?<=\.error)|(?<=\.Error)|(?<=ExceptionGroup)|(?<=KeyboardInterrupt)|(?<=[a-z]Timeout)))(?:\([\w.]++\)| \[\w++\])?(?:: ++|：)(?P<message>\S.*)'
    takes: 3
  - needs: [error, exception, interrupt]
    pattern: '^(?:Exception in thread "[^"]*+" |Caused by: )?(?P<text>(?P<type>[\w.]++(?:(?<=\wError)|(?<=\wException)|(?<=KeyboardInterrupt)))(?::?$|\((?P<message>["''].*)))'
    takes: 2
  - type: signal
    needs: fatal python error
    pattern: 'Fatal Python error: (?P<message>.+)'
  - type: assertion
    needs: [assert, check failed]
    pattern: '(?:\b[A-Z]{2,12}_ASSERT[(:]|[Aa]ssertion failed[:!,]|Check failed:|Assertion error |\bstatic assertion failed).*|^[A-Z].{10,200}: assert\(.+\)$'
  - type: panic
    needs: 'panic: '
    pattern: '^panic: (?P<message>.+)'
  - type: GPU error
    needs: [cuda error, cuda failure, hip error, hip failure, rocm error, cann error, musa error, sycl error,
      npu error, cublas error, cudnn error, ccl error, ccl failure, llvm error]
    pattern: '\b(?:CUDA|Cuda|cuda|HIP|ROCm|CANN|MUSA|SYCL|NPU|cuBLAS|cuDNN|NCCL|HCCL|LLVM) (?:[Ee]rror|ERROR|failure)(?: \d++| \([^)]*+\))?(?::| in:| at | '') ?\S.*'
  - type: GPU error
    needs: [memory access fault, hsa_status_error, hw exception, 'xid ', page fault]
    pattern: 'Memory access fault by GPU.*|HSA_STATUS_ERROR.*|HW Exception by GPU.*|Xid \(PCI.*|amdgpu: \[\w++\] (?:no-)?(?:retry )?page fault.*'
  # Ascend: EZ9999, EL0004
  - type: CANN error
    needs: [ez9, ez1, ez3, ee9, ee1, eh9, eh0, ei0, ei9, ej0, el0, e19, e39, e40]
    pattern: '^E[A-Z0-9]\d{4}(?::|\[PID)(?: ?\[?(?:PID)?: \d++\])?(?: [\d:.-]{19,30})? *+(?P<message>.+)'
  - type: timeout
    needs: [deepep, watchdog, iteration timed out]
    pattern: 'DeepEP (?:[\w-]++ ){0,5}timeout\b[,: ].*\d.*|Watchdog caught collective operation timeout.*|[Ww]atchdog timeout \(.*|Engine iteration timed out.*'
  - type: NVSHMEM error
    needs: non-zero status
    pattern: 'non-zero status: -?\d++ (?P<message>[^/].*)'
  - type: linker error
    needs: [undefined reference, undefined symbol, cannot find -l, shared libraries, unresolved external]
    pattern: '(?:[Uu]ndefined reference to [`''‘]|undefined symbol: |cannot find -l|error while loading shared libraries: |unresolved external symbol ).+'
  - type: error
    needs: [cmake error]
    pattern: 'CMake Error(?: at \S++ \(\w++\)| in \S+)?:.*'
    takes: 2
  - type: error
    needs: [not found, permission denied]
    pattern: '^(?:/[\w/]++/|-)?(?:ba|z)?sh: .{1,200}(?:not found|Permission denied).*'
  # Compilers and command-line tools
  - type: error
    needs: [error, fatal]
    pattern: '(?:^(?:[\w.+-]++ ?:? ++)?(?<![Tt]he )(?<![Aa]n )(?<!his )(?=[ef])|^|(?<=[\d)]: )|(?<=\d )|(?<=[a-z]: )(?=error: [a-z])|(?<=\.py: )|(?<=[`"“])|(?<=[/^#] ))(?:(?:[Ff]atal|FATAL) )?(?:error|Error|ERROR|fatal|FATAL)(?:\[\w++\]| [A-Z]++\d++)? *+: ++(?P<message>\S.*)'
    takes: 1
    about_input: true
  - type: error
    needs: [error loading, out of memory, overflowed its stack]
    pattern: '^\w++(?:_\w++)?: (?:error loading \w++|.{0,120}out of memory).*|(?:thread|task) ''[^'']*+'' has overflowed its stack'
  # What the system refused, in the words of code that raises no exception
  - type: error
    needs: [already in use, register memory, ibv_, alloc, erroroutof, errordevicelost]
    pattern:
      - '\[Errno \d++\] error while attempting to bind.*|Failed to register memory.*|\bibv_\w++(?:\(\))? failed.*'
      - '^(?!.*pinned)[a-z]++_\w++: .{0,60}?(?:[Ff]ailed to allocate|allocation of size \d++ failed|Error(?:OutOf|DeviceLost)).*'
  - type: signal
    needs: [segmentation fault, segfault, core dumped, signal, illegal instruction, bus error, floating point exception, killed, aborted, sigsegv]
    pattern:
      - '(?:^|(?<=\d )|(?<=: ))(?:Segmentation fault|segmentation fault  |Illegal instruction|Bus error|Floating point exception|Aborted|Killed)(?: *+\(core dumped\)|: \d++|$|(?=  ))'
      - 'Caught signal \d.*|(?:received|terminated (?:with|by)) signal (?:SIG|EXC_)[A-Z]{3}.*|^SIG[A-Z]{3,4}: .+|\*\*\* SIG[A-Z]{3,4} received|Segfault encountered'
  - type: error
    needs: [double free, corrupt, invalid pointer, stack smashing, sanitizer]
    pattern: '^(?:double free or corruption|corrupted (?:size|double)|(?:free|malloc|munmap_chunk)\(\): |\*\*\* stack smashing).*|\w++Sanitizer: .+'
  - type: dead process
    needs: [died unexpectedly, crashed with exit code, died or was killed]
    pattern: '^(?:Worker proc|Engine core proc) \S++ died unexpectedly.*|^Subprocess .{1,60} crashed with exit code.*|^A worker died or was killed'
  - type: hang
    weight: symptom
    needs: [no available shared memory, no available block found]
    pattern: 'No available (?:shared memory broadcast )?block found in \d++ seconds?'
  - type: HTTP error
    weight: symptom
    needs: ['http/1.1" 5', 'http/1.1" 4', 'http/1.1 5']
    pattern: '"(?:POST|PUT) \S++ HTTP/1\.1" (?P<message>[45]\d\d.*)|HTTP/1\.1 5\d\d .*'
  - type: error
    weight: loose
    needs: '"error"'
    pattern: '"error"[^}]{0,80}?"message": ?"(?P<text>(?:[^"\\]|\\.)++)'
  - type: warning
    weight: warning
    needs: warning
    pattern: '\b[Ww]arning: (?P<message>.+)'
  - type: error
    weight: loose
    needs: [error, fail, fatal, cannot, "can't", could not, "couldn't", unable to, unsupported, not supported, invalid, timed out, out of memory, no such file, denied, refused, 失败, 错误]
    pattern: '^(?=.{0,200}?(?:\b(?:[Ee]rror|ERROR|[Ff]ail(?:ed|ure)|FAILED|[Ff]atal|[Cc]annot|[Cc]an''t|[Cc]ould(?: not|n''t)|[Uu]nable to|[Uu]nsupported|not supported|[Ii]nvalid|[Tt]imed out|[Oo]ut of memory|No such file|denied|refused)(?:[ :,!]|\.?$)|失败|错误))(?![#/*]\W|- |\d\. )\S++ .{6}'
  # An abort in C that gives its place and a reason
  - type: error
    weight: loose
    needs: ['.cpp:', '.cu:', '.cuh:', '.c:']
    pattern: '^(?:[A-Z]:)?[^\s:]++:\d++: (?!warning|note|required|In |NULL value|non-zero)(?P<message>\w.+)'

# A message that is not complete without the lines below it.
open_ended: '(?::|validation errors? for [\w\[\],. -]+|Error in model execution|[\[{])$'

# The line under one of these states an error, whatever its words.
heralds: '^Last error:$'

# A line that opens like this gives the cause of the error above it.
caused_by: '^Caused by: '

# A wrapper's message that carries its cause, in the group `cause`.
embedded:
  - '(?:graph failed: |Worker failed with error ''|Error in model execution[^:]{0,120}+: |terminated with exception: |method failed: )(?P<cause>.{8,}?)(?:'', please check.*)?$'

# Lines that look like errors and are none.
harmless:
  - 'Module Not Found|Could not collect'
  - '(?:NCCL|RCCL) INFO|NET/Plugin|libnccl-(?:net|tuner|profiler)'
  - 'Unable to register cu(?:FFT|DNN|BLAS) factory|computation placer already registered|Could not find TensorRT'
  - 'NCCL WARN (?:Could not find a path for pattern|lib wrapper not initialized|Failed to open libibverbs|NUMA auto balancing|Missing "iommu=pt")'
  - 'hostname of the client socket cannot be retrieved|Invalid plugin kind specified|failed to find ggml_backend_\w+ in|Pyspy failed|DWARF error'
  - '^-- (?:Performing Test|Looking for|Could NOT find)|^Standard error: |^ptrace: |[Ff]ailed to pickle inputs'
  - 'operation scheduled before its operands'
  - 'leaked (?:semaphore|shared_memory)|destroy_process_group\(\)'
  - 'CUDA_LAUNCH_BLOCKING=1$|errors might be asynchronously|TORCH_USE_CUDA_DSA|^Search for `|ASCEND_LAUNCH_BLOCKING'
  - 'Ignore import error|Failed to import from vllm\._\w+ with|Triton not installed|Failed to import triton kernels'
  - '^(?:note|help|hint|= note|= help): |^Exception raised from|^Last error:$|^ERROR: Exception:$'
  - '\b0 (?:failed|errors?)\b|\d failed, \d|\b(?:[Ff]ailed|[Ee]rrors?)(?: requests)?: +0\b|dependency resolver does not currently'
  - '^Error: ?\{|\{(?:e|err|error|str\(e\))\}'
  - '^(?:Dumping|Traceback|During handling|The above exception)|hit an exception:|^Possible solutions'

# Errors that usually follow from another one, from the most telling sort to the least.
consequences:
  # A fault that is the cause, unless a message before it says more.
  faults:
    - 'unspecified launch failure|illegal (?:memory access|instruction was)'
    - 'CUBLAS_STATUS_EXECUTION_FAILED|previous error during capture|busy or unavailable'
  # A failure that is the cause only if no message anywhere says more.
  crashes:
    - 'device-side assert triggered|nccl(?:System|Internal|UnhandledCuda)Error|NCCL [Ee]rror(?: \d+)?: (?:unhandled|internal|invalid)|NCCL error in:'
    - '^(?:Fatal Python error: )?(?:Segmentation fault|Bus error|Illegal instruction|Floating point exception)|signal (?:11|SIGSEGV|EXC_)|SIGSEGV|Segfault'
    - 'Watchdog caught collective operation timeout|[Ww]atchdog timeout \(|Engine iteration timed out|RayChannelTimeoutError|^[\w.]*TimeoutError$|RPC call to \w+ timed out'
    - 'The Inner error is reported as above|Inner Error!?$|ERR\d{5} '
  wrappers:
    - 'Engine process failed to start|Engine core initialization failed|Engine(?:Dead|Generate)Error|EngineCore (?:failed|encountered)'
    - 'WorkerProc (?:initialization failed|failed|hit)|Initialization failed|Capture (?:cuda|CUDA|npu) graph failed|Worker failed with error'
    - 'AsyncEngineDeadError|MQEngineDeadError|Background loop (?:has errored|is stopped)|Engine (?:loop|background task) (?:is not|has died|failed)'
    - 'RayTaskError|ChildFailedError|ProcessRaisedException|ProcessExitedException|ExceptionGroup|BackendCompilerFailed|CompilationError: at \d'
    - 'CalledProcessError|returned non-zero exit status|Error building extension|Ninja build failed|ninja: build stopped|Error compiling objects'
    - 'subprocess-exited-with-error|metadata-generation-failed|Failed (?:building|to build)|Could not build wheels|did not run successfully'
    - '[Cc]ommand .{1,200} failed with exit|make(?:\[\d+\])?: \*\*\*|^FAILED:? |ld returned \d|linker command failed|linking with .{1,40} failed|errors? (?:generated|detected in)'
    - 'aborting due to|root task failed|leaked memory in rust main loop|recipe for target|test run failed|[Cc]ould not compile|Configuring incomplete|Process didn.t exit successfully|build failed|failed to solve'
    - 'unexpected (?:panic|failure)$|(?:at|fail) ''(?:Box<(?:dyn )?Any>|~Any|explicit failure)''|Box<dyn Any>|unexpectedly (?:panicked|failed)|hit an unexpected failure path'
    - 'failed to be inspected|Error raised in subprocess|Error in model execution|Error executing method|Exception in (?:ASGI|callback|worker|thread \w)'
    - 'failed to (?:load model|create context|initialize the context)|unable to load model|exiting due to|\.cu:\d+: \w+ error$'
    - '(?:[Ss]ee|[Cc]heck|refer to) (?:the )?(?:stack trace|root cause|logs? (?:above|for))|look up to see its'
    - '\.\.\. error$|finished with status .error|not a git repository|output_handler failed|Error in (?:chat )?completion stream generator|Invocation of \w+ method failed'
    - '^(?:ERROR|FAIL): \w+ \([\w.]+\)|exited with status|failed with exit code|failed when called with args'
    - '^Subprocess .{1,60} crashed|proc \S+ died unexpectedly|^A worker died|Executor failed'
    - 'Test (?:NCCL|CUDA )?\s?failure|Server (?:process exited|failed to start)|Application startup failed'
  peers:
    - '^EOFError|Received sigquit|ZMQError|BrokenPipeError|Broken pipe|Connection (?:closed|reset) by (?:remote )?peer'
    - 'remote process exited|ncclRemoteError|[Ss]ocket (?:Timeout|closed)|Timed out waiting \d+ms|DistStoreError|DistNetworkError: (?!.*(?:listen|in use))|failed to recv, got 0'
    - 'died(?:, exit code|\.)|actor died|ActorDiedError|RayActorError|RayChannelError|scheduler is dead|exitcode *: -\d|Child process unexpectedly'
    - 'watchdog thread terminated|^terminate called|^(?:Fatal Python error: )?Aborted|^Killed|\*\*\* SIG[A-Z]+ received|SIGABRT|Some NCCL operations have failed|To avoid data inconsistency'
    - 'No heartbeat received|Health check failed|RuntimeError: cancelled|Failed to check the "should dump"'
  clients:
    - 'Connection refused|ConnectionRefusedError|MaxRetryError|NewConnectionError|Max retries exceeded|ConnectError|APIConnectionError|ClientConnectorError'
    - 'TransferEncodingError|ClientPayloadError|ChunkedEncodingError|RemoteDisconnected|RemoteProtocolError|ServerDisconnectedError|ProtocolError|IncompleteRead|InvalidChunkLength|unexpected EOF$|Connection aborted'
    - 'Internal Server Error|InternalServerError|HTTP/1\.1"? 5\d\d|KeyError: ''choices''|assert \w+\.(?:ok|status_code)\b|<Response \[5|ReadTimeout|Read timed out'
  teardown:
    - 'CancelledError|KeyboardInterrupt|SystemExit|Event loop is closed|KeyError: ''/(?:mp-|psm_)|NoSuchProcess|ProcessLookupError|sys\.meta_path is None'

# Whatever is raised under one of these lines, or in one of these files, is teardown too.
teardown_after: '^Exception ignored (?:in|on|while)|^Error in atexit'
teardown_in: ['psutil/', 'multiprocessing/resource_tracker.py']

# Code catches these to raise something clearer, which then is the better cause.
probes: [KeyError, AttributeError, StopIteration, Empty, IndexError, TimeoutError, HTTPError, HFValidationError]

# Messages that many different bugs share.
generic:
  - 'out of memory|illegal (?:memory access|instruction)|device-side assert|launch failure|CUBLAS_STATUS|invalid (?:configuration )?argument'
  - 'index out of (?:range|bounds)|NoneType|division by zero|values to unpack|maximum recursion|Expecting value'
  - 'unwrap\(\)|entered unreachable code|explicit panic|left == right|overflowed its stack|nil pointer dereference|properties of (?:undefined|null)'

# One failure that libraries raise under different names in different versions.
same_type:
  AcceleratorError: RuntimeError
  C++ exception: RuntimeError
  GPU error: RuntimeError
  OutOfMemoryError: RuntimeError
  ModuleNotFoundError: ImportError

# A template ends before these: what follows is advice or figures that change between versions.
tails: '(?<=out of memory)\b|(?<=\.) (?:Please|If you|You (?:can|may|might)|Try|Consider|See|For (?:more|debugging)|This (?:typically|could|may|might|can)|Supported|Did you)\b| CUDA kernel errors| \[E\d{4}\]|(?<=\)), function |, file \S+, line| \((?:run with|Triggered internally)'
