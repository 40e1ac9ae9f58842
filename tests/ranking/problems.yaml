# Problems of a made-up model server, kiln. Each was reported twice, in other words.
# `error` and `at` give both reports a traceback. `fix` is the title of the pull request that closed the first.
- first: ["[Bug] Crash when a LoRA adapter is unloaded during decode", "I call unload_adapter while a request that uses it is still decoding, and the scheduler dies."]
  again: ["[Bug] Server goes down after removing an adapter", "We rotate adapters every hour. If traffic is running at that time the whole process exits."]
  error: "KeyError: adapter slot 3 is not resident in the adapter pool"
  at: lora_pool.slot_of
  fix: Wait for running requests before unloading an adapter
- first: ["[Bug] Prefix cache eviction frees a page that is still pinned", "With a small pool and long shared prompts, eviction hits a page in use."]
  again: ["[Bug] Dies after ten minutes of benchmark", "Shared system prompt, 200 clients, default settings."]
  error: "RuntimeError: page 912 was evicted while its reference count is 2"
  at: radix_tree.evict
  fix: Skip pinned pages in eviction
- first: ["[Bug] Cannot load sharded checkpoint without an index file", "The folder has four shards and no index."]
  again: ["Loading my fine-tuned model fails", "I exported it from our trainer and pointed kiln at the folder."]
  error: "ValueError: found 4 weight shards but no weight map to order them"
  at: checkpoint.list_shards
  fix: Order shards by name when the index is missing
- first: ["[Bug] JSON schema with a recursive reference breaks the grammar compiler", "A tree schema whose node refers to itself."]
  again: ["[Bug] 500 error with structured output", "Our schema describes nested comments and their replies."]
  error: "ValueError: grammar rule node_ref expands into itself without consuming input"
  at: grammar_compiler.expand_rule
- first: ["[Bug] Vision input with an alpha channel is rejected", "PNG files with transparency fail in preprocessing."]
  again: ["[Bug] Some uploaded screenshots make the request fail", "Photos work, but captures from my laptop do not."]
  error: "ValueError: normalize expects 3 colour channels and the image has 4"
  at: image_processor.normalize
  fix: Convert images to RGB before normalizing
- first: ["[Bug] Router registers the same worker twice after a reconnect", "Restart one worker and the router stops."]
  again: ["[Bug] Gateway exits during a rolling update", "It happens when a pod comes back with its old address."]
  error: "RuntimeError: worker http://10.0.0.7:8000 is already in the hash ring"
  at: hash_ring.add_worker
  fix: Replace a worker that reconnects
- first: ["[Bug] Draft model with a smaller vocabulary cannot be used", "Speculative decoding fails at start."]
  again: ["[Bug] Start-up failure with a 1B drafter", "The target is the 32B model of the same family."]
  error: "ValueError: draft vocabulary of 151936 entries does not cover the target vocabulary of 152064"
  at: drafter.check_vocabulary
- first: ["[Bug] Metrics endpoint fails with data parallel replicas", "Each replica registers the same collector."]
  again: ["[Bug] Second replica never becomes ready", "One replica is fine. I turned on monitoring yesterday."]
  error: "ValueError: collector kiln_queue_depth was registered by another replica"
  at: metrics.register_collector
  fix: Give each replica its own metrics registry
- first: ["[Bug] Empty stop string stalls the detokenizer", "Sending an empty string in stop kills the detokenizer process."]
  again: ["[Bug] One request from our client takes the server down", "The client library fills in defaults for every field."]
  error: "IndexError: stop sequence window has no characters to compare"
  at: detokenizer.match_stop
  fix: Reject empty stop strings
- first: ["[Bug] Quantized experts cannot be split over 3 GPUs", "Block quantization with tensor parallel size 3."]
  again: ["[Bug] Model loads on 2 and 4 cards but not on 6", "It is the FP8 mixture checkpoint."]
  error: "ValueError: expert width 1408 is not a multiple of the quantization block 128"
  at: block_quant.partition_experts
- first: ["[Bug] Streaming responses drop the last token when max_tokens is reached", "With stream on and finish reason length, the final token never arrives. The same request without streaming has it."]
  again: ["[Bug] Final token is missing from the stream if the reply hits max_tokens", "Streamed replies that finish for length are one token short, compared with a request that does not stream."]
  fix: Flush the last token before the finish event
