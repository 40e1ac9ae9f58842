# Errors of inference engines, GPU runtimes and collective libraries. The core pack's errors.yaml explains the keys.
rules:
  - type: NCCL WARN
    order: early
    needs: nccl warn
    pattern: 'NCCL WARN (?P<message>.+)'
  - type: TensorRT error
    needs: ['error code ', 'error[']
    pattern: 'Error Code \d++: (?P<message>[A-Z][\w ]++\(.+)|^(?:Error\[\d++\]|\d{1,2}): \[\w++\.\w++::[^\]]++\] (?!Error Code).+'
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
  # Triton Inference Server, in its log and in its table of models
  - type: error
    needs: ["failed to load '", 'unavailable: ']
    pattern: '(?:failed to load ''[^'']++'' version \d++|^UNAVAILABLE): (?P<text>(?:Internal|Invalid argument|Not found|Unavailable|Unsupported|Unknown): .+)'
  - type: timeout
    needs: [deepep, watchdog, iteration timed out]
    pattern: 'DeepEP (?:[\w-]++ ){0,5}timeout\b[,: ].*\d.*|Watchdog caught collective operation timeout.*|[Ww]atchdog timeout \(.*|Engine iteration timed out.*'
  - type: NVSHMEM error
    needs: non-zero status
    pattern: 'non-zero status: -?\d++ (?P<message>[^/].*)'
  - type: error
    order: last
    needs: [register memory, ibv_, alloc, erroroutof, errordevicelost]
    pattern:
      - 'Failed to register memory.*|\bibv_\w++(?:\(\))? failed.*'
      - '^(?!.*pinned)[a-z]++_\w++: .{0,60}?(?:[Ff]ailed to allocate|allocation of size \d++ failed|Error(?:OutOf|DeviceLost)).*'
  - type: dead process
    order: last
    needs: [died unexpectedly, crashed with exit code, died or was killed]
    pattern: '^(?:Worker proc|Engine core proc) \S++ died unexpectedly.*|^Subprocess .{1,60} crashed with exit code.*|^A worker died or was killed'
  - type: hang
    order: last
    weight: symptom
    needs: [no available shared memory, no available block found]
    pattern: 'No available (?:shared memory broadcast )?block found in \d++ seconds?'

open_ended: 'Error in model execution$'

embedded:
  - '.*?(?:graph failed: |Worker failed with error ''|Error in model execution[^:]{0,120}+: |terminated with exception: |method failed: )(?=.{8})'
# Where such a cause ends, if not with the line.
embedded_ends: "', please check"

harmless:
  - '(?:NCCL|RCCL) INFO|NET/Plugin|libnccl-(?:net|tuner|profiler)'
  - 'Unable to register cu(?:FFT|DNN|BLAS) factory|computation placer already registered|Could not find TensorRT'
  - 'NCCL WARN (?:Could not find a path for pattern|lib wrapper not initialized|Failed to open libibverbs|NUMA auto balancing|Missing "iommu=pt")'
  - 'hostname of the client socket cannot be retrieved|Invalid plugin kind specified|failed to find ggml_backend_\w+ in|Pyspy failed|[Ff]ailed to pickle inputs'
  - 'operation scheduled before its operands|destroy_process_group\(\)'
  - 'CUDA_LAUNCH_BLOCKING=1$|errors might be asynchronously|TORCH_USE_CUDA_DSA|^Search for `|ASCEND_LAUNCH_BLOCKING'
  - 'Ignore import error|Failed to import from vllm\._\w+ with|Triton not installed|Failed to import triton kernels'

consequences:
  faults:
    - 'unspecified launch failure|illegal (?:memory access|instruction was)'
    - 'CUBLAS_STATUS_EXECUTION_FAILED|previous error during capture|busy or unavailable'
  crashes:
    - 'device-side assert triggered|nccl(?:System|Internal|UnhandledCuda)Error|NCCL [Ee]rror(?: \d+)?: (?:unhandled|internal|invalid)|NCCL error in:'
    - 'Watchdog caught collective operation timeout|[Ww]atchdog timeout \(|Engine iteration timed out|RayChannelTimeoutError|RPC call to \w+ timed out'
    - 'The Inner error is reported as above|Inner Error!?$|ERR\d{5} '
  wrappers:
    - 'Engine process failed to start|Engine core initialization failed|Engine(?:Dead|Generate)Error|EngineCore (?:failed|encountered)'
    - 'WorkerProc (?:initialization failed|failed|hit)|Capture (?:cuda|CUDA|npu) graph failed|Worker failed with error'
    - 'AsyncEngineDeadError|MQEngineDeadError|Background loop (?:has errored|is stopped)|Engine (?:loop|background task) (?:is not|has died|failed)'
    - 'RayTaskError|ChildFailedError|ProcessRaisedException|ProcessExitedException|BackendCompilerFailed|CompilationError: at \d'
    - 'failed to be inspected|Error raised in subprocess|Error in model execution|Error executing method'
    - 'failed to (?:load model|load all models|create context|initialize the context)|unable to load model|\.cu:\d+: \w+ error$'
    - 'runner process has terminated: exit status|ShardCannotStart|Shard \d++ failed to start'
    - 'output_handler failed|Error in (?:chat )?completion stream generator|Invocation of \w+ method failed'
    - '^Subprocess .{1,60} crashed|proc \S+ died unexpectedly|^A worker died|Executor failed|Test (?:NCCL|CUDA )?\s?failure'
    - 'Engine (?:building|creation|set up) failed|(?:Building|Creating) engine failed|Failed to create engine|Assertion (?:engine|plan) != nullptr'
  peers:
    - 'remote process exited|ncclRemoteError|[Ss]ocket (?:Timeout|closed)|Timed out waiting \d+ms|DistStoreError|DistNetworkError: (?!.*(?:listen|in use))|failed to recv, got 0'
    - 'actor died|ActorDiedError|RayActorError|RayChannelError|scheduler is dead'
    - 'watchdog thread terminated|Some NCCL operations have failed|To avoid data inconsistency|RuntimeError: cancelled|Failed to check the "should dump"'
  clients:
    - "KeyError: 'choices'"

probes: [HFValidationError]

generic:
  - 'illegal (?:memory access|instruction)|device-side assert|launch failure|CUBLAS_STATUS|invalid configuration argument'

same_type:
  AcceleratorError: RuntimeError
  GPU error: RuntimeError
  OutOfMemoryError: RuntimeError

tails: ' CUDA kernel errors| At: (?=/)'
