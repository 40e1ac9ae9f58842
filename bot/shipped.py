"""Where the data that ships with dejabug lives."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# The wheel carries signatures/ inside the package; a checkout keeps it beside the package.
SIGNATURES = _PACKAGE / "signatures" if (_PACKAGE / "signatures").is_dir() else _PACKAGE.parent / "signatures"
