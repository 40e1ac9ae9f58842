"""The checks of `dejabug doctor`. They change nothing, on GitHub or in the database."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    """The result of one check."""

    level: Literal["ok", "warn", "fail", "skip"]
    subject: str
    found: str
    advice: str = ""
