# Faults on the GPU, and drivers or builds that do not fit it.
signatures:
  - id: nan-probabilities
    name: NaN or infinity in the model's logits
    match:
      - 'probability tensor contains either'
      - 'NaNs? (detected )?in (the )?logits|Detected errors during sampling! NaN'
    examples: 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
    counterexamples: 'The probability tensor is normalised first.'

  - id: nan-in-response
    name: NaN or infinity in a response
    match: 'Out of range float values are not JSON compliant'
    examples: 'ValueError: Out of range float values are not JSON compliant: nan'

  - id: gpu-index-out-of-bounds
    name: Index out of bounds in a GPU kernel
    match:
      - 'Assertion .{0,160}(index out of bounds|srcIndex < srcSelectDimSize)'
      - 'Assertion .{0,20}(idx_dim >= 0|ind >=\s?0 && ind < ind_dim_size|totalElements <= srcSize)'
      - 'Out Of Bound Tensor access detected'
    examples: 'Indexing.cu:1290: indexSelectLargeIndex: block: [1,0,0], thread: [2,0,0] Assertion `srcIndex < srcSelectDimSize` failed.'
    counterexamples: 'IndexError: index 4 is out of bounds for dimension 0 with size 4'

  - id: device-side-assert
    name: Assertion in a GPU kernel
    match: 'device-side assert triggered'
    role: consequence
    examples: 'RuntimeError: CUDA error: device-side assert triggered'
    counterexamples: 'Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.'

  - id: illegal-memory-access
    name: Illegal memory access on the GPU
    match: 'illegal memory access|cudaErrorIllegalAddress|CUDA_ERROR_ILLEGAL_ADDRESS|Warp Illegal Address'
    examples: 'RuntimeError: CUDA error: an illegal memory access was encountered'
    counterexamples: 'The kernel is bound by memory access.'

  - id: gpu-illegal-instruction
    name: Illegal instruction on the GPU
    match: 'an illegal instruction was encountered|cudaErrorIllegalInstruction|CUDA_ERROR_ILLEGAL_INSTRUCTION'
    examples: 'RuntimeError: CUDA error: an illegal instruction was encountered'
    counterexamples: 'Illegal instruction (core dumped)'

  - id: misaligned-address
    name: Misaligned address on the GPU
    match: '(error|\[CUDA\]):? .?misaligned address|CUDA_ERROR_MISALIGNED_ADDRESS'
    examples: 'RuntimeError: CUDA error: misaligned address'

  - id: launch-failure
    name: GPU kernel aborted
    match: 'unspecified launch failure|CUDA_ERROR_LAUNCH_FAILED'
    role: consequence
    examples: 'RuntimeError: CUDA error: unspecified launch failure'

  - id: invalid-launch
    name: GPU call with invalid arguments
    match:
      - 'invalid configuration argument|too many resources requested for launch|too many blocks in cooperative launch'
      - '((CUDA|HIP|CUDART)( driver)? error|Triton Error \[\w+\]).{0,80}invalid argument'
    role: family
    examples: 'RuntimeError: CUDA error: invalid configuration argument'
    counterexamples: 'OSError: [Errno 22] Invalid argument'

  - id: no-kernel-image
    name: Kernels not built for this GPU
    match:
      - 'no kernel image is available|invalid device function|hipErrorNoBinaryForGpu'
      - 'sm_\d+ is not compatible with the current PyTorch'
      - 'No compiled \w+ for .{0,30}(compute|device) capability'
      - 'No compiled (nv|mx)fp\d'
    examples: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'

  - id: kernel-image-invalid
    name: GPU kernel could not be loaded
    match: 'device kernel image is invalid|named symbol not found|CUDA_ERROR_INVALID_(IMAGE|PTX)|PTX JIT compilation failed'
    examples: 'RuntimeError: Triton Error [CUDA]: device kernel image is invalid'

  - id: driver-too-old
    name: NVIDIA driver older than the CUDA build
    match:
      - 'NVIDIA driver on your system is too old|driver version is insufficient'
      - 'PTX was compiled with an unsupported toolchain|unsatisfied condition: cuda>='
    advice: >-
      The packages were built with a newer CUDA than this driver supports. Update the driver or, on a data
      centre GPU, install NVIDIA's `cuda-compat` package.
    source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#cuda-error-the-provided-ptx-was-compiled-with-an-unsupported-toolchain
    tried: 'cuda-compat|(updat|upgrad)(e|ed|ing) (the |my )?(nvidia |gpu )?driver'
    examples: 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'

  - id: driver-mismatch
    name: NVIDIA driver and its libraries do not match
    match:
      - 'unsupported display driver / cuda driver combination|Driver/library version mismatch'
      - 'forward compatibility was attempted on non supported HW'
    examples: 'RuntimeError: Error 803: system has unsupported display driver / cuda driver combination'

  - id: gpu-too-old
    name: Kernel or feature not available on this GPU
    match:
      - 'Bfloat16 is only supported on GPUs with|only supports (sm\d+ and above|Ampere GPUs or newer)'
      - 'requires GPUs with sm\d+|requires \.target sm_\d+|only supported on devices with compute capability'
      - '(unsupported|not support(ed)?( on| for)?) (current )?(GPU |CUDA |device )(arch(itecture)?|capability)\b'
      - 'Assertion error .{0,120}Unsupported architecture|No supported CUDA architectures found'
      - 'Error in function .{0,250}Unsupported architecture|is not supported on gfx\d'
      - '(is only supported on|requires) (SM\s?[>\d]|Blackwell|Hopper)|does not support backend .{0,40}with capability'
    where: [errors, title]
    unless: 'nvcc fatal|Cannot use FA version'
    examples: 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0.'
    counterexamples: 'ValueError: Unsupported architectures: ExampleForCausalLM.'

  - id: no-gpu-found
    name: No GPU visible to the process
    match:
      - 'No (CUDA|HIP) GPUs are available|no (CUDA|ROCm)-capable device is detected|Found no NVIDIA driver'
      - 'No accelerator \(.{0,60}\) (or platform plugin )?is available|No GPU memory values found'
      - 'could not select device driver|Torch not compiled with CUDA enabled|RuntimeError: 0 active drivers'
    examples: 'RuntimeError: No CUDA GPUs are available'

  - id: platform-not-detected
    name: Hardware platform not detected
    match: 'Failed to infer device type|Device string must not be empty'
    advice_for:
      vllm:
        advice: Run it again with `VLLM_LOGGING_LEVEL=DEBUG`, which logs why each platform was ruled out.
        source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#failed-to-infer-device-type
      vllm-ascend:
        advice: Source the `set_env.sh` of both CANN and NNAL, then check that `npu-smi info` lists the NPUs.
        source: https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e/docs/source/faqs.md
        tried: 'set_env\.sh'
    examples: 'RuntimeError: Failed to infer device type'

  - id: invalid-device-ordinal
    name: More GPUs requested than are visible
    match:
      - 'invalid device ordinal|device >= 0 && device < num_gpus|local rank \d+ is out of bounds'
      - 'World size \(\d+\) is larger than the number of available GPUs'
      - 'must be less than or equal to the number of visible devices'
    unless: 'cudaGetDeviceCount'
    advice: Check that the parallel sizes add up to no more GPUs than each node really shows.
    source: https://github.com/sgl-project/sglang/issues/3470
    tried: '_VISIBLE_DEVICES|device_count|nvidia-smi|rocm-?(smi|info)'
    examples: 'RuntimeError: CUDA error: invalid device ordinal'
    counterexamples: 'Unexpected error from cudaGetDeviceCount(). Error 101: invalid device ordinal'

  - id: gpu-busy
    name: GPU busy or unavailable
    match: 'CUDA-capable devices?(\(s\))? (is/)?are busy or unavailable'
    examples: 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'

  - id: cuda-init-failed
    name: CUDA failed to initialise
    match:
      - 'CUDA driver initialization failed|CUDA unknown error'
      - 'CUDA error: initialization error|Unexpected error from cudaGetDeviceCount'
    role: family
    examples: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 304: OS call failed'

  - id: fabric-manager-not-running
    name: GPU fabric not initialised
    match: 'system not yet initialized|cudaErrorSystemNotReady|CUDA_ERROR_SYSTEM_NOT_READY'
    advice: >-
      On a machine with NVSwitch, CUDA needs `nvidia-fabricmanager` running, in the version that goes with the
      driver.
    source: https://github.com/NVIDIA/gpu-operator/issues/1043
    tried: 'fabric[- ]?manager'
    examples: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'

  - id: pinned-memory-unavailable
    name: Pinned host memory not available
    match: 'UVA is not available|cudaHostRegister failed'
    where: [errors, title]
    examples: 'RuntimeError: UVA is not available'

  - id: cuda-ipc-failed
    name: GPU memory could not be shared between processes
    match: 'pidfd_getfd: Operation not permitted|(cuda|hip)Ipc(Open|Get)MemHandle.{0,60}(fail|error)|mapping of buffer object failed'
    examples: 'RuntimeError: pidfd_getfd: Operation not permitted'

  - id: gpu-hardware-error
    name: GPU hardware error
    match:
      - 'uncorrectable (ECC|NVLink) error|GPU has fallen off the bus|NVMLError_GpuIsLost|GPU is lost'
      - 'peer GPU memory over nvlink or a hardware error'
    examples: 'RuntimeError: CUDA error: uncorrectable ECC error encountered'

  - id: nvml-failure
    name: NVML query failed
    match: 'NVMLError_\w+:|Failed to initialize NVML|nvml\w+\(\) failed|NVML_SUCCESS == .{0,80}INTERNAL ASSERT'
    where: [errors, title]
    role: family
    examples: 'pynvml.NVMLError_InvalidArgument: Invalid Argument'

  - id: gpu-named-by-uuid
    name: GPU or MIG slice named by UUID
    match: "invalid literal for int\\(\\) with base 10: '(MIG|GPU)-"
    examples: "ValueError: invalid literal for int() with base 10: 'MIG-0a1b2c3d'"
    counterexamples: "ValueError: invalid literal for int() with base 10: 'auto'"

  - id: cuda-in-forked-process
    name: CUDA initialised before a fork
    match: 'Cannot re-initialize (CUDA|NPU|XPU) in forked subprocess'
    advice_for:
      vllm:
        advice: >-
          Something touched CUDA before vLLM started its workers. Leave calls such as `torch.cuda.set_device`
          out, and choose GPUs with `CUDA_VISIBLE_DEVICES`.
        source: https://github.com/vllm-project/vllm/blob/009eec3b2b00/docs/configuration/conserving_memory.md
        tried: 'VLLM_WORKER_MULTIPROC_METHOD'
    examples: 'RuntimeError: Cannot re-initialize CUDA in forked subprocess.'

  - id: blas-failure
    name: cuBLAS or hipBLAS call failed
    match: '(CU|HIP)BLAS_STATUS_(EXECUTION_FAILED|INTERNAL_ERROR|NOT_SUPPORTED|INVALID_VALUE|NOT_INITIALIZED)'
    examples: 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasGemmEx`'
    counterexamples: 'Unable to register cuBLAS factory'

  - id: cudnn-failure
    name: cuDNN call failed
    match: 'cuDNN (Frontend )?error:|CUDNN_STATUS_(?!SUCCESS)|unable to find an engine to execute this computation'
    examples: 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
    counterexamples: 'Unable to register cuDNN factory'
