"""dejabug: reads a new issue, and finds the earlier issue and its fix."""

from bot import compat

compat.install()
