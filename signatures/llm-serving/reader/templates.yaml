# The forms and environment dumps of inference engines. The core pack's templates.yaml explains the keys.
headings:
  environment: '^ggml backends$'
  other: '^model input dumps$'

boilerplate:
  - 'I want to run inference of a \[specific model\]'

dumps:
  starts:
    - '(?:PyTorch version|Is debug build|CUDA used to build PyTorch|Libc version|vLLM (?:Version|Build Flags)|Is CUDA available|CUDA runtime version|GPU models and configuration) *+:'
    - '(?:CUDA|ROCM|NPU) available: |(?:NVIDIA|AMD|Ascend) Topology|GPU [\d,]++ Compute Capability'
    - '\| NVIDIA-SMI|\| npu-smi|GPU0\s++(?:GPU1|NIC0|CPU|X)|=++ ROCm System Management|hca_id:'
  continues:
    - '(?:GPU|NIC|NPU|mlx5_)\[?\d'
