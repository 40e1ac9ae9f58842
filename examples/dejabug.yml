talk: normal
labels:
  aliases:
    speculative-decoding: [spec-decode, speculative-decoding]
skip:
  authors: ["dependabot[bot]"]
signatures:
  - id: read-only-model-volume
    name: Model volume is read-only
    match: 'Read-only file system: .{0,200}\.locks'
    advice: Point `HF_HOME` at a folder that the server can write to.
    examples:
      - "OSError: [Errno 30] Read-only file system: '/models/.locks'"
