# Reading launch commands. The launchers themselves are in projects.yaml.
model_flag: --model

aliases:
  --model-path: --model
  --model-tag: --model
  -tp: --tensor-parallel-size
  --tp: --tensor-parallel-size
  --tp-size: --tensor-parallel-size
  --tensor-parallel: --tensor-parallel-size
  -pp: --pipeline-parallel-size
  --pp: --pipeline-parallel-size
  --pp-size: --pipeline-parallel-size
  -dp: --data-parallel-size
  --dp: --data-parallel-size
  --dp-size: --data-parallel-size
  --ep: --expert-parallel-size
  --ep-size: --expert-parallel-size
  -ep: --enable-expert-parallel
  -dcp: --decode-context-parallel-size
  -q: --quantization
  --quant: --quantization
  -cc: --compilation-config
  -sc: --speculative-config
  --mem-frac: --mem-fraction-static
  --mem-fraction: --mem-fraction-static
  --trust-remote: --trust-remote-code
  --speculative-algo: --speculative-algorithm
  --speculative-draft: --speculative-draft-model-path
  --nccl-init-addr: --dist-init-addr
  --nccl-init: --dist-init-addr

# Where a log prints every setting, these are read, unless they have the value given here.
logged_defaults:
  --tensor-parallel-size: '1'
  --pipeline-parallel-size: '1'
  --data-parallel-size: '1'
  --expert-parallel-size: '1'
  --nnodes: '1'
  --quantization: ''
  --kv-cache-dtype: auto
  --speculative-algorithm: ''
  --tool-call-parser: ''
  --reasoning-parser: ''
  --disaggregation-mode: 'null'
  --enable-dp-attention: ''
  --enable-deepep-moe: ''
  --enable-torch-compile: ''
  --enable-hierarchical-cache: ''
  --disable-cuda-graph: ''

# Commands that differ in one of these are parts of one deployment, not two attempts.
roles: [--node-rank, --disaggregation-mode, --headless, --data-parallel-start-rank]

# A difference in these explains nothing.
neutral: [--host, --port, --served-model-name, --api-key, --log-level, --dist-init-addr, --download-dir,
  CUDA_VISIBLE_DEVICES, HIP_VISIBLE_DEVICES, ASCEND_RT_VISIBLE_DEVICES, HF_TOKEN]
