# Attention and MoE kernels, and tensors that do not fit an operation.
signatures:
  - id: no-attention-backend
    name: Attention back end does not support this configuration
    match:
      - 'No valid attention backend found|Selected backend \S+ is not valid for this|Invalid attention backend'
      - 'No operator found for .memory_efficient_attention|Sinks are only supported in'
    examples: 'ValueError: No valid attention backend found for cuda with head_size: 576'

  - id: head-size-unsupported
    name: Attention head size not supported
    match:
      - 'head[ _]?(size|dim)\w*:? (\d+ )?(is not supported|must be|should be)|(Unsupported|Invalid) head[ _]?(size|dim)'
      - 'only supports head dimension|does not support headdim|Unsupported group_size: \d|assert Lq in \{'
    where: [errors, title]
    examples: 'ValueError: Head size 88 is not supported by PagedAttention.'

  - id: flashinfer-workspace
    name: FlashInfer workspace too small
    match: 'in AlignedAlloc?a|Buffer overflow when allocating memory for'
    examples: 'RuntimeError: Failed to allocate memory for batch_prefill_tmp_v with size 500000000 and alignment 16 in AlignedAllocator'

  - id: flashinfer-cubin-missing
    name: FlashInfer has no precompiled kernel
    match: 'Failed to (load|download) cubin|Missing TRTLLM-GEN kernel|Trtllm-gen kernels not found'
    examples: 'RuntimeError: Missing TRTLLM-GEN kernel (decode): headDimQk=96'

  - id: workspace-locked
    name: Kernel workspace too small after warm-up
    match: 'Workspace is locked but'
    examples: "AssertionError: Workspace is locked but allocation from 'moe.py:9' requires 96 MB, current size is 64 MB."

  - id: kernel-check-failed
    name: Kernel rejected its input
    match:
      - 'CHECK_(EQ|NE|GE|GT|LE|LT)\(.{0,160}\) failed|must be (a )?(contiguous|CUDA tensor)|GGML_ASSERT\(.{0,200} failed'
      - 'Check failed: |Error in function ''\w+'' at '
    where: [errors, title]
    role: family
    examples: 'RuntimeError: CHECK_EQ(a.size(0), b.size(0)) failed. 4 vs 8'

  - id: cutlass-failure
    name: CUTLASS kernel could not run
    match:
      - 'Error Internal\b|cutlass.{0,60}(failed|error:)|Failed to (run|initialize) (cutlass|GEMM|the TMA descriptor)'
      - 'Error occurred when running GEMM'
    unless: 'CMake Error'
    where: [errors, title]
    role: family
    examples: 'RuntimeError: Error Internal'
    counterexamples: 'Error: Internal Server Error'

  - id: deepgemm-failure
    name: Failure in DeepGEMM
    match:
      - '(Assertion|CUDA (driver|runtime)) error \(\S{0,120}(deep_?gemm|csrc/(apis|jit))'
      - 'DeepGEMM (backend )?is (not |un)available|Unknown (recipe|SF transformation)'
    where: [errors, title]
    role: family
    examples: 'RuntimeError: Assertion error (csrc/apis/layout.hpp:50): Unknown SF transformation'

  - id: no-moe-backend
    name: No MoE kernel supports this configuration
    match: 'No \w+ (Int8 )?MoE backends? (supports|available)|MoE backend .{0,50}does not support the deployment'
    examples: 'NotImplementedError: No FP8 MoE backend supports the deployment configuration.'

  - id: tensor-shape-mismatch
    name: Tensor shapes do not match
    match:
      - 'size of (the )?tensor (a )?\(\d+\) must match|mat1 and mat2 shapes cannot be multiplied'
      - "shape '\\[.{0,80}\\]' is invalid for input of size|shape mismatch: |could not broadcast input array"
      - 'Sizes of tensors must match|split_with_sizes expects|cannot reshape tensor of|tensor with negative dimension'
      - "doesn't match the broadcast shape|The shape of the mask|expected size \\d+==\\d+|stack expects each tensor"
      - 'must have the same number of elements|Expected size for first two dimensions|exceeds dimension size'
    role: family
    examples: 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (2x64 and 32x32)'

  - id: tensor-dtype-mismatch
    name: Tensor types do not match
    match:
      - 'expected scalar type \w+ but found|(must|to) have the same dtype|dtypes match, got'
      - 'does not match the q_data_type|Input type \(.{0,40}\) and \w+ type|failed to dispatch (with dtype|data type)'
      - '"\w+" not implemented for .\w+|same scalar type'
    role: family
    examples: 'RuntimeError: expected scalar type Half but found BFloat16'

  - id: tensor-device-mismatch
    name: Tensors on different devices
    match:
      - 'Expected all tensors to be on the same device|cannot be accessed from Triton \(cpu tensor'
      - 'Cannot copy out of meta tensor|indices should be either on cpu|No backend type associated with device type'
    examples: 'RuntimeError: Expected all tensors to be on the same device, but found cuda:0 and cpu!'

  - id: tensor-layout
    name: Tensor is not laid out as the operation needs
    match: 'view size is not compatible with input tensor|is not correctly aligned|Misaligned Tensor data'
    examples: "RuntimeError: view size is not compatible with input tensor's size and stride"

  - id: tensor-index-out-of-range
    name: Tensor index out of range
    match: 'is out of bounds for (dimension|axis) \d|selected index k out of range|index out of range in self'
    role: family
    examples: 'IndexError: index 9 is out of bounds for dimension 0 with size 9'
    counterexamples: 'IndexError: list index out of range'

  - id: numerical-mismatch
    name: Result differs from the reference in a test
    match: '(Tensor-likes|Scalars) are not (close|equal)|are not all close|Mismatched elements: \d|assert torch\.allclose'
    where: [errors, title]
    role: family
    examples: 'AssertionError: Tensor-likes are not close!'
