# The topics of serving language models. docs/teach.md explains the keys.
topics:
  # Hardware. NVIDIA as such is no topic, since nearly every report has it.
  rocm:
    names: [amd, amd gpu]
    words: 'rocm[\d.]*|amd(?! (?:cpu|epyc|ryzen))|mi[ -]?[1-4]\d[058][xa]?|radeon|gfx\d{3,4}a?|aiter|hip(?:blas\w*)?|7900 ?xtx?'
    hardware: amd
  ascend:
    names: [npu, ascend npu]
    words: 'ascend|npus?|910b\d?|昇腾'
    hardware: ascend
  tpu: {words: 'tpus?|torch.xla|pallas', hardware: tpu}
  intel:
    names: [intel gpu, xpu]
    words: 'intel(?! xeon)|xpu|gaudi\d?|hpu|ipex'
    hardware: intel
  cpu:
    names: [x86 cpu, cpu backend]
    words: '^cpu$|cpu[ -](?:backend|only|inference|build|version|mode|docker|image)|(?:on|for) (?:the |a )?cpus?(?! (?:memory|offload))|device.cpu|avx(?:2|512)?'
    paths: 'cpu_(?:worker|model_runner)'
    hints: {hardware: cpu, words: 'cpus?'}
  neuron: {names: [aws neuron], words: 'neuronx?|inferentia\d?|trainium|inf2', paths: 'neuron'}
  blackwell:
    words: 'blackwell|g?b[23]00|sm_?1[02]0a?|(?:rtx ?)?50[6-9]0|rtx pro 6000'
    errors: 'sm_?1[02]0a?'
    hints: {gpu: 'g?b[23]00|rtx 50\d0|rtx pro', errors: 'no kernel image|compute capability'}

  # Models. People try anything with them, so launching one says little. A distilled model has another family's architecture.
  deepseek:
    words: 'deep[ -]?seek(?![\w. -]{0,6}(?:distill|qwen|llama|janus|[ :-]\d\d?b\b)|-ai)\w{0,4}|ds[ -]?(?:v[23]|r1)|(?<![\w-])r1(?![\w-]| distill)'
    hints:
      models: 'deepseek[-_]?(?:v[23]|r1)(?!.*(?:distill|qwen|llama|-\d\d?b\b))'
      paths: 'deepseek|models|layers|moe'
      words: 'mla|moe|deep_?(?:ep|gemm)|experts?|eplb'
  llama: {words: 'llama ?-?\d[\d.]*|llama(?![._ -]?(?:cpp|index|factory))', paths: 'mllama4?|llama4'}
  qwen: {words: 'qwen[\d.]*(?:vl|moe)?|qwq'}
  gpt-oss: {words: 'gpt.?oss', paths: gpt_oss, hints: {models: gpt-oss}}
  mistral: {words: 'mi[sx]tral', paths: 'mi[sx]tral'}
  gemma: {words: 'gemma[\d.]*n?', paths: 'gemma\d?'}

  # Features
  lora:
    words: '(?:multi|q)?loras?'
    flags: '--lora-(?:paths?|modules)|--enable-lora'
    errors: 'lora\w*'
    paths: 'lora|punica'
  quantization:
    names: [quant, quantisation]
    words: 'quant(?:i[sz](?:ation|ed?|ing)|s)?|awq\w*|gptq\w*|gguf|bitsandbytes|bnb|marlin|w[48]a(?:4|8|16)|int[48]|(?:nv|mx)?fp[48]|torchao|compressed.tensors|modelopt|[48].?bits?|量化'
    errors: 'quanti[sz]\w+|awq|gptq|marlin|bitsandbytes|gguf|weight_scale\w*|qweight'
    paths: 'quantization|torchao|bitsandbytes'
  speculative-decoding:
    names: [spec decode, spec decoding, speculative]
    words: 'speculative|spec[ _-]?dec(?:ode|oding)?|eagle[ -]?[23]?|medusa|mtp|nextn|draft model|multi.token prediction'
    flags: '--speculative-(?:algorithm|config|model)'
    paths: 'speculative|spec_decode|eagle'
  tool-calling:
    names: [function calling, tool call, tool use]
    words: '(?:tool|function)[ _-]?call(?:s|ing)?|tool[ _-](?:choice|use|parsers?)|工具调用'
    errors: 'tool[ _]calls?|tool[ _]choice'
    paths: 'tool_parsers?|function_call'
    hints: {flags: '--tool-call-parser|--enable-auto-tool-choice'}
  structured-output:
    names: [structured outputs, guided decoding, constrained decoding]
    words: 'structured?[ _-](?:outputs?|generation)|guided[ _-]?(?:decod\w+|json|choice|regex|grammar|generation)|constrained (?:decoding|generation)|xgrammar|outlines|llguidance|json[ _-](?:schema|mode|object)|response_format|lm.format.enforcer|ebnf'
    errors: 'xgrammar|outlines|guided.decoding'
    paths: 'guided_decoding|structured_output|constrained'
    hints: {flags: '--guided-decoding-backend|--grammar-backend'}
  multimodal:
    names: [multi modality, vlm]
    words: 'multi.?modal(?:ity)?|vlms?|mllm|vision|(?:qwen[\d.]*|intern)?vl[\d.]*|llava\w*|pixtral|minicpm.?[vo]|paligemma\d?|mllama|janus|qwen2-audio|omni|whisper|(?:image|video|audio) (?:inputs?|tokens?|urls?|data|processor|inference)|multi(?:ple)?[ -]images?|image_(?:url|data)|多模态'
    errors: 'multi.?modal|image.tokens?|pixel_values|image_\w+'
    paths: 'multimodal|(?:image|mm)_(?:processors?|utils)'
    hints: {models: 'vl\d?|llava|vision|pixtral|internvl\d?|minicpm-?[vo]|omni', words: 'images?|videos?|audio'}
  disaggregation:
    names: [pd disaggregation, disaggregated serving, kv connector]
    words: 'disagg\w*|(?-i:PD|P/D)|kv.?(?:connector|transfer)|nixl|mooncake'
    flags: '--disaggregation-mode|--kv-transfer-config'
    paths: 'disaggregation|kv_transfer'
  hicache:
    names: [hierarchical cache]
    words: 'hi.?cache\w*|hierarchical.(?:kv.)?cach(?:e|ing)|hiradix\w*'
    flags: '--enable-hierarchical-cache'
    paths: 'hiradix'
  distributed:
    names: [multi node, multi gpu]
    words: 'multi(?:ple)?[ -]?(?:node|gpu)s?|distributed|nccl|(?:tensor|pipeline)[ _-]parallel\w*'
    hints: {flags: '--nnodes', errors: 'nccl|gloo'}
  ray:
    words: 'ray'
    errors: 'ray|placement group'
    hints: {flags: '--distributed-executor-backend=ray', paths: 'ray'}
  torch-compile:
    words: 'torch[ ._-]?compile|(?:torch.?)?(?:inductor|dynamo(?= (?:error|trac)))'
    errors: 'torch._(?:dynamo|inductor)|BackendCompilerFailed|InductorError'
    hints: {flags: '--enable-torch-compile|--compilation-config', paths: compilation}
  cuda-graph:
    names: [cuda graphs]
    words: 'cuda[ _-]?graphs?'
    errors: 'cuda.?graphs?|stream is capturing'
  tokenizer:
    names: [tokenization]
    words: '(?:de)?tokeni[sz](?:er|ation)(?![ _]?manager)'
  router:
    words: '(?<!moe )(?<!expert )router(?![ _]logits)'
    paths: 'sglang_router'
  ci-failure: {words: 'ci fail\w+|failing test'}
  v1: {words: '(?<![\w/.-])(?-i:V1)(?![\w/.-])|v1 engine|(?:vllm|in|on|with) v1(?![\w/.-])|vllm_use_v1=1|^v1$'}
  v0: {words: '(?<![\w/.-])(?-i:V0)(?![\w/.-])|v0 engine|^v0$'}
