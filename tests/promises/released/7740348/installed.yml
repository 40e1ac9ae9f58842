# The config of the repository in the stored databases and in the Action's cache.
signatures:
  - id: page-leak
    name: A page is still pinned
    match: 'PageLeakError: page \d+'
    labels: pager
labels:
  signatures: always
  duplicate: twin
related: orchard/pager
