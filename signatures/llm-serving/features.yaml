# Tool calling, structured output, speculative decoding, LoRA and multimodal input.
signatures:
  - id: tool-calling-not-enabled
    name: Tool calling not enabled on the server
    match: 'tool choice requires --enable-auto-tool-choice|requires --tool-call-parser|tools param requires --jinja'
    labels: tool-calling
    examples: '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'
    counterexamples: '"auto" tool choice has been enabled'

  - id: parser-unknown
    name: Tool or reasoning parser unknown to this version
    match:
      - 'invalid (tool call|reasoning) parser|(Tool|Reasoning) parser \S+ not found|Unsupported tool_call_parser'
      - '--(tool-call|reasoning)-parser: invalid choice'
    examples: "KeyError: 'invalid tool call parser: example (chose from { hermes })'"

  - id: parser-tokens-missing
    name: Parser does not fit this model's tokenizer
    match: 'parser could not locate .{0,50}tokens? in the tokenizer'
    examples: 'RuntimeError: Hermes 2 Pro Tool parser could not locate tool call start/end tokens in the tokenizer!'

  - id: tool-call-parse-failed
    name: Tool call could not be parsed
    match:
      - 'Error in extracting tool call|Error trying to handle streaming tool call|Failed to parse (fc|tool call)'
      - 'Error in (parse_streaming_increment|detect_and_parse)|Tool call parsing error|Invalid diff: now finding less tool'
    labels: tool-calling
    ask: request
    examples: 'Error in extracting tool call from response.'

  - id: schema-unsupported
    name: Schema or grammar not accepted
    match:
      - 'features not supported by xgrammar|Failed to transform .{0,20} into a grammar|Invalid (JSON )?grammar specification'
      - 'EBNF (parse|parser|lexer) error|Regex parsing error|json_schema_converter\.cc|Grammar error: '
      - 'Skip invalid (json_schema|regex|ebnf)|Regex uses unsupported feature|failed to parse grammar'
    labels: structured-output
    examples: 'ValueError: The provided JSON schema contains features not supported by xgrammar.'

  - id: grammar-rejected-token
    name: Generated token does not fit the grammar
    match:
      - "Failed to advance FSM|grammar rejected tokens|grammar_matcher\\.cc|doesn't satisfy the grammar"
      - 'Unexpected empty grammar stack|Tokens not accepted: '
    labels: structured-output
    examples: 'Failed to advance FSM for request chatcmpl-7 for tokens 42.'

  - id: speculative-unsupported
    name: Speculative decoding not supported in this configuration
    match:
      - '(speculative decoding|eagle3?|\bMTP) (is |does )(not|only) (yet |currently )?(support|compatible)'
      - 'not (yet )?(supported|compatible) with speculative decoding|Unsupported speculative method'
      - 'does not (support|implement) (EAGLE3|set_eagle3_layers)|draft model should have the same vocabulary'
    where: errors
    labels: speculative-decoding
    examples: "NotImplementedError: Unsupported speculative method: 'example'"

  - id: lora-unsupported
    name: Adapter or model not supported for LoRA
    match:
      - 'does not support LoRA|expected target modules in|is unsupported LoRA weight'
      - 'only supports modules_to_save being None|does not yet support DoRA'
    where: [log, title]
    labels: lora
    examples: 'ValueError: ExampleForCausalLM does not support LoRA yet.'

  - id: lora-limit
    name: LoRA adapter exceeds the server's limits
    match: 'is greater than max_lora_rank|greater than the number of GPU (LoRA|model) slots|incompatible with the current LoRA memory pool'
    labels: lora
    examples: 'ValueError: LoRA rank 64 is greater than max_lora_rank 16.'

  - id: multimodal-placeholder-mismatch
    name: Media does not match its placeholders in the prompt
    match:
      - 'Attempted to assign .{0,200}tokens to \d+ placeholders|Expected there to be \d+ (prompt|\w+ items)'
      - 'Insufficient multimodal embedding length|features and \w+ tokens do not match|Failed to apply prompt replacement'
      - 'Mismatch in .\w+. token count|Number of tokens in multimodal embedding does not match'
    labels: multimodal
    examples: 'ValueError: Attempted to assign 1 x 256 = 256 multimodal tokens to 255 placeholders'

  - id: multimodal-limit
    name: More media than the server allows
    match:
      - 'At most \d+ \w+\(s\) may be provided|exceeds the pre-allocated encoder cache|more than the encoder cache size'
      - '(image|video|audio) count \d+ exceeds limit|Only support one image'
    labels: multimodal
    examples: 'ValueError: At most 1 image(s) may be provided in one prompt.'

  - id: model-not-multimodal
    name: Media sent to a model served as text only
    match: 'is not a multimodal model|only supported for multimodal models|image input is not supported'
    where: [log, title]
    examples: 'ValueError: example/model is not a multimodal model'

  - id: multimodal-processor-failed
    name: Multimodal processor failed
    match:
      - 'Failed to apply \w+Processor on|Unrecognized (image|video) processor|Unrecognized processing class'
      - "Can't load (image|video) processor|size must contain 'shortest_edge'|Expected a cached item for mm_hash"
      - 'Encoder cache miss for'
    labels: multimodal
    examples: "RuntimeError: Failed to apply ExampleProcessor on data={'text': 'a'}"

  - id: media-unreadable
    name: Image, audio or video could not be read
    match:
      - 'cannot identify image file|image file is truncated|Error while loading (image|video|audio|data)'
      - 'Cannot load local files without|Could not open video stream|Format not recognised|Invalid or unsupported audio'
    labels: multimodal
    examples: 'PIL.UnidentifiedImageError: cannot identify image file'
