"""What GitHub holds: repositories, items, comments, labels and releases."""
