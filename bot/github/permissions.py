"""What the App needs from GitHub. `setup` asks for exactly this, and `doctor` checks it."""

from collections.abc import Mapping

PERMISSIONS = {"issues": "write", "pull_requests": "read", "contents": "read", "metadata": "read"}

# Events about the installation itself come without subscribing.
EVENTS = ("issues", "issue_comment", "pull_request", "label", "release", "repository")

_LEVELS = ("none", "read", "write", "admin")


def _level(permissions: Mapping[str, str], name: str) -> int:
    level = permissions.get(name)
    return _LEVELS.index(level) if level in _LEVELS else 0


def beyond(permissions: Mapping[str, str], others: Mapping[str, str]) -> dict[str, str]:
    """Those of `permissions` that `others` do not cover."""
    return {
        name: level for name, level in permissions.items() if _level(permissions, name) > _level(others, name)
    }
