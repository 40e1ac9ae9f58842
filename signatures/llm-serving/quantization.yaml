# Quantized weights and KV caches.
signatures:
  - id: quantized-shard-misaligned
    name: Quantization blocks do not fit this parallel size
    match:
      - 'is not divisible by (weight quantization block|min_thread_[nk]|group_size|tile_[nk]_size)'
      - 'size is not aligned with the quantized weight shape|For quantized MoE models, please make sure'
      - 'Invalid thread config: thread_|Intermediate size padding for w1'
    labels: quantization
    advice: Each GPU's share of a weight must hold whole quantization blocks. If the model is split across GPUs, try a smaller tensor parallel size.
    source: https://github.com/sgl-project/sglang/issues/3575
    tried: '\b(tp|tensor[-_ ]parallel\S*)\W{1,3}(1\b|\d+.{0,30}\b(works|fine|ok)\b)'
    examples: 'ValueError: Weight output_partition_size = 192 is not divisible by weight quantization block_n = 128.'

  - id: quantization-unknown
    name: Quantization format not supported
    match:
      - 'Unknown quantization method|quantization is currently not supported in|No compressed-tensors compatible scheme'
      - 'Unsupported (FusedMoe scheme|quantization (config|method|scheme))|only per-tensor scales for weights'
      - 'does not support (BitsAndBytes|\w+) quantization|Failed to find a kernel that can implement'
    labels: quantization
    examples: 'ValueError: Unknown quantization method: example. Must be one of [awq, fp8].'

  - id: quantization-conflict
    name: Quantization flag does not match the checkpoint
    match: 'does not match the quantization method specified|Cannot find the config file for (awq|gptq|modelopt|bitsandbytes)'
    labels: quantization
    examples: 'ValueError: Cannot find the config file for awq'

  - id: quantization-mixed-layers
    name: Checkpoint's quantization config does not fit its layers
    match: 'some but not all shards of|Unable to find matching target for|Found a different quantization schemes'
    labels: quantization
    examples: 'ValueError: Detected some but not all shards of model.layers.0.self_attn.qkv_proj are quantized.'

  - id: quantization-dtype
    name: Data type not supported by this quantization
    match: 'is not supported for quantization method'
    labels: quantization
    examples: 'ValueError: torch.bfloat16 is not supported for quantization method gptq.'

  - id: quantization-needs-newer-gpu
    name: Quantization not supported on this GPU
    match:
      - 'is not supported for the current GPU|Current platform does not support \w+ quantization'
      - '_scaled_mm is only supported on'
    labels: quantization
    examples: 'ValueError: The quantization method fp8 is not supported for the current GPU. Minimum capability: 80.'

  - id: fp8-unsupported-by-gpu
    name: FP8 not supported on this GPU
    match: 'fp8e4(nv|b8|b15)( data type is)? not supported|Unsupported conversion from .f8E4M3|f8e4m3nv is only supported'
    labels: quantization
    examples: 'ValueError("type fp8e4nv not supported in this architecture.")'

  - id: kv-cache-dtype-unsupported
    name: KV cache data type not supported here
    match:
      - '(Unsupported|Invalid) (data type of )?kv[ _-]cache([ _-]dtype)?|kv[ _-]cache[ _-]dtype\W.{0,40}not supported'
      - '(FP8|fp8_e\w+) kv[ _-]cache (is )?not (yet )?supported|does not support (FP8|quantized) kv[ _-]cache'
    where: errors
    labels: quantization
    examples: 'NotImplementedError: FlashAttention does not support fp8 kv-cache on this device.'

  - id: gguf-unsupported
    name: GGUF model not supported
    match:
      - 'GGUF model with architecture \S+ is not supported|Unknown gguf model_type|Failed to map GGUF parameters'
      - 'ValueError: Architecture \w+ not supported'
    examples: 'ValueError: GGUF model with architecture example is not supported yet.'
