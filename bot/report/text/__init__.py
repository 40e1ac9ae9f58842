"""From Markdown to lines, each with its prefix, its role and the error that it states."""
