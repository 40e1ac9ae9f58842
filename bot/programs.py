"""Asking a program that the user may not have, such as `git` or `gh`."""

import subprocess
from collections.abc import Mapping


def output_of(*command: str, env: Mapping[str, str] | None = None) -> str:
    """Empty if it is missing, fails or hangs."""
    try:
        printed = subprocess.check_output(
            command, env=env, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=60
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return printed.decode(errors="replace").strip()
