# Tokenizers and chat templates.
signatures:
  - id: chat-template-missing
    name: Model has no chat template
    match: 'default chat template is no longer allowed|tokenizer\.chat_template is not set|does not have a chat template'
    advice: Base models often ship without a chat template. Use the instruct version, or supply a template.
    source: https://github.com/sgl-project/sglang/issues/3385
    tried: '--chat-template|chat_template ?=|\w-(instruct|chat|it)\b'
    examples: 'ValueError: Cannot use chat template functions because tokenizer.chat_template is not set'
    counterexamples: 'Using default HuggingFace chat template with detected content format: string'

  - id: chat-template-not-found
    name: Chat template file not found
    match: 'is not a built-in template name|supplied chat template .{0,160}(looks like a file path|appears path-like)'
    examples: 'RuntimeError: Chat template example.jinja is not a built-in template name or a valid chat template file path.'

  - id: chat-template-rejects-messages
    name: Chat template rejected the messages
    match:
      - 'System role not supported|roles must alternate|System message must be at the beginning'
      - 'No user query found in messages|Expected last role User or Tool|Unexpected (message )?role'
    unless: 'raise_exception'
    examples: 'jinja2.exceptions.TemplateError: System role not supported'
    counterexamples: "{{ raise_exception('System role not supported') }}"

  - id: chat-template-error
    name: Chat template failed to render
    match: 'jinja2\.exceptions\.|Can only get item pairs from a mapping|Failed to (apply|parse) (the )?chat template'
    where: [errors, title]
    role: family
    examples: "jinja2.exceptions.UndefinedError: 'dict object' has no attribute 'content'"

  - id: tokenizer-load-failed
    name: Tokenizer could not be loaded
    match:
      - "(Failed to|Can't|Unable to) load (the )?(tokenizer|vocabulary)|Tokenizer class \\S+ does not exist"
      - "did not match any variant of untagged enum|Couldn't instantiate the backend tokenizer"
      - 'BPE pre-tokenizer was not recognized|unknown pre-tokenizer type'
    examples: 'Exception: data did not match any variant of untagged enum ModelWrapper at line 9 column 3'

  - id: tokenizer-attribute-missing
    name: Tokenizer lacks something that the engine uses
    match: "Tokenizers?(Fast|Backend)?'? (object )?has no attribute"
    examples: "AttributeError: 'ExampleTokenizer' object has no attribute 'vocab'"
    counterexamples: "AttributeError: 'TokenizerManager' object has no attribute 'loop'"

  - id: token-out-of-vocabulary
    name: Token id outside the vocabulary
    match:
      - 'Token id \d+ is out of vocabulary|out-of-vocab(ulary)? token id|piece id is out of range'
      - "out of range integral type conversion|argument '(tokens|ids)': 'NoneType'"
    examples: 'OverflowError: out of range integral type conversion attempted'

  - id: tokenizer-shared-between-threads
    name: Tokenizer used by two threads at once
    match: 'RuntimeError: Already borrowed'
    examples: 'RuntimeError: Already borrowed'

  - id: harmony-vocabulary
    name: Harmony vocabulary could not be downloaded
    match: 'error downloading or loading vocab file'
    advice: >-
      The vocabulary is fetched from `openaipublic.blob.core.windows.net`. Without access to it, point
      `TIKTOKEN_ENCODINGS_BASE` at a folder that holds a copy.
    source: https://github.com/openai/harmony/blob/main/src/tiktoken_ext/public_encodings.rs
    examples: 'openai_harmony.HarmonyError: error downloading or loading vocab file'

  - id: harmony-parse-error
    name: Output does not follow the Harmony format
    match: 'HarmonyError|unexpected tokens remaining in message header|while expecting start token'
    role: family
    examples: 'openai_harmony.HarmonyError: Unexpected token 12 while expecting start token 200006'
