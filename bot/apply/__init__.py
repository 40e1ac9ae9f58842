"""All that dejabug does on GitHub: one comment an issue, labels, slash commands and follow-ups.

The App and the Action both run it. events.py turns an event into tasks. Each then makes a `WatchedRepo`, and
calls `handle_issue`, `handle_command`, `due_follow_ups` and `send_follow_up`. Every call fetches the issue
afresh and brings GitHub to the wanted state, so a repeated or late call is harmless.
"""
