"""The errors of a report, and the one that caused the rest."""
