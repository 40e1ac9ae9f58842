"""Deciding, with no I/O: the Verdict, label choice, comment text and repository config."""
