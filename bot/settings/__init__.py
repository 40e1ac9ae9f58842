"""The operator's settings, from the environment and a `.env` file."""
