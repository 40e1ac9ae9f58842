"""Mining, tuning and fitting. It is not installed. docs/measurements.md has the commands."""
