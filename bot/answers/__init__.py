"""What a thread says to do."""
