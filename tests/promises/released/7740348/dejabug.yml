# The keys that this release added, each at a value other than its default.
post:
  folded: false
labels:
  duplicate: twin
  evidence:
    amd:
      topics: rocm
      words: [instinct]
      errors: hipError
      paths: core/scheduler
      flags: --backend=rocm
      models: tiny
      hardware: AMD
review: false
attachments: false
packs: llm-serving
