# CUDA graphs, torch.compile, Triton and kernels compiled at run time.
signatures:
  - id: graph-capture-violation
    name: Operation not allowed during CUDA graph capture
    match:
      - 'operation not permitted (when stream is capturing|on an event last recorded in a capturing)'
      - 'dependency created on uncaptured work|captures_underway|cudaErrorStreamCaptureUnsupported'
      - 'Cannot (call|copy) .{0,80}during CUDA graph capture'
    examples: 'RuntimeError: CUDA error: operation not permitted when stream is capturing'

  - id: graph-capture-failed
    name: CUDA graph capture failed
    match: 'Capture (\w+ )?cuda graph failed|operation failed due to a previous error during capture'
    role: consequence
    examples: 'RuntimeError: CUDA error: operation failed due to a previous error during capture'
    counterexamples: 'Capture cuda graph end. Time elapsed: 3.10 s'

  - id: graph-mode-unsupported
    name: CUDA graph mode does not fit this configuration
    match: 'CUDAGraphMode\.\w+ is not supported with|CUDA graph capturing detected at an inappropriate time'
    where: [errors, title]
    examples: 'ValueError: CUDAGraphMode.FULL is not supported with ExampleBuilder backend'

  - id: dynamo-failure
    name: torch.compile could not trace the model
    match:
      - '_dynamo\.exc\.(Unsupported|TorchRuntimeError|InternalTorchDynamoError|UserError|Observed|FailOnRecompile|Recompile)'
      - 'ConstraintViolationError|GuardOnDataDependentSymNode|FX to symbolically trace a dynamo'
    where: [log, title]
    role: family
    labels: torch-compile
    examples: 'torch._dynamo.exc.Unsupported: Data-dependent branching'
    counterexamples: 'torch._dynamo.config.suppress_errors = True'

  - id: inductor-failure
    name: torch.compile could not compile the model
    match: 'BackendCompilerFailed|InductorError|LoweringException|backend=.\w+. raised'
    role: family
    labels: torch-compile
    examples: "torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:"

  - id: compile-cache-damaged
    name: Compilation cache damaged or raced
    match:
      - '(FileNotFoundError|FileExistsError|OSError|JSONDecodeError).{0,200}(\.triton/|torchinductor_|torch_compile_cache|triton_cache)'
      - 'Bytes object is corrupted, checksum does not match'
    examples: "FileNotFoundError: [Errno 2] No such file or directory: '/home/me/.triton/cache/ab12/kernel.json'"

  - id: triton-out-of-resources
    name: Kernel needs more shared memory than this GPU has
    match: 'out of resource: (shared memory|threads|tensor memory)|OutOfResources|Unsupported max_mma_kv'
    unless: 'select_algorithm'
    examples: 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'

  - id: triton-compile-error
    name: Triton kernel failed to compile
    match:
      - 'triton\.compiler\.errors\.|CompilationError: at \d|PassManager::run failed|PTXASError|MLIRCompilationError'
      - 'LLVM ERROR|failed to legalize operation|mma -> mma layout conversion|stack frame size \(\d+\) exceeds limit'
    role: family
    examples: 'triton.compiler.errors.CompilationError: at 12:8:'

  - id: ptxas-too-old
    name: ptxas does not know this GPU
    match: "Value 'sm_\\w+' is not defined for option 'gpu-name'"
    advice: >-
      The `ptxas` in use is too old for this GPU. If it is Triton's own copy, point `TRITON_PTXAS_PATH` at the
      one in a recent CUDA toolkit.
    source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#ptxas-fatal-value-sm_110a-is-not-defined-for-option-gpu-name
    examples: "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"

  - id: nvcc-too-old
    name: CUDA toolkit too old for these kernels
    match:
      - 'Unsupported gpu architecture .compute_|error: cuda_fp[48]\.h|Unknown CUDA arch \('
      - 'SM 12\.x requires CUDA >=|nvcc fatal\s*: Unknown option'
    where: [errors, title]
    advice: Check `nvcc --version`. The toolkit that compiles kernels may be older than the CUDA that PyTorch reports.
    source: https://github.com/sgl-project/sglang/issues/3830
    tried: 'nvcc (--version|-V)|Cuda compilation tools, release'
    examples: ["nvcc fatal   : Unsupported gpu architecture 'compute_120a'", 'fatal error: cuda_fp8.h: No such file or directory']

  - id: cuda-toolkit-missing
    name: CUDA toolkit not found
    match:
      - 'CUDA_HOME (environment variable )?is not set|Cannot find CUDA_HOME|Could not find (nvcc|CUDA installation)'
      - 'nvcc.?: (command )?(not found|No such file)|No such file or directory: \S{0,80}nvcc|No CMAKE_CUDA_COMPILER'
      - 'fatal error: (cuda\w*|curand\w*|cublas\w*|cusparse|cusolver\w*|nvrtc)(?<!_fp8|_fp4)\.h\b'
      - 'name ''(nvcc_cuda_version|bare_metal_version)'' is not defined|Can''t find CUDA or HIP installation'
    unless: 'CUDA Version'
    examples: ['OSError: CUDA_HOME environment variable is not set.', 'fatal error: curand_kernel.h: No such file or directory']
    counterexamples: ['CUDA_HOME: /usr/local/cuda', 'fatal error: cuda_fp8.h: No such file or directory']

  - id: linker-cannot-find-cuda
    name: CUDA library not found for linking
    match:
      - 'cannot find -l(cuda|cudart|nvrtc|cublas)|libcuda\.so cannot found'
      - 'No such file or directory: ''(/sbin/)?ldconfig'''
    examples: '/usr/bin/ld: cannot find -lcuda: No such file or directory'

  - id: jit-build-failed
    name: Kernel failed to build at run time
    match:
      - 'Error building extension|Ninja build failed|ninja exited with status|NVCC compilation failed'
      - "Command '\\['\\S{0,60}(gcc|cc)', .{0,120}(main|cuda_utils|launcher)\\.c'"
      - 'Command ''\[''ninja''.{0,200}(flashinfer|torch_extensions|tvm-ffi)'
    role: family
    examples: "RuntimeError: Error building extension 'example_ops'"
