# Finding, downloading and loading a model.
signatures:
  - id: architecture-unsupported
    name: Model architecture not supported by this version
    match:
      - 'Model architectures? .{0,120}(are not supported for now|is not supported (in-tree )?anymore)'
      - 'Unsupported architectures: |has no (vLLM|SGLang) implementation|is not a registered model in the Transformers'
      - 'unknown model architecture|Model \w+For\w+ is not supported|implementation of \S+ is not compatible with'
      - 'Architecture ''\w+'' not supported'
    examples: "ValueError: Model architectures ['ExampleForCausalLM'] are not supported for now."
    counterexamples: 'Resolved architecture: ExampleForCausalLM'

  - id: transformers-too-old
    name: Model type unknown to the installed Transformers
    match: 'Transformers does not recognize this architecture|checkpoint you are trying to load has model type'
    examples: 'ValueError: The checkpoint you are trying to load has model type `example` but Transformers does not recognize this architecture.'

  - id: transformers-config-clash
    name: Model config registered twice with Transformers
    match: 'is already used by a Transformers (config|model)'
    examples: "ValueError: 'example' is already used by a Transformers config, pick another name."

  - id: model-import-failed
    name: Model's code failed to import
    match: 'failed to be inspected'
    role: consequence
    advice_for:
      vllm:
        advice: >-
          vLLM could not import the model's module, usually for want of a dependency or because its binaries
          are out of date. The real error is earlier in the log.
        source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#model-failed-to-be-inspected
    examples: "ValueError: Model architectures ['ExampleForCausalLM'] failed to be inspected."

  - id: model-config-field-missing
    name: Model config lacks a field that the engine reads
    match: "'\\w*Config' object has no attribute|does not have .num_attention_heads. attribute"
    unless:
      - "'(Vllm|Model|Cache|Parallel|Scheduler|Speculative|Compilation|Load|Device|LoRA|Pooler)Config'"
      - "'(MultiModal|Decoding|Attention|KVTransfer|Observability)Config'"
      - '(AWQ|GPTQ|Marlin|Fp[48]|Int8|WNA16|Quant|CompressedTensors|BitsAndBytes|GGUF)\w*Config'
    examples: "AttributeError: 'ExampleConfig' object has no attribute 'hidden_size'"
    counterexamples:
      - "AttributeError: 'CacheConfig' object has no attribute 'size'"
      - "AttributeError: 'GPTQMarlinConfig' object has no attribute 'size'"

  - id: rope-config
    name: RoPE settings not understood
    match: 'rope_(scaling|parameters)\W.{0,20}(must|should)|Unknown RoPE scaling type|in rope_scaling$|conflicts between .rope_type|KeyError: .rope_'
    where: [errors, title]
    examples: 'ValueError: `rope_scaling` must be a dictionary with two fields'

  - id: model-config-unreadable
    name: Model config missing or not recognised
    match:
      - 'No supported config format|Could not detect config format|Unrecognized (model in|configuration class)'
      - 'config file at .{0,200} is not a valid JSON|Can.t load the configuration of|does not appear to have a file named'
      - 'Invalid type of HuggingFace config|StrictDataclass\w+ValidationError'
    where: [errors, title]
    examples: 'ValueError: Unrecognized model in /models/example. Should have a `model_type` key in its config.json'

  - id: model-not-found
    name: Model path or name not found
    match:
      - 'is not a local folder and is not a valid model identifier|RepositoryNotFoundError|Incorrect path_or_model_id'
      - 'Repo id must (be in the form|use alphanumeric)|Invalid repository ID or local directory'
    role: family
    examples: 'OSError: example is not a local folder and is not a valid model identifier'

  - id: model-path-missing
    name: Local model path not found
    match: "Repo id must be in the form .{0,60}: '[/~.]"
    advice: >-
      The path was taken for a name on the Hub, which happens when no such folder exists. In a container, give
      the path where the folder is mounted.
    source: https://github.com/huggingface/text-generation-inference/issues/888
    tried: '(path|folder|directory) (does )?exists?\b|\s(-v|--volume)[ =]\S+:/'
    examples: "HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/models/a/b'."
    counterexamples: "HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': 'a/b/c'."

  - id: model-gated
    name: No access to a gated model
    match: 'GatedRepoError|trying to access a gated repo|Cannot access gated repo'
    advice: >-
      Request access on the model's page, and give the engine a Hugging Face token of the same account.
    source: https://github.com/huggingface/hub-docs/blob/066b69ed92f0/docs/hub/models-gated.md#access-gated-models-as-a-user
    tried: '(HF|HUB)_TOKEN|\b(huggingface-cli|hf auth) login|\b(have|got|granted) access'
    examples: 'OSError: You are trying to access a gated repo.'

  - id: hub-unreachable
    name: Model hub could not be reached
    match:
      - "host='[\\w.-]{0,40}(huggingface\\.co|hf\\.co|hf-mirror\\.com|modelscope\\.cn)'|couldn't connect to 'https://(huggingface|hf-)"
      - 'LocalEntryNotFoundError|HfHubHTTPError: (429|5\d\d|416)|OfflineModeIsEnabled'
      - 'CAS service error'
    advice_for:
      vllm:
        advice: Download the model first, with the `hf` command, and pass its local path.
        source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#hangs-downloading-a-model
        tried: 'downloaded|local (path|folder|directory|model)|HF_HUB_OFFLINE'
    examples: "ConnectionError: HTTPSConnectionPool(host='huggingface.co', port=443): Max retries exceeded"

  - id: remote-code-needed
    name: Model needs its own code to be trusted
    match:
      - 'requires you to execute the \w+ file|contains custom code which must be executed'
      - 'Failed to load the model config\. If the model is a custom model'
    examples: 'ValueError: The repository example/model contains custom code which must be executed to correctly load the model.'
    counterexamples: 'The argument `trust_remote_code` is to be used with Auto classes.'

  - id: checkpoint-files-missing
    name: Checkpoint files missing
    match:
      - 'Cannot find any model weights|Weight files referenced in index but missing'
      - 'No such file or directory.{0,200}\.(safetensors|gguf)|files? (were |was )?not found.{0,60}safetensors'
    examples: "FileNotFoundError: No such file or directory: '/models/a/model-00003-of-00009.safetensors'"

  - id: checkpoint-damaged
    name: Checkpoint file damaged or incomplete
    match:
      - 'Error while deserializing header|PytorchStreamReader failed|incomplete metadata, file not fully covered'
      - 'data is not within the file bounds|invalid magic (characters|number)'
    examples: 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'

  - id: gguf-load-failed
    name: llama.cpp could not load the model
    match: 'error loading model( \w+)?: |gguf_init_from_file\w*: (failed|invalid)'
    role: family
    examples: 'llama_model_load: error loading model: error loading model hyperparameters: key not found'

  - id: weights-not-in-checkpoint
    name: Checkpoint lacks weights that the model needs
    match: "weights (were|are) not initialized from checkpoint|Missing key\\(s\\) in state_dict|missing tensor '|wrong number of tensors"
    where: [errors, title]
    examples: "ValueError: Following weights were not initialized from checkpoint: {'lm_head.weight'}"

  - id: unexpected-weight-name
    name: Checkpoint has a weight that the model does not expect
    match:
      - 'There is no module or parameter named|Unexpected key\(s\) in state_dict'
      - "KeyError: .[\\w.]{0,120}(layers\\.\\d+\\.|[._](q?weight|bias|scales?|scale_inv|qzeros|g_idx|weight_packed)')"
      - 'Can not map tensor'
    examples: "KeyError: 'model.layers.3.mlp.down_proj.weight_scale'"
    counterexamples: "KeyError: 'messages'"

  - id: weight-shape-mismatch
    name: Checkpoint weight has the wrong shape
    match:
      - 'Attempted to load weight \(|Tried to load weights of size|size mismatch for [\w.]+: copying'
      - "(param(_data|\\.data)?|self\\.data)\\.(shape|size\\(\\)) == loaded_weight|loaded_weight\\.shape\\[\\w+\\] ==|tensor '\\S+' has wrong shape"
    examples: 'AssertionError: Attempted to load weight (torch.Size([64])) into parameter (torch.Size([32]))'

  - id: context-exceeds-model
    name: Context length set above the model's limit
    match: 'User-specified (max_model_len|context_length) \(\d+\) is greater than'
    where: [errors, title]
    examples: 'ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len'

  - id: task-unsupported
    name: Model does not support this task
    match:
      - 'model does not support (the )?.{0,30}(API|task|generation|pooling|--runner)'
      - 'does not appear to be an embedding model|Unsupported task: '
    where: [log, title]
    examples: 'ValueError: This model does not support the Embeddings API'
