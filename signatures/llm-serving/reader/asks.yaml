# Requests for serving language models. signatures/core/reader/asks.yaml explains the keys.
asks:
  traceback:
    projects:
      vllm: the traceback from the server's log, as text
      sglang: the traceback from the server's log, as text
  environment:
    projects:
      vllm: the output of `vllm collect-env` (or `python collect_env.py`)
      sglang: the output of `python3 -m sglang.check_env`
    # The engine's dump describes neither a router nor the project's CI.
    unless: '(?i)router|\bci\b'
  command:
    projects:
      vllm: the command or script that starts the engine
      sglang: the command or script that starts the engine
    # Nothing was started yet.
    unless: '(?i)\b(?:ci|build(?:ing)?|install\w*)\b'
  network:
    text: the output of `ibv_devinfo` and `nvidia-smi topo -m`, and a log with `NVSHMEM_DEBUG=INFO`
    essential: true
    supplied: 'hca_id:|link_layer:|Link layer:|NVSHMEM INFO'
  rdma:
    text: the output of `ibv_devinfo` and `nvidia-smi topo -m`
    supplied: 'hca_id:|link_layer:|Link layer:'
  interfaces:
    text: the output of `ip -br addr` on each node, and any `*_SOCKET_IFNAME` settings
    supplied: '_SOCKET_IFNAME|\binet6? \S|\bUP\s{1,20}\d{1,3}\.'
  nccl-log:
    text: a log with `NCCL_DEBUG=INFO`
    supplied: 'NCCL INFO'
  stack-dump:
    text: the output of `py-spy dump --pid PID` for a stuck worker
    supplied: 'py-spy|Thread \S{1,20} \((?:idle|active)|most recent call first'
    fits: '(?i)vllm|sglang|lmdeploy|lmcache|deep_?(?:ep|gemm)|flashinfer|torch|python|\.py\b'
    unless: '(?i)router|install|\bbuild|download|\bpull|ollama|llama[._-]cpp'
  request:
    text: the request that triggers it
    supplied: '\bcurl\s|messages["'']?\s?[:=]|prompts?["'']?\s?[:=]|\.(?:create|generate|chat|post)\(|bench'
    unless: '(?i)\b(?:start(?:s|up|ing)?|launch\w*|load(?:s|ing)?|init\w*|warm.?up)\b'
  sample-output:
    text: a sample of the output, with its prompt
    essential: true
    supplied: '```|/(?:issues|pull)/\d|["''](?:content|text)["'']\s?:|content=|(?im:^\W{0,4}(?:output|response|result)s?\W{0,4}:)'
