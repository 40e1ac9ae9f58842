# GPU memory, host memory, the KV cache and disk.
signatures:
  - id: gpu-out-of-memory
    name: GPU out of memory
    match:
      - '(CUDA|HIP|ROCm|NPU|XPU)( (driver )?error:)? out of memory'
      - 'torch\.(cuda\.)?OutOfMemoryError'
      - 'cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY|hipErrorOutOfMemory|CUBLAS_STATUS_ALLOC_FAILED'
      - '(Cuda failure( 2)?|\[CUDA\]:|cudaMalloc failed:|CUDA error \S+) .?out of memory'
      - 'ErrorOutOfDeviceMemory|failed to allocate (CUDA|ROCm|Vulkan)\d buffer|RESOURCE_EXHAUSTED.{0,80}(hbm|allocat)'
      - 'unable to allocate (CUDA|ROCm|Vulkan)\d buffer'
      - 'Failed to CUDA calloc|CommandBufferCallbackErrorOutOfMemory'
    unless: '^\s*except '
    role: family
    labels: oom
    advice_for:
      vllm:
        advice: >-
          A lower `--max-model-len` or `--max-num-seqs` needs less GPU memory, and so do `--enforce-eager`
          and a higher `--tensor-parallel-size`.
        source: https://github.com/vllm-project/vllm/blob/009eec3b2b00/docs/configuration/conserving_memory.md
      sglang:
        advice: >-
          If the weights loaded, try a lower `--mem-fraction-static`. A lower `--chunked-prefill-size` helps
          when prefill runs out, and a lower `--max-running-requests` when decoding does.
        source: https://docs.sglang.io/references/faq.html
      vllm-ascend:
        advice: >-
          Try a lower `--max-model-len` or `--gpu-memory-utilization`. Against fragmentation, set
          `PYTORCH_NPU_ALLOC_CONF=expandable_segments:True`.
        source: https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e/docs/source/faqs.md
    examples:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'
      - "NCCL WARN Cuda failure 2 'out of memory'"
    counterexamples: ['CUDA graphs take extra memory', 'except torch.cuda.OutOfMemoryError as error:']

  - id: sampler-warmup-out-of-memory
    name: GPU out of memory during warm-up
    match: 'out of memory (occurred when|while) warming up'
    labels: oom
    examples: 'RuntimeError: CUDA out of memory occurred when warming up sampler with 512 dummy requests.'

  - id: no-room-for-kv-cache
    name: No GPU memory left for the KV cache
    match:
      - 'No available memory for the cache blocks'
      - 'Not enought? memory\. Please try to increase --mem-fraction-static'
      - 'leaves? no (room|GPU memory) for the (full )?KV (pool|cache)'
    labels: oom
    advice_for:
      vllm:
        advice: >-
          The model itself used up the memory that vLLM may take. More GPUs (`--tensor-parallel-size`) or a
          quantized checkpoint leaves more for the cache.
        source: https://github.com/vllm-project/vllm/blob/009eec3b2b00/docs/configuration/conserving_memory.md
    examples:
      - 'ValueError: No available memory for the cache blocks.'
      - 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
    counterexamples: 'Available KV cache memory: 9.50 GiB'

  - id: context-exceeds-kv-cache
    name: Context length too large for the KV cache
    match:
      - 'is larger than the maximum number of tokens that can be stored in KV cache'
      - 'KV cache is needed, which is larger than'
      - 'To serve at least one request with the model'
    advice_for:
      vllm:
        advice: One request of full length must fit in the cache. Lower `--max-model-len`, or add GPUs.
        source: https://github.com/vllm-project/vllm/blob/009eec3b2b00/docs/configuration/conserving_memory.md
    examples: "ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed"

  - id: gpu-memory-in-use
    name: GPU memory already in use at start-up
    match:
      - 'Free memory on device .{0,50}on startup is less than desired'
      - 'The memory capacity is unbalanced'
    advice_for:
      sglang:
        advice: Another process may hold memory on some of these GPUs. Check `nvidia-smi`, and stop it first.
        source: https://github.com/sgl-project/sglang/issues/1533
    examples: 'ValueError: Free memory on device cuda:0 (3.1/23.5 GiB) on startup is less than desired GPU memory utilization'
    counterexamples: 'Free memory on device (22.9/23.5 GiB) on startup. Desired GPU memory utilization is (0.9, 21.2 GiB).'

  - id: memory-profiling-disturbed
    name: Free GPU memory changed during profiling
    match: 'Error in memory profiling'
    examples: 'AssertionError: Error in memory profiling. Initial free memory 20.1 GiB, current free memory 22.4 GiB.'

  - id: kv-pool-exhausted
    name: KV cache pool exhausted while serving
    match:
      - '(Decode|Prefill) out of memory'
      - 'Out of memory\. Try to lower your batch size'
      - 'alloc_req_slots runs out of memory|KV cache is full! Bug|req_pool_indices is full'
      - 'No free blocks (are )?available|Cannot get \d+ free blocks from the pool'
      - 'failed to find (free space in the KV cache|a memory slot for batch)'
      - 'assert curr_block is not None'
    unless: 'out of memory happened'
    examples: 'RuntimeError: Decode out of memory. Try to lower your batch size.'
    counterexamples: 'Decode out of memory happened. #retracted_reqs: 1'

  - id: kv-pool-leak
    name: KV cache pool leak
    match: '(pool(_allocator)?|cache) (memory )?leak detected|memory leak detected!'
    examples: 'ValueError: token_to_kv_pool_allocator memory leak detected! available_size=100'
    counterexamples: 'There appear to be 2 leaked semaphore objects to clean up at shutdown'

  - id: mamba-cache-too-small
    name: Mamba state cache too small
    match: 'Not enough space for mamba|Can not alloc mamba cache|exceeds available Mamba cache blocks'
    examples: 'ValueError: max_num_seqs (512) exceeds available Mamba cache blocks (96).'

  - id: kv-cache-layout
    name: Layers need incompatible KV cache blocks
    match:
      - 'No common block size for'
      - 'page size of the layer is not divisible|failed to convert the KV cache specs'
      - 'block size \(\d+\) must be <= max_num_batched_tokens'
    examples: 'ValueError: No common block size for 48.'

  - id: host-out-of-memory
    name: Host out of memory
    match:
      - 'DefaultCPUAllocator: (can.t allocate|not enough) memory'
      - '\[Errno 12\] Cannot allocate memory|unable to mmap \d+ bytes.{0,200}Cannot allocate memory'
      - 'killed due to (the node running low on memory|memory pressure)'
      - '\bOOMKilled|Out of memory: Kill(ed)? process|oom[-_]kill event'
      - 'std::bad_alloc|^MemoryError\b|Not enough host memory|ValueError: Too large swap space'
    labels: oom
    examples: ['OSError: [Errno 12] Cannot allocate memory', 'Reason: OOMKilled']
    counterexamples: 'ibv_reg_mr failed with error Cannot allocate memory'

  - id: shared-memory-too-small
    name: Too little shared memory
    match:
      - 'failed to extend /dev/shm|Error while creating shared memory segment'
      - 'insufficient shared memory \(shm\)|Insufficient space in /dev/shm'
    advice: >-
      `/dev/shm` is probably too small, as it is by default in a container. With Docker, raise it with
      `--shm-size` and add `--ulimit memlock=-1`.
    source: https://github.com/NVIDIA/nccl/blob/889806836097/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
    examples: 'NCCL WARN Error: failed to extend /dev/shm/nccl-Ab12Cd to 4194660 bytes'
    counterexamples: 'NCCL INFO Channel 00 : 0[0] -> 1[1] via SHM/direct/direct'

  - id: disk-full
    name: Disk full
    match: 'No space left on device|Disk quota exceeded'
    unless: '/dev/shm'
    examples: 'OSError: [Errno 28] No space left on device'
    counterexamples: 'failed to extend /dev/shm/nccl-Ab12Cd: No space left on device'

  - id: file-system-error
    name: File system error
    match: 'Stale file handle|\[Errno 5\] Input/output error'
    where: [errors, title]
    examples: 'OSError: [Errno 116] Stale file handle'

  - id: process-limit
    name: Limit on open files or threads reached
    match: "Too many open files|can't start new thread|pthread_create failed|Thread creation failed"
    examples: 'OSError: [Errno 24] Too many open files'

  - id: sleep-mode-failure
    name: Failure in releasing or restoring GPU memory
    match:
      - 'Memory usage increased after sleeping|Sleep mode (can only be used|is not supported)'
      - 'CUDA Error: .{0,60} at \S{0,80}cumem_allocator\.cpp'
      - 'Expandable segments are not compatible with memory pool|\[torch_memory_saver\.cpp\] .{0,20}error'
      - 'name ''torch_memory_saver'' is not defined'
    examples: 'CUDA Error: invalid argument at /workspace/csrc/cumem_allocator.cpp:120'
