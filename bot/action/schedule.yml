# After 60 days without activity, GitHub disables a workflow that has a schedule. So this one stands alone.
name: dejabug schedule

on:
  schedule:
    - cron: "23 */6 * * *"

permissions:
  contents: read
  issues: write
  pull-requests: read

jobs:
  dejabug:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    concurrency:
      group: dejabug-history
    steps:
      - uses: YOUR-ORG/dejabug@main
