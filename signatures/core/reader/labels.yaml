# dejabug's names for labels, and what repositories call them, the likeliest first.
# Letter case, punctuation, emoji and a prefix such as `type:`, `area/` or `C-` are ignored.
kinds:
  bug: [bug, bug report, defect]
  feature: [enhancement, feature request, feature]
  question: [question, usage, support]
  install: [installation, install]
  performance: [performance, perf]
  docs: [documentation, docs, doc]

topics:
  oom: [out of memory]
  rocm: [amd, amd gpu]
  ascend: [npu, ascend npu]
  distributed: [multi node, multi gpu]
  disaggregation: [pd disaggregation, disaggregated serving, kv connector]
  quantization: [quant, quantisation]
  speculative-decoding: [spec decode, speculative]
  tool-calling: [function calling, tool call, tool use]
  structured-output: [structured outputs, guided decoding, constrained decoding]
  multimodal: [multi modality, vlm]
  installation: [install]
  hang: [deadlock]
  cuda-graph: [cuda graphs]
  tokenizer: [tokenization]
