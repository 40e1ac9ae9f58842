"""What is kept in the user's cache folder. Losing any of it costs time and nothing else."""
