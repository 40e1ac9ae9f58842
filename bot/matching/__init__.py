"""Signatures: their schema, loading them, and matching them against a Report."""
