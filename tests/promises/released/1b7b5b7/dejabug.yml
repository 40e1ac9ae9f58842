# Every key that the release took, each at a value other than its default.
mode: Observe
talk: quiet
post:
  comment: false
  cause: false
  advice: false
  similar: false
  fixes: false
  workarounds: false
  asks: false
  versions: false
  secrets: false
  follow_up: false
labels:
  enabled: false
  aliases:
    bug: [defect, "type: bug"]
    feature: enhancement
  kind: always
  signatures: never
  learn: false
  create: true
  never: [wontfix]
skip:
  authors: ["dependabot[bot]"]
  labels: tracking
  signatures: [cuda-out-of-memory]
signatures:
  - id: page-leak
    name: A page is still pinned
    match: 'PageLeakError: page \d+'
    advice: Lower the cache size.
    labels: pager
    examples: ["PageLeakError: page 4 is still pinned"]
related: acme/pager
owners:
  pager: ["@olga", acme/storage]
backlinks: true
