"""Choosing an issue's labels."""
