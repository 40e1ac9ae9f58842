"""What a report was run on: versions, hardware, models and the command."""
