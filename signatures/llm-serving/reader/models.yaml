# Families of models, as their names start. A name is one of these with whatever is joined to it.
families: [llama, codellama, tinyllama, qwen, qwq, qvq, deepseek, kimi, minimax, glm, chatglm, mistral, mixtral,
  ministral, magistral, devstral, pixtral, codestral, voxtral, gemma, paligemma, medgemma, phi, gpt-oss, gpt2, gpt-j,
  llava, internvl, internlm, intern-s, minicpm, baichuan, falcon, granite, nemotron, olmo, molmo, hunyuan, ernie,
  exaone, jamba, mamba, whisper, bge, starcoder, command-r, dbrx, grok, vicuna, yi-, opt-, step-, step3, seed-oss,
  longcat, mimo, smollm, lfm, janus, idefics]
# Names that start like a model's and are none.
others: '(?i)llama[._-]?(?:cpp|server|cli|bench|run|index|factory|swap|quantize|model|context|new|init|kv|decode|b\d)|deepseek-ai$|mistral(?:ai|[-_]common)$|qwenlm$|minimaxai$|.*\.(?:py|cpp|h|jinja)$|opt-(?:in|out|level)|step-by|phi[a-z]|grok[a-z]|mimo[a-z]'
# In logs and code, a model's name is looked for only on lines that hold one of these.
in_logs: ['model=', 'model_path', 'model =', '"model"', "'model'", 'load model', 'loading model', 'general.name']
