# Whole reports, made up, whose logs and commands lost their code fences. `reading` is what
# tests/whole_reports.py must find. A cause and a model need only begin or hold the words given.
- repo: sgl-project/sglang
  title: "[Bug] The server aborts after some minutes of pipeline parallel decoding"
  body: |
    Describe the bug

    It serves for a while, and then every rank goes down.

    [2026-02-03 11:02:10 PP0 TP0] Decode batch, #running-req: 3, #token: 4096, token usage: 0.01
    [2026-02-03 11:02:10 PP0 TP1] Decode batch, #running-req: 3, #token: 4096, token usage: 0.01
    /pytorch/aten/src/ATen/native/cuda/TensorCompare.cu:110: _assert_async_cuda_kernel: block: [0,0,0], thread: [0,0,0] Assertion `probability tensor contains either `inf`, `nan` or element < 0` failed.
    [2026-02-03 11:02:11 PP0 TP0] Scheduler hit an exception: Traceback (most recent call last):
    File "/srv/sglang/python/sglang/srt/managers/scheduler.py", line 900, in run_batch
    done.synchronize()
    torch.AcceleratorError: CUDA error: device-side assert triggered
    [2026-02-03 11:02:11 PP0 TP1] Scheduler hit an exception: Traceback (most recent call last):
    File "/srv/sglang/python/sglang/srt/managers/scheduler.py", line 900, in run_batch
    done.synchronize()
    torch.AcceleratorError: CUDA error: device-side assert triggered
    Fatal Python error: Aborted

    Reproduction

    python3 -m sglang.launch_server --model-path /weights/Heron-70B --tp 2 --pp-size 2

    Environment

    Python: 3.12.3
    CUDA available: True
    GPU 0,1,2,3: NVIDIA H100 80GB HBM3
    PyTorch: 2.9.0+cu128
    sglang: 0.5.7
    vllm: Module Not Found
  reading:
    cause: probability tensor contains either
    version: 0.5.7
    gpus: [H100, 4]
    model: Heron-70B
    signature: nan-probabilities
    missing: []

- repo: vllm-project/vllm
  title: "[Bug]: Garbled output once the cache is quantized"
  body: |
    Your current environment

    PyTorch version              : 2.9.0+cu128
    ROCM used to build PyTorch   : N/A
    GPU models and configuration :
    GPU 0: NVIDIA H200
    GPU 1: NVIDIA H200
    ROCM Version                 : Could not collect
    vLLM Version                 : 0.15.1

    Describe the bug

    I start it with:

    vllm serve /weights/Heron-70B --tensor-parallel-size 2 --max-num-seqs 64 --kv-cache-dtype fp8

    Asked for the capital of France, it says:

    {"id":"chatcmpl-1","object":"chat.completion","choices":[{"index":0,"message":{"role":"assistant","content":"The cap cap ,,, of of 0 0 0"}}]}

    With this command the answer is correct:

    vllm serve /weights/Heron-70B --tensor-parallel-size 2 --max-num-seqs 64
  reading:
    version: 0.15.1
    gpus: [H200, 2]
    model: Heron-70B
    suspects: [--kv-cache-dtype]
    signature: garbled-output
    asks: [sample-output]
    missing: []

- repo: vllm-project/vllm
  title: "[Bug]: A request with tools is refused"
  body: |
    Your current environment

    PyTorch version: 2.4.0+cu121
    GPU models and configuration:
    GPU 0: Tesla V100-SXM2-32GB
    GPU 1: Tesla V100-SXM2-32GB
    vLLM Version: 0.6.2.post1.dev12+g0a1b2c3d

    Describe the bug

    vllm serve acme/heron-7b --api-key token-abc123 --enable-auto-tool-choice --tool-call-parser hermes

    Plain chat works. As soon as I pass a tool, the log has only this:

    INFO 11-05 08:00:01 launcher.py:27] Route: /v1/chat/completions, Methods: POST
    INFO:     127.0.0.1:50110 - "POST /v1/chat/completions HTTP/1.1" 200 OK
    INFO:     127.0.0.1:50112 - "POST /v1/chat/completions HTTP/1.1" 500 Internal Server Error
  reading:
    cause: 500 Internal Server Error
    version: 0.6.2.post1.dev12+g0a1b2c3d
    gpus: [V100, 2]
    model: heron-7b
    signature: http-500
    asks: [traceback]
    missing: [traceback]

- repo: deepseek-ai/DeepEP
  title: The internode test fails on three machines
  body: |
    One pair of machines passes. When I add a third, it stops here:

    [tuning] SMs 20, NVL chunk 8, RDMA chunk 8: 3.10 GB/s (RDMA), 6.20 GB/s (NVL)
    /build/nvshmem/src/modules/bootstrap/uid/bootstrap_uid.cpp:bootstrap_uid_barrier:550: rank 1 nranks 3 tag 0 - ENTER
    DeepEP dispatch NVL receiver timeout, channel: 3, RDMA: 1, nvl: 5, src NVL: 2, head: 0, tail: 0
    DeepEP dispatch NVL receiver timeout, channel: 4, RDMA: 1, nvl: 5, src NVL: 2, head: 0, tail: 0
    Traceback (most recent call last):
    File "/build/DeepEP/tests/test_internode.py", line 200, in test_main
    torch.cuda.synchronize()
    RuntimeError: CUDA error: unspecified launch failure
  reading:
    cause: DeepEP dispatch NVL receiver timeout
    signature: deepep-timeout
    asks: [network]
    missing: [network]

- repo: example/models
  title: Long answers go wrong
  body: |
    Thanks for these weights. On my 4x 3090 box I run:
    vllm serve acme/Heron-30B-AWQ \
    --tensor-parallel-size 4 \
    --enable-expert-parallel
    The first paragraph of an answer is fine, and then the text degrades into loose words.
    Is there a setting that I missed?
  reading:
    gpus: [RTX 3090, 4]
    model: Heron-30B-AWQ
    signature: output-degrades
    asks: [sample-output]

- repo: example/models
  title: It hangs while starting
  body: |
    It never gets past the last line, which comes again every minute.
    me@box:~$ docker run --rm --gpus all \
    -v /data/weights:/weights \
    vllm/vllm-openai:latest \
    --model /weights/acme/Heron-30B-AWQ \
    --tensor-parallel-size 2
    (APIServer pid=1) INFO 01-09 10:00:00 [api_server.py:1700] vLLM API server version 0.13.0
    (Worker_TP0 pid=80) WARNING 01-09 10:00:20 [fused_moe.py:880] Using default MoE config. Performance might be sub-optimal!
    (Worker_TP1 pid=81) WARNING 01-09 10:00:20 [symm_mem.py:60] SymmMemCommunicator: Device capability 8.6 not supported, communicator is not available.
    (EngineCore_DP0 pid=60) INFO 01-09 10:02:00 [shm_broadcast.py:500] No available shared memory broadcast block found in 60 seconds.
    (EngineCore_DP0 pid=60) INFO 01-09 10:03:00 [shm_broadcast.py:500] No available shared memory broadcast block found in 60 seconds.
  reading:
    cause: No available shared memory broadcast block
    version: 0.13.0
    model: Heron-30B-AWQ
    signature: worker-stalled
