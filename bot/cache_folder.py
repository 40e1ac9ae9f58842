"""Where dejabug keeps, for one user, what it could make again."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder(part: str = "") -> Path:
    """DEJABUG_CACHE_DIR or the system's usual place, or a `part` in it. Raises OSError.

    It is created for its owner alone.
    """
    named = os.environ.get("DEJABUG_CACHE_DIR", "").strip()
    try:
        folder = Path(named).expanduser() if named else user_cache_path("dejabug", appauthor=False)
    except RuntimeError as error:  # A container's user may have no home.
        raise OSError(str(error)) from error
    folder.mkdir(0o700, parents=True, exist_ok=True)
    (folder / part).mkdir(0o700, exist_ok=True)
    return folder / part
