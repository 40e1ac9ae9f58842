description: Serving language models, from the engine down to GPU kernels and the network.

# One of these in the report or the repository's name puts the pack in force.
terms:
  - 'vllm|sglang|sgl[-_]kernel|lmdeploy|tensorrt[-_]llm|trtllm|ollama|llama[._-]cpp|\bggml|lmcache|ai-dynamo'
  - 'deep_?ep\b|deep_?gemm|flashinfer|flash[-_]?mla|flash[-_]att(n|ention)|mooncake|\bnixl|nvshmem|\b[nrh]ccl'
  - '\bllms?\b|\bllama-?\d|\bqwen|deepseek|\bmixtral|\bgemma-?\d|\bkimi-|\bminimax-m|\bglm-?\d|gpt-oss'
  - 'kv[-_ ]cache|tensor[-_ ]parallel|/v1/(chat/)?completions|大模型'

# These are enough for a signature on an error, but not for a symptom such as a hang.
libraries:
  - '\bcuda\b|\bpytorch\b|\btorch[./_]|\brocm\b|\btriton[./]|huggingface|\btransformers[./]|safetensors'
