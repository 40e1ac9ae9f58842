signatures:
  - id: illegal-memory-access
    name: Illegal memory access on the GPU
    match: 'illegal memory access'
    examples: 'RuntimeError: CUDA error: an illegal memory access was encountered'
    counterexamples: 'The kernel is bound by memory access.'
