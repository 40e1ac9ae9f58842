name: dejabug

on:
  issues:
    types: [opened, edited, reopened]
  # Slash commands, logs that come in a reply, and a person editing or deleting dejabug's comment.
  issue_comment:
    types: [created, edited, deleted]
  # These two do what the schedule does: import history, send follow-ups and report the backlog.
  push:
    paths: [.github/workflows/dejabug.yml, .github/dejabug.yml]
  workflow_dispatch:

permissions:
  contents: read
  issues: write
  pull-requests: read

jobs:
  dejabug:
    if: ${{ !github.event.issue.pull_request && (github.event_name != 'push' || github.ref_name == github.event.repository.default_branch) }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # GitHub keeps one waiting run a group and cancels the rest, so each comment has a group of its own.
    concurrency:
      group: dejabug-${{ github.event.comment.id || github.event.issue.number || 'history' }}
    steps:
      - uses: YOUR-ORG/dejabug@main
