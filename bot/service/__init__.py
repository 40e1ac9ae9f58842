"""The HTTP service: its routes, its life, and in handlers/ the jobs that each event gives rise to."""
