"""Attached logs of any size, cut down to their errors."""
