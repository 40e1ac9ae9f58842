# The config of the repository in the stored databases.
signatures:
  - id: page-leak
    name: A page is still pinned
    match: 'PageLeakError: page \d+'
    labels: pager
labels:
  signatures: always
