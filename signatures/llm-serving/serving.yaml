# Starting the server, its processes, and requests to it.
signatures:
  - id: argument-rejected
    name: Command line argument not accepted
    match: 'error: (unrecognized arguments|argument \S+: |the following arguments are required|ambiguous option|invalid argument: -)'
    role: family
    examples: 'launch_server.py: error: unrecognized arguments: --example'

  - id: options-incompatible
    name: Options that cannot be used together
    match:
      - 'cannot be (enabled|used|set) (at the same time|together|with)|are mutually exclusive|cannot be combined with'
      - '(is|are) (not (yet |currently )?(compatible|supported)|incompatible) (together )?with'
    where: errors
    role: family
    examples: 'ValueError: --enable-a cannot be used together with --enable-b'

  - id: batch-budget-too-small
    name: Token budget of a batch too small
    match: 'max_num_batched_tokens \(\d+\) (is smaller than|must be greater)|is larger than max_num_batched_tokens'
    examples: 'ValueError: max_num_batched_tokens (2048) is smaller than max_model_len (8192).'

  - id: config-rejected
    name: Engine configuration rejected
    match: 'validation errors? for (Vllm|Model|Cache|Parallel|Scheduler|Speculative|Compilation|LoRA|KVTransfer)Config'
    role: family
    examples: 'pydantic_core.ValidationError: 1 validation error for SchedulerConfig'
    counterexamples: '1 validation error for ChatCompletionRequest'

  - id: main-guard-missing
    name: Script starts the engine without a main guard
    match: 'start a new process before the|current process has finished its bootstrapping phase'
    advice: Workers import your script again. Put the code that creates the engine under `if __name__ == "__main__":`.
    source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#python-multiprocessing
    tried: '__name__ ?=='
    examples: 'An attempt has been made to start a new process before the current process has finished its bootstrapping phase.'

  - id: warmup-request-intercepted
    name: Server's request to itself was refused
    match: 'res=<Response \[(403|50[234])\]>'
    examples: "AssertionError: res=<Response [502]>, res.text=''"

  - id: prompt-too-long
    name: Prompt longer than the context
    match:
      - 'maximum context length is (only )?\d+|is longer than the (maximum model length|model.s context length)'
      - 'exceeds the (model.s maximum context length|available context size|maximum allowed length)'
      - 'max_tokens must be at least 1, got -|is too long and exceeds (limit|the capacity)'
      - 'model.s context length is only'
    examples: "ValueError: This model's maximum context length is 4096 tokens."

  - id: request-invalid
    name: Request does not fit the API's schema
    match: 'validation errors? for \w*Request|extra_forbidden|Extra inputs are not permitted'
    where: [log, title]
    role: family
    ask: request
    examples: 'pydantic_core.ValidationError: 2 validation errors for ChatCompletionRequest'

  - id: served-model-name
    name: Request names a model that is not served
    match: 'The model `\S+` does not exist'
    examples: 'The model `example` does not exist.'

  - id: metrics-error
    name: Error in Prometheus metrics
    match: 'Counters can only be incremented by non-negative|Duplicated timeseries in CollectorRegistry|Incorrect label (names|count)'
    examples: 'ValueError: Counters can only be incremented by non-negative amounts.'

  - id: worker-stalled
    name: Engine waiting for a worker
    match: 'No available (shared memory broadcast )?block found in \d+ second'
    role: consequence
    advice: >-
      At start-up this is often just slow compilation, which takes over a minute on a large model. The message
      matters only if it never stops.
    source: https://github.com/vllm-project/vllm-ascend/issues/9287
    examples: 'No available shared memory broadcast block found in 60 seconds.'

  - id: step-timeout
    name: A model step timed out
    match: 'watchdog timeout \(self\.watchdog_timeout|Engine iteration timed out|RPC call to \w+ timed out|No heartbeat received from'
    role: consequence
    labels: hang
    ask: stack-dump
    examples: ['Watchdog timeout (self.watchdog_timeout=300)', 'TimeoutError: RPC call to execute_model timed out.']
    counterexamples: 'ServerArgs(watchdog_timeout=300)'

  - id: health-check-timeout
    name: Health check got no answer from the engine
    match: "Health check failed\\. Server couldn't get a response"
    role: consequence
    ask: stack-dump
    examples: "Health check failed. Server couldn't get a response from detokenizer for last 20 seconds."

  - id: startup-timeout
    name: Engine took too long to start
    match: 'Timed out waiting for (new )?engine(s| core processes) to (start|send initial)'
    examples: 'TimeoutError: Timed out waiting for engine core processes to start.'

  - id: engine-died
    name: Engine process died, with its own error not shown
    match:
      - 'Engine (core initialization failed|process failed to start)|EngineDeadError|WorkerProc initialization failed'
      - 'Background loop (has errored|is stopped)|Received sigquit from a child|Worker proc \S+ died unexpectedly'
      - 'Initialization failed\. Please see the error|scheduler is dead\. Please check'
      - '^EOFError$|BrokenProcessPool|ChildProcessError: worker died'
      - 'scheduler died during initialization|^RuntimeError: (cancelled|Executor failed\.)$'
    role: consequence
    ask: traceback
    examples: 'RuntimeError: Engine core initialization failed. See root cause above.'

  - id: http-500
    name: HTTP 500 without the server's traceback
    match: '500 Internal Server Error|InternalServerError: |Error code: 500|\b(HTTP|status( code)?|error|returns?) 500\b'
    role: consequence
    ask: traceback
    examples: ['"POST /v1/completions HTTP/1.1" 500 Internal Server Error', 'The server returns 500 for this request.']
    counterexamples: 'It generates 500 tokens.'

  - id: server-unreachable
    name: Client lost or never had a connection to the server
    match:
      - 'APIConnectionError|ConnectionRefusedError|\[Errno 111\]|Cannot connect to host|RemoteDisconnected|ServerDisconnectedError'
      - 'incomplete chunked read|Response payload is not completed|ChunkedEncodingError'
      - 'TransferEncodingError|Failed to connect to localhost|Max retries exceeded with url: /(v1|generate|health)'
    where: [errors, title]
    role: consequence
    examples: 'ConnectionRefusedError: [Errno 111] Connection refused'
