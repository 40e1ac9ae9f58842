"""Talking to GitHub: the client, tokens, sync and applying a Verdict."""
