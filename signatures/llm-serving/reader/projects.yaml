# Inference engines and the libraries under them. The core pack's projects.yaml explains the keys.
projects:
  - name: vllm
    names: [vllm]
    modules: [vllm]
    dumps:
      - needs: vllm version
        pattern: '^vLLM Version *+: *+v?(?P<version>\d[\w.+]*)'
    banners:
      - needs: [api server version, llm engine (, server_version]
        pattern: '(?:vLLM API server version |LLM engine \(v)(?P<version>\d[\w.+]*)'
      - needs: '█'
        pattern: '█ ++version (?P<version>\d[\w.+]*)'
    images: [vllm-openai, vllm-openai-rocm, vllm-cpu-release-repo, vllm-tpu]
    launchers:
      - needs: vllm
        pattern: '\bvllm["'',]*+ ++["'']?serve\b|-m["'',]*+ ++["'']?vllm\.entrypoints\.[\w.]++|\bvllm/vllm-openai[\w:.-]*+|vllm/entrypoints/[\w/]*api_server\.py(?= ++-)'
    calls: [LLM, AsyncEngineArgs, EngineArgs]
    logged: {needs: non-default args, pattern: 'non-default args: \{'}

  - name: sglang
    names: [sglang, sgl]
    modules: [sglang, sgl_kernel, sglang_router]
    images: [sglang]
    launchers:
      - needs: sglang
        pattern: '\bsglang(?:_router)?\.(?:launch_server|bench_one_batch|bench_offline_throughput|bench_latency|compile_deep_gemm)\b|\bsglang serve\b'
    calls: [sgl.Engine, sglang.Engine, sgl.Runtime, Engine]
    logged: {needs: server_args=, pattern: 'server_args=ServerArgs\('}

  - name: vllm-ascend
    names: [vllm-ascend]
    modules: [vllm_ascend, vllm]
    dumps:
      - needs: vllm ascend version
        pattern: '^vLLM Ascend Version *+: *+v?(?P<version>\d[\w.+]*)'
    images: [vllm-ascend]

  - name: llama.cpp
    repos: [llama.cpp, ik_llama.cpp]
    names: [llama.cpp]
    modules: [ggml, llama, llama.cpp]
    # Releases are build numbers, tagged b1234.
    banners:
      - needs: '(build '
        pattern: 'version: \S++ \(build (?P<version>[1-9]\d{2,4})\b'
      - needs: ['version: ', 'build: ', 'build = ', 'build=']
        pattern: '\b(?:version: |build: |build ?= ?)b?(?P<version>[1-9]\d{2,4}) (?:\([0-9a-f]{6,12}\)|commit)'
      - needs: [build, fingerprint]
        pattern: '(?:build(?:_info)?|fingerprint)"? *+: *+"?b(?P<version>[1-9]\d{2,4})-[0-9a-f]{6}'
    mentions:
      - needs: [b1, b2, b3, b4, b5, b6, b7, b8, b9, build, version]
        pattern: '(?:(?<![\w.])b|\b(?i:build|version)(?: number)?:? #?)(?P<version>[1-9]\d{3}|1\d{4})(?![\w]|\.\d)'
    launchers:
      - needs: llama
        pattern: '\bllama-(?:server|cli|bench|run|completion|mtmd-cli|embedding|perplexity|quantize|imatrix)(?:\.exe)?"?(?= ++[-\\^`])|llama\.cpp:(?:server|full|light)[\w.-]*+'
    aliases:
      -m: --model
      -hf: --model
      -c: --ctx-size
      -b: --batch-size
      -ub: --ubatch-size
      -t: --threads
      -ngl: --n-gpu-layers
      --gpu-layers: --n-gpu-layers
      -fa: --flash-attn
      -ctk: --cache-type-k
      -ctv: --cache-type-v
      -np: --parallel
      -sm: --split-mode
      -ts: --tensor-split
      -ot: --override-tensor
      -md: --model-draft

  - name: nccl
    repos: [nccl, nccl-tests, rccl]
    names: [nccl, rccl, nvidia-nccl-cu12, nvidia-nccl-cu13, libnccl2]
    banners:
      - needs: [ccl version, using nccl==]
        pattern: '(?:[NR]CCL version :? ?|using nccl==)(?P<version>\d++\.\d++\.\d++)'

  - name: deep-ep
    repos: [deepep]
    names: [deep-ep, deepep]
    modules: [deep_ep]

  - name: flashinfer
    names: [flashinfer, flashinfer-python]
    modules: [flashinfer]

  - name: mooncake
    names: [mooncake, mooncake-transfer-engine]
    modules: [mooncake]

  - name: tensorrt-llm
    names: [tensorrt-llm, trt-llm, trtllm]
    modules: [tensorrt_llm]
    banners:
      - needs: llm version
        pattern: 'TensorRT[- ]LLM version: (?P<version>\d[\w.+]*)'
    images: [tensorrt-llm/release]
    launchers:
      - needs: trtllm-serve
        pattern: '\btrtllm-serve(?: serve)?\b'

  - name: lmdeploy
    names: [lmdeploy]
    modules: [lmdeploy]
    images: [lmdeploy]
    launchers:
      - needs: lmdeploy serve
        pattern: '\blmdeploy serve api_server\b'

  - name: torch
    repos: [pytorch]
    names: [torch, pytorch]
    modules: [torch, aten]
    library: true

# Other names for packages, as dumps spell them.
package_aliases:
  pytorch: torch
  pytorch-version: torch
  cuda-runtime-version: cuda
  cuda-driver-version: nvidia-driver
  nvidia-driver-version: nvidia-driver
  rocm-version: rocm
  vllm-version: vllm
  flashinfer-python: flashinfer
  sglang-kernel: sgl-kernel
  nvidia-nccl-cu12: nccl
  nvidia-nccl-cu13: nccl
