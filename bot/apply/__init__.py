"""The conduct: one comment an issue, labels, slash commands and follow-ups.

The service and the Action both run it. Each makes a `Setup` (interfaces.py) and calls `handle_issue`,
`handle_command`, `due_follow_ups` and `send_follow_up`. Every call fetches the issue afresh and brings
GitHub to the wanted state, so a repeated or late call is harmless.
"""
