"""Matching a Report against signatures."""

from dataclasses import dataclass
from typing import Literal

from bot.matching.schema import Signature

Place = Literal["errors", "log", "prose", "title"]


@dataclass(frozen=True, slots=True)
class Match:
    signature: Signature
    evidence: str
    """The reporter's line or phrase that matched."""
    where: Place
    on_cause: bool = False
    """It matched the root cause itself."""
