# Failures that print no error, known by how people describe them.
signatures:
  - id: garbled-output
    name: Garbled output
    match:
      - '\b(garbled|gibberish|gibberi[sc]|nonsensical|mojibake)\b|乱码|胡言乱语'
      - '\b(garbage|nonsense|junk|corrupt(ed)?|incoherent|abnormal|meaningless|unintelligible|unreadable|scrambled) (outputs?|text|tokens|responses?|repl(y|ies)|completions?|characters|generations?|answers?)\b'
      - '\b(outputs?|responses?|repl(y|ies)|answers?|completions?|text|generates?|generating|produces?|producing|returns?|emits?|spits out) (is |are |looks? |becomes? |turns? (in)?to |comes? (back|out) (as )?|full of |with |only |all |complete(ly)? |pure |just )*(garbage(?! collect)|nonsense|junk|incoherent|unintelligible|meaningless|word salad|random (characters|symbols|tokens|words))\b'
      - '\b(outputs?|responses?|repl(y|ies)|answers?|completions?) (is|are|looks?|becomes?|gets?) (corrupted|abnormal|scrambled|unreadable)\b'
      - '\b(outputs?|responses?|generates?|returns?)\b.{0,30}(!!!!!|exclamation (marks|points))'
    unless: '\b(no|not|without) (\w+ )?(garbled|gibberish|garbage)'
    where: [title, prose]
    when: {kind: [bug, question]}
    role: symptom
    ask: sample-output
    examples:
      - 'The model answers with gibberish.'
      - 'After a few tokens the reply turns into garbage.'
      - '输出全是乱码'
      - {title: 'Replies are corrupted with a quantized cache', repo: vllm-project/vllm}
      - {title: 'Qwen with a quantized cache', body: 'It produces nonsense. Without the flag it is fine.'}
      - {title: '[Bug] Garbage output after the upgrade', repo: sgl-project/sglang}
    counterexamples:
      - 'The garbage collector pauses the server.'
      - 'The downloaded shard is corrupted.'
      - 'The text is not garbled, only short.'

  - id: output-degrades
    name: Output degrades or repeats as it goes on
    match:
      - '\b(outputs?|responses?|generations?|answers?|text)\b.{0,70}\b(degrades|degenerates?|deteriorates?|falls apart)\b'
      - '\b(repetitive|looping|degenerate) (outputs?|responses?|text|generations?|tokens)\b'
      - '\b(endless|infinite)(ly)? (repetitions?|repeat\w*)|\brepeat(s|ing)? (itself|the same (word|token|sentence|phrase))'
      - '重复输出|复读|一直重复'
    unless: '\b(throughput|latency|performance|speed|log|message)\b'
    where: [title, prose]
    when: {kind: [bug, question]}
    role: symptom
    ask: sample-output
    examples: ['After a few hundred tokens the answer degenerates.', 'The model keeps repeating the same sentence.']
    counterexamples: 'Output throughput degrades under load.'

  - id: generation-does-not-stop
    name: Generation does not stop
    match:
      - "\\b(generation|model|output|response)s? (does not|doesn't|won't|will not|never|cannot|can't) (stop|end)s?\\b"
      - "\\b(endless|infinite|non-?stop) (generation|output)|(not|n't|never) stops? generating|停不下来"
    where: [title, prose]
    when: {kind: [bug, question]}
    role: symptom
    ask: request
    examples: 'The model never stops, and runs to max_tokens.'
    counterexamples: 'The container does not stop on SIGTERM.'

  - id: empty-output
    name: Empty output
    match: '\b(empty|blank) (outputs?|responses?|content|completions?|generations?)\b|\b(output|response|content)s? (is|are) (always )?(empty|null)\b|输出为空'
    where: title
    role: symptom
    ask: request
    examples: 'Empty response from the chat endpoint'
    counterexamples: 'Empty prompt crashes the server'

  - id: accuracy-drop
    name: Lower accuracy than expected
    match:
      - '\b(accuracy|precision|quality) (issues?|problems?|drops?|degrad\w+|regression|loss|gap|is (very |too )?(low|poor|bad))'
      - '\b(low|lower|poor|bad|degraded|zero) (\w+ )?accuracy|精度(问题|下降|异常)'
    where: title
    role: symptom
    examples: 'Accuracy drop on GSM8K with expert parallelism'
    counterexamples: 'Add an accuracy test'

  - id: differs-from-reference
    name: Output differs from the reference implementation
    match: '\b(differ\w*|inconsisten\w+|mismatch\w*|discrepanc\w+)\b.{0,70}\b(hugging ?face|HF|transformers)\b'
    unless: '\bversions?\b|Error'
    where: title
    role: symptom
    examples: 'Embeddings differ from those of Transformers'
    counterexamples: 'Mismatch in the pinned transformers version'

  - id: nondeterministic-output
    name: Output differs between runs
    match:
      - '\b(non-?deterministic|not deterministic|not reproducible|inconsistent|different) (\w+ )?(outputs?|results?|responses?|answers?)\b.{0,60}\b(temp(erature)?\W{0,4}(of |is )?0(?!\.\d*[1-9])|same seed|greedy)'
      - '\b(outputs?|results?|responses?) (is|are) (non-?|not )deterministic|\bnon-?deterministic (outputs?|results?|generation)'
    where: title
    role: symptom
    advice_for:
      sglang:
        advice: >-
          Small differences are expected even at temperature 0, because batching and the prefix cache change
          which kernels run. To rule that out, send one request at a time with `--disable-radix-cache`.
        source: https://github.com/sgl-project/sglang/blob/1268befd4106/docs/references/faq.md
        tried: 'disable[-_]radix[-_]cache|references/faq'
    examples: 'Different answers to one prompt at temperature=0'
    counterexamples: 'Different results with temperature=0.7'

  - id: tool-call-not-returned
    name: Tool call missing or malformed in the response
    match:
      - "\\b(tool|function)[ _-]?call(s|ing)?\\b.{0,50}\\b(not (being )?(work|pars|return|detect|extract)|n't work|fails?\\b|broken|empty|malformed|missing|dropped|truncated|leak|invalid JSON)"
      - '\b(broken|malformed|missing|empty|invalid|incorrect|fail\w* to parse) (\w+ )?(tool|function)[ _-]?call'
    where: title
    role: symptom
    labels: tool-calling
    ask: request
    examples: 'Tool calls are not parsed when streaming'
    counterexamples: 'How to enable tool calling'

  - id: reasoning-not-separated
    name: Reasoning not separated from the answer
    match: '(reasoning[_ ]content|</?think>).{0,50}\b(empty|null|none|missing|leak\w*|not (parsed|separated|returned))\b|\b(missing|empty|no) .?(reasoning[_ ]content|</?think>)'
    where: title
    role: symptom
    ask: request
    examples: 'reasoning_content is null when streaming'

  - id: schema-not-followed
    name: Output does not follow the schema
    match: "(structured outputs?|guided[_ ](json|decoding|choice|regex)|json[_ ]schema|response_format|constrained decoding).{0,50}\\b(not (work|enforc|respect|follow|appl)|n't work|ignored|invalid JSON|broken)"
    where: title
    role: symptom
    labels: structured-output
    ask: request
    examples: 'response_format is ignored with a reasoning model'

  - id: low-acceptance-rate
    name: Few speculative tokens accepted
    match: '\b(low|poor|zero|0%) (\w+ )?accept(ance)? (rate|length)|\baccept(ance)? (rate|length).{0,30}(\blow\b|drop|\bzero\b|\b0%|collaps)'
    where: title
    role: symptom
    labels: speculative-decoding
    examples: 'Very low acceptance rate with the draft model'

  - id: hang
    name: Hang
    match: '\b(hangs?|hanging|hung|stuck|deadlock(s|ed)?|freez(es|ing)|unresponsive)\b|卡住|卡死'
    unless: '\bstuck (at|on|with) (v?\d|version|an? old)|stuck in an? \w* ?loop'
    where: title
    role: symptom
    labels: hang
    ask: stack-dump
    examples: 'Server hangs after loading the weights'
    counterexamples: ['Change the default port', 'Stuck on version 0.4 because of a pin']

  - id: stops-responding
    name: Server stops making progress
    match:
      - '\b(server|service|engine|process|workers?|requests?|program|script|inference|it) (just |will |then |always |would |is |are )?(hangs?|hanging|hung|freezes|deadlocks|(gets?|got) stuck)\b'
      - '\b(hangs?|stuck|blocks) (forever|indefinitely)|卡住不动|一直卡'
    unless: "\\b(not|n't|never|no longer) (hang|get stuck)"
    where: prose
    when: {kind: [bug, question]}
    role: symptom
    labels: hang
    ask: stack-dump
    examples: 'After an hour the server hangs with the GPUs at full load.'
    counterexamples: 'I am stuck and would like a hint.'

  - id: memory-grows
    name: Memory leak
    match: '\b(memory|RAM|VRAM) leak|\b(memory|RAM|VRAM)( usage| use| consumption)? (keeps|continu\w+( to)?) (grow|increas|ris)|内存泄[漏露]|显存泄[漏露]'
    unless: 'leak detected'
    where: title
    role: symptom
    examples: 'Host memory keeps growing under load'
    counterexamples: 'token_to_kv_pool_allocator memory leak detected'

  - id: reported-out-of-memory
    name: Out of memory
    match: '\bOOMs?\b|\bout[ -]of[ -]memory\b|显存不足|爆显存'
    unless: '(Decode|Prefill) (out of memory|OOM)|\?|？|吗|possibility'
    where: title
    role: symptom
    labels: oom
    examples: 'OOM with long prompts'
    counterexamples: 'No room for the second model'
