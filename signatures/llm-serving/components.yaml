# Exceptions with no telling message, known by the component that raised them. Frames are searched
# one a line, the innermost first, so \A.* means the innermost and \A(.*\n)?.* one of the first two.
signatures:
  - id: tool-parser-error
    name: Error in the tool call parser
    <<: &raised_inside
      match: 'Error|Exception'
      # These surface wherever the program happens to be, so their frames blame nothing.
      unless: 'out of memory|(CUDA|HIP|NCCL|Triton) error|ImportError|ModuleNotFoundError|module \S+ has no|sqlite3'
      where: errors
      role: family
    when: {frames: '\A(.*\n){0,3}.*(tool_parsers?[/.]|/function_call[/_])'}
    labels: tool-calling
    ask: request
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/tool_parsers/example.py", line 9, in extract_tool_calls
          KeyError: 'arguments'

  - id: structured-output-error
    name: Error in structured output
    <<: *raised_inside
    when: {frames: '\A(.*\n)?.*(xgrammar/|outlines(_core)?/|llguidance/|interegular/|/structured_output/|/guided_decoding/|/constrained/)'}
    labels: structured-output
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/v1/structured_output/backend.py", line 9, in fill_bitmask
          IndexError: list index out of range

  - id: speculative-error
    name: Error in speculative decoding
    <<: *raised_inside
    when: {frames: '\A.*(/speculative/|/spec_decode/|rejection_sampler|_(eagle3?|mtp|nextn)\.py)'}
    labels: speculative-decoding
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/sglang/srt/speculative/eagle_utils.py", line 9, in verify
          IndexError: list index out of range

  - id: lora-error
    name: Error in the LoRA code
    <<: *raised_inside
    when: {frames: '\A(.*\n)?.*/lora/'}
    labels: lora
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/lora/layers.py", line 9, in set_lora
          IndexError: too many indices for tensor of dimension 1

  - id: multimodal-error
    name: Error in multimodal processing
    <<: *raised_inside
    when: {frames: '\A(.*\n)?.*(/multimodal(_processors)?/|/mm_utils\.py|image_process|video_process|/processing_\w+\.py)'}
    labels: multimodal
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/multimodal/parse.py", line 9, in get_image_size
          TypeError: object of type 'NoneType' has no len()

  - id: weight-loading-error
    name: Error while loading weights
    <<: *raised_inside
    when: {frames: '\A(.*\n)?.*:(_?load_\w*weights?\w*|\w*weight_loader\w*|_load_w(13|2)|process_weights_after_loading)$'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/model_executor/models/example.py", line 9, in load_weights
          ValueError: not enough values to unpack (expected 3, got 2)

  - id: quantization-error
    name: Error in the quantization code
    <<: *raised_inside
    when: {frames: '\A((.*/)?(torch/|vllm/_custom_ops).*\n){0,3}.*(/quantization/|bitsandbytes|torchao/|compressed_tensors/)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/model_executor/layers/quantization/fp8.py", line 9, in apply
          AttributeError: 'Linear' object has no attribute 'weight_scale'

  - id: kv-connector-error
    name: Error in the KV transfer code
    <<: *raised_inside
    when: {frames: '\A.*(/disaggregation/|/kv_transfer/|mooncake_\w*connector)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/distributed/kv_transfer/kv_connector/base.py", line 9, in get_finished
          KeyError: 'request-7'

  - id: prefix-cache-error
    name: Error in the prefix or KV cache bookkeeping
    <<: *raised_inside
    when: {frames: '\A.*(/mem_cache/|radix_cache|cache_controller|/core/(block|\w*kv_cache))'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/sglang/srt/mem_cache/radix_cache.py", line 9, in evict
          KeyError: 7

  - id: aiter-failure
    name: Failure in an AITER kernel
    <<: *raised_inside
    when: {frames: '\A(.*\n){0,2}(.*/)?aiter/'}
    labels: rocm
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/aiter/fused_moe.py", line 9, in fused_moe
          RuntimeError: no tuned configuration

  - id: flashinfer-failure
    name: Failure in a FlashInfer kernel
    <<: *raised_inside
    when: {frames: '\A((.*/)?(torch|tvm_ffi)/.*\n){0,3}(.*/)?flashinfer/'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/flashinfer/decode.py", line 9, in plan
          ValueError: The batch size should be fixed in cudagraph mode

  - id: flash-attention-failure
    name: Failure in a FlashAttention or FlashMLA kernel
    <<: *raised_inside
    when: {frames: '\A((.*/)?torch/.*\n){0,3}.*(flash_attn(_interface\.py|\.py:flash_attn|/)|flash_?mla(_interface\.py|/))'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/flash_attn/flash_attn_interface.py", line 9, in flash_attn_varlen_func
          RuntimeError: cu_seqlens_q must have dtype int32

  - id: attention-backend-error
    name: Error in an attention back end
    <<: *raised_inside
    when: {frames: '\A.*(/attention/(backends/|\w+_backend\.py|nsa/|ops/))'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/v1/attention/backends/triton_attn.py", line 9, in build
          IndexError: list index out of range

  - id: moe-layer-error
    name: Error in a MoE layer
    <<: *raised_inside
    when: {frames: '\A.*/layers/(fused_)?moe/'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/sglang/srt/layers/moe/topk.py", line 9, in select_experts
          AssertionError: Number of tokens mismatch

  - id: compiled-code-error
    name: Error inside torch.compile
    <<: *raised_inside
    when: {frames: '\A.*(torch/_(dynamo|inductor|functorch)/|torch/fx/|vllm/compilation/)'}
    labels: torch-compile
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/torch/_inductor/scheduler.py", line 9, in fuse
          KeyError: 'buf7'

  - id: tokenizer-error
    name: Error in the tokenizer
    <<: *raised_inside
    when: {frames: '\A.*(/tokenization_\w+\.py|/tokenizers/|/detokenizer(_utils)?\.py|mistral_common/|tiktoken/)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/transformers/tokenization_utils_fast.py", line 9, in _batch_encode_plus
          TypeError: TextEncodeInput must be Union[TextInputSequence, Tuple[InputSequence, InputSequence]]

  - id: remote-code-error
    name: Error in the model's own code
    <<: *raised_inside
    when: {frames: '\A.*(transformers_modules/|^modeling_\w+\.py)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/home/me/.cache/huggingface/modules/transformers_modules/example/modeling_example.py", line 9, in forward
          IndexError: tuple index out of range

  - id: reasoning-parser-error
    name: Error in the reasoning parser
    <<: *raised_inside
    when: {frames: '\A.*reasoning_parser'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/reasoning/example_reasoning_parser.py", line 9, in extract_reasoning
          ValueError: substring not found

  - id: sampler-error
    name: Error in sampling or log probabilities
    <<: *raised_inside
    when: {frames: '\A.*(/sampler\.py|/sample/|/sampling/|logits_processor|logprobs?\w*\.py)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/sglang/srt/layers/sampler.py", line 9, in forward
          IndexError: tuple index out of range

  - id: linear-attention-error
    name: Error in a Mamba or linear attention layer
    <<: *raised_inside
    when: {frames: '\A.*(/mamba/|/fla/|mamba_utils|gdn_\w+\.py)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/vllm/model_executor/layers/mamba/ops/causal_conv1d.py", line 9, in causal_conv1d_update
          AssertionError: too few cache lines

  - id: expert-balancing-error
    name: Error in expert load balancing
    <<: *raised_inside
    when: {frames: '\A(.*\n)?.*(/eplb/|/elastic_ep/)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/sglang/srt/eplb/expert_location.py", line 9, in init_by_eplb
          IndexError: list index out of range

  - id: dp-attention-error
    name: Error in data-parallel attention
    <<: *raised_inside
    when: {frames: '\A.*/(dp_attention|dp_utils)\.py'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/sglang/srt/layers/dp_attention.py", line 9, in get_dp_local_info
          TypeError: 'NoneType' object is not iterable

  - id: graph-runner-error
    name: Error in the CUDA graph runner
    <<: *raised_inside
    when: {frames: '\A.*(cuda_graph_runner|cudagraph_\w+)\.py'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/sglang/srt/model_executor/cuda_graph_runner.py", line 9, in replay_prepare
          AttributeError: 'NoneType' object has no attribute 'shape'

  - id: profiler-error
    name: Error in the profiler
    <<: *raised_inside
    when: {frames: '\A.*(/profiler\.py|/profiler/|:(start|stop)_profile$)'}
    examples:
      - body: |
          Traceback (most recent call last):
            File "/venv/site-packages/torch/autograd/profiler.py", line 9, in __exit__
          RuntimeError: Can't disable Kineto profiler when it's not running
