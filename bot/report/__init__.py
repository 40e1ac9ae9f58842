"""Text to Report: sections, log lines, errors, environment, command, secrets."""
