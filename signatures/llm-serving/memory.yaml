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
        not_for: 'in (load_model|load_weights|create_weights|_?initialize_model)\b'
      sglang:
        advice: >-
          Try a lower `--mem-fraction-static`, such as 0.8. It shrinks the KV cache, which leaves more
          memory for activations.
        source: https://docs.sglang.io/references/faq.html
        # A value above 0.9 is the likely cause, and no attempt at a cure.
        tried:
          - 'mem[-_ ]frac[a-z_-]*\W{1,4}0?\.([0-8]|90*\b)|mem[-_ ]frac[a-z_-]*($|[^a-z_=: -]|[=: ]+[^0-9.=: "''])'
          - '(lower|reduc|decreas|adjust|tried|tun(ed|ing)).{0,80}(mem(ory)?[-_ ]frac|chunked[-_ ]prefill|max[-_ ]running)'
        not_for: 'in (load_model|load_weights|create_weights|_initialize_model|process_weights_after_loading)\b|set --mem-fraction-static to a smaller'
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
        tried: '(tensor[-_]parallel[-_]size|\btp)\W{1,3}([2-9]|\d\d)|awq|gptq|quantiz'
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
        tried: 'nvidia-smi|no other process|GPUs? (is|are) (idle|free|empty)'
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

  - id: shared-memory-too-small
    name: Too little shared memory
    match:
      - 'failed to extend /dev/shm|Error while creating shared memory segment'
      - 'insufficient shared memory \(shm\)|Insufficient space in /dev/shm'
    advice: >-
      `/dev/shm` is probably too small, as it is by default in a container. With Docker, raise it with
      `--shm-size` and add `--ulimit memlock=-1`.
    source: https://github.com/NVIDIA/nccl/blob/889806836097/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
    tried: 'shm[-_]size|--ipc[= ]host|/dev/shm'
    examples: 'NCCL WARN Error: failed to extend /dev/shm/nccl-Ab12Cd to 4194660 bytes'
    counterexamples: 'NCCL INFO Channel 00 : 0[0] -> 1[1] via SHM/direct/direct'

  - id: sleep-mode-failure
    name: Failure in releasing or restoring GPU memory
    match:
      - 'Memory usage increased after sleeping|Sleep mode (can only be used|is not supported)'
      - 'CUDA Error: .{0,60} at \S{0,80}cumem_allocator\.cpp'
      - 'Expandable segments are not compatible with memory pool|\[torch_memory_saver\.cpp\] .{0,20}error'
      - 'name ''torch_memory_saver'' is not defined'
    examples: 'CUDA Error: invalid argument at /workspace/csrc/cumem_allocator.cpp:120'
