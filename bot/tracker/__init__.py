"""A repository's items: GitHub's JSON, archives, references between items, and what fixed what."""
