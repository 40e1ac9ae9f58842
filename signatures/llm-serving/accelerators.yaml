# AMD, Ascend, Intel, TPU and CPU back ends.
signatures:
  - id: rocm-memory-fault
    name: Memory access fault on an AMD GPU
    match: 'Memory access fault by GPU node|HSA_STATUS_ERROR_MEMORY_(APERTURE_VIOLATION|FAULT)'
    labels: rocm
    examples: 'Memory access fault by GPU node-2 (Agent handle: 0x55aa) on address 0x7f00. Reason: Unknown.'

  - id: rocm-runtime-error
    name: ROCm runtime error
    match: 'HSA_STATUS_ERROR|HW Exception by GPU node|\bHIP error: |\bROCm error: |Triton Error \[HIP\]|HIP failure'
    role: family
    labels: rocm
    examples: 'RuntimeError: HIP error: the operation cannot be performed in the present state'
    counterexamples: 'HIP runtime version: N/A'

  - id: rocm-arch-unsupported
    name: No ROCm kernels for this GPU
    match:
      - '(Cannot read|Could not load) \S{0,120}TensileLibrary'
      - 'hipBLASLt on (a |an )?unsupported architecture'
      - '(unsupported|invalid) (target|arch(itecture)?|GPU)\W.{0,20}gfx\d|gfx\d\w+.{0,30}(is not supported|is invalid)'
    unless: 'UserWarning'
    labels: rocm
    examples: 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek'

  - id: aiter-kernel-missing
    name: AITER has no kernel for this problem
    match:
      - 'device_gemm with the specified compilation parameters does not support'
      - '\[aiter\] build .{0,120}failed|cannot get heuristic kernel'
    labels: rocm
    examples: 'RuntimeError: wrong! device_gemm with the specified compilation parameters does not support this GEMM problem'

  - id: ascend-core-fault
    name: Kernel fault on an Ascend NPU
    match:
      - 'exception of (fftsplus )?(aicore|aivec(tor)?) error|(vector core|aicore|aicpu) (exception|execution is abnormal)'
      - 'error code( is|:) ?5070(11|15|18|35|57)\b|DDR address of the MTE instruction is out of range'
    labels: ascend
    examples: 'RuntimeError: ACL stream synchronize failed, error code:507035'

  - id: ascend-operator-failed
    name: Ascend operator failed
    match:
      - 'call aclnn\w+ failed|aclnn\w+ or aclnn\w+ not in libopapi'
      - 'current working operator name is|Operation (setup|CreateOperation) failed'
    labels: ascend
    examples: 'RuntimeError: call aclnnMatmul failed, detail:EZ1001: the shapes do not match'

  - id: ascend-runtime-error
    name: Ascend runtime error
    match: 'NPU function error|PTA call acl api failed|ACL stream synchronize failed|\bE[EZL]\d{4}: '
    role: family
    labels: ascend
    examples: 'RuntimeError: NPU function error: aclrtSetDevice, error code is 107001'

  - id: hccl-failure
    name: HCCL communication failure
    match: 'HCCL (function )?error|\bE[IJ]000\d\b|hcclComm\w+.{0,80}(failed|error code)|HCCL_BUFFSIZE is too SMALL'
    labels: [ascend, distributed]
    examples: 'RuntimeError: HCCL function error: hcclCommInitRootInfoConfig, error code is 9'
    counterexamples: 'export HCCL_BUFFSIZE=200'

  - id: ascend-graph-streams
    name: Too few streams for ACL graph capture
    match: 'ACLgraph (has insufficient available streams|sizes capture fail)'
    labels: ascend
    advice: Capture fewer sizes with `cudagraph_capture_sizes`, or use full graphs instead of piecewise ones.
    source: https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e/docs/source/faqs.md
    tried: 'cudagraph_capture_sizes'
    examples: 'ACLgraph has insufficient available streams to capture the configured number of sizes.'

  - id: ascend-toolkit-not-loaded
    name: CANN libraries not found
    match: 'lib(atb|ascendcl|ascend_hal|hccl)\.so: cannot open shared object'
    labels: ascend
    advice: Source the `set_env.sh` of both CANN and NNAL, then check that `npu-smi info` lists the NPUs.
    source: https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e/docs/source/faqs.md
    tried: 'set_env\.sh'
    examples: 'OSError: libatb.so: cannot open shared object file: No such file or directory'

  - id: intel-gpu-error
    name: Intel GPU runtime error
    match: '(UR|PI)_(RESULT_)?ERROR_[A-Z]|ZE_RESULT_ERROR_|oneCCL: .{0,80}EXCEPTION|Native API failed'
    role: family
    examples: 'RuntimeError: level_zero backend failed with error: 20 (UR_RESULT_ERROR_DEVICE_LOST)'

  - id: tpu-runtime-error
    name: TPU runtime error
    match: 'Bad StatusOr access|TPU initialization failed|Mosaic failed to compile|(Xla|Jax)RuntimeError'
    role: family
    labels: tpu
    examples: 'RuntimeError: Bad StatusOr access: UNKNOWN: TPU initialization failed'

  - id: vulkan-device-lost
    name: Vulkan device lost
    match: 'vk::DeviceLostError|ErrorDeviceLost|VK_ERROR_DEVICE_LOST'
    examples: 'what():  vk::Queue::submit: ErrorDeviceLost'

  - id: metal-command-failed
    name: Metal command buffer failed
    match: 'command buffer \d+ failed with status'
    role: family
    examples: 'ggml_metal_synchronize: error: command buffer 0 failed with status 5'

  - id: cpu-illegal-instruction
    name: Binary uses instructions that this CPU lacks
    match: 'Illegal instruction \(core dumped\)|Fatal Python error: Illegal instruction|\bSIGILL\b'
    examples: 'Illegal instruction (core dumped)'
    counterexamples: 'CUDA error: an illegal instruction was encountered'
