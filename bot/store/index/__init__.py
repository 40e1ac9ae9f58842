"""What is derived from the items, and the searchable history that is loaded from it."""
