"""A body's Markdown, form fields and lines, each sorted by its role."""
