"""One run of a GitHub workflow: what the App does (bot/apply), with a cache in place of a database.

run.py is the way in. An event on an issue goes to issue_run.py; a schedule, a push or a manual run goes to
upkeep_run.py.
"""
