signatures:
  - id: gpu-out-of-memory
    name: GPU out of memory
    match: '(CUDA|HIP|NPU|XPU)( error:)? out of memory'
    role: family
    labels: oom
    examples: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'
    counterexamples: 'CUDA graphs take extra memory'