- first: ["[Bug] Health check returns 200 while weights are still loading", "The health endpoint answers OK before the weights are loaded, so the readiness probe sends traffic too early."]
  again: ["[Bug] Readiness probe passes too early: health is OK during weight loading", "Our pods get traffic while they are loading weights, because the health endpoint already returns 200."]
  fix: Report unhealthy until the weights are loaded
- first: ["[Bug] seed is ignored when n is greater than 1", "With a fixed seed and n=4 the sampled choices differ on every call. With n=1 they are reproducible."]
  again: ["[Bug] Choices are not reproducible with a fixed seed and n > 1", "I set seed and ask for several choices. Each call samples different ones, as if the seed were ignored."]
- first: ["[Feature] Listen on a Unix domain socket", "We run nginx on the same host and would like kiln to bind a Unix socket instead of a TCP port."]
  again: ["[Feature] Option to bind to a Unix socket instead of TCP", "For a sidecar proxy we want to avoid opening a port. Could the server listen on a Unix domain socket?"]
- first: ["[Bug] Chat template strips leading whitespace from the assistant prefill", "When I continue an assistant message that starts with indentation, the template strips the whitespace, which breaks Python code."]
  again: ["[Bug] Indentation is lost in a prefilled assistant message", "The chat template removes leading whitespace from my assistant prefill, so the continued Python code is wrongly indented."]
  fix: Keep whitespace in an assistant prefill
- first: ["[Bug] Cancelled requests keep generating after the client disconnects", "The client closes the connection but the GPU keeps generating until max length. The request is never aborted."]
  again: ["[Bug] Request is not aborted on client disconnect", "After a client disconnects, generation goes on to the end and holds the GPU. It should be cancelled."]
- first: ["[Bug] usage.prompt_tokens counts cached tokens twice", "On a prefix cache hit, prompt_tokens in usage is the prompt length plus the cached length, so we overbill."]
  again: ["[Bug] prompt_tokens is too large after a cache hit", "The second identical request reports nearly double the prompt_tokens in usage. Cached tokens seem to be added again."]
  fix: Count cached tokens once in usage
- first: ["[Feature] Reload TLS certificates without a restart", "Our certificates rotate daily, and a restart takes ten minutes. Please reload the certificate files when they change."]
  again: ["[Feature] Pick up a rotated TLS certificate while running", "When the certificate is renewed we have to restart the server. Could it watch the files and reload them?"]
- first: ["[Bug] Log rotation leaves the access log empty", "After logrotate moves the access log, kiln keeps writing to the old file handle and the new file stays empty."]
  again: ["[Bug] Access log stops after logrotate runs", "The new access log file is empty every morning. The process still holds the handle of the rotated file."]
- first: ["[Bug] Embeddings are not normalized when dimensions is set", "Truncated embedding vectors have a norm below 1, because normalization happens before they are cut to dimensions."]
  again: ["[Bug] Embedding norm is not 1 with the dimensions parameter", "If I pass dimensions, the truncated vectors are no longer normalized, and cosine scores are off."]
  fix: Normalize embeddings after truncating them
- first: ["[Bug] Tool call arguments are escaped twice in streaming mode", "Streamed tool call arguments hold doubled backslashes, so the JSON that the client joins cannot be parsed."]
  again: ["[Bug] Doubled backslashes in streamed tool call JSON", "The arguments of a tool call are double escaped when streaming, and our client fails to parse them."]
- first: ["[Bug] Idle server keeps one CPU core at 100%", "With no requests at all, the scheduler busy-polls and one core is fully used."]
  again: ["[Bug] 100% CPU usage on one core when there are no requests", "The scheduler process spins while the server is idle. Can it sleep instead of polling?"]
  fix: Sleep in the scheduler loop when idle
- first: ["[Feature] Per-key rate limits", "We share one server between teams and need a requests per minute limit for each API key."]
  again: ["[Feature] Rate limit requests by API key", "One team can starve the others. A limit of requests per minute per API key would solve it."]
- first: ["[Bug] top_logprobs are sorted by token id instead of probability", "The entries of top_logprobs come back in order of token id, so the first one is not the most likely."]
  again: ["[Bug] First entry of top_logprobs is not the most likely token", "They are not sorted by probability. The order looks like token id order."]
