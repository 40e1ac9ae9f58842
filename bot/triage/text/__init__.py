"""All that dejabug writes on an issue."""
