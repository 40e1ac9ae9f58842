# How inference engines and their libraries print. The core pack's logs.yaml explains the keys.
debris:
  - needs: across cluster]
    pattern: ' ?\[repeated \d++x across cluster\]'

prefixes:
  - '\[(?:rank|default|Rank ?)\d++\]:?'
  - '\[(?:(?:ATTN_CP|MOE_DP|[A-Z]P)\d++ ?)++\]'
  # Ascend: [ERROR] RUNTIME(12,python):2025-01-02-03:04:05.678.901
  - '[A-Z]{2,10}\(\d++,[^)]{1,40}+\):[\d:.-]{19,30}'
  # (EngineCore_DP0 pid=270), (RayWorkerWrapper pid=1, ip=10.0.0.1), (Worker_TP0)
  - '\((?:[\w:.\[\]=# -]{0,80}?pid=\d++[^)]{0,60}+|raylet[^)]{0,40}+|(?:Worker|EngineCore|APIServer)\w{0,30}+)\)'
  - '\d++\.\d\d\.\d{3}\.\d{3} [IWED](?= )'
  # NCCL's host:pid:tid [0], and Open MPI's [host:pid]
  - '[\w.-]{1,80}+:\d++:\d++ \[\d++\]'
  - '\[(?:TRT|TRT-LLM|TensorRT|TensorRT-LLM)\]'
  # A model and its version in Triton's table
  - '\| \S++ ++\| \d++ ++\|(?= UNAVAILABLE: )'

process: 'rank ?\d+|[A-Z]P\d+|:\d+:\d+ '

plumbing:
  - '^c10::|^ggml_(?:abort|print_backtrace)'

output:
  - '(?:NCCL|RCCL) (?:INFO|version)|#  Rank ++\d++ '
