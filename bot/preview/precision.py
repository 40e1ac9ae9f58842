"""How many of the links that each talk level shows are useful. A tracker's own comments cannot tell that."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.preview.share import Share
from bot.triage.verdict import Talk


class Useful(NamedTuple):
    """Useful links out of those read. None where none was read."""

    issues: Share | None = None
    fixes: Share | None = None


class Precision(NamedTuple):
    source: str
    method: str
    levels: Mapping[Talk, Useful]


PRECISION = Precision(
    source="docs/measurements/ranking.md",
    method="The links were drawn from SGLang's later issues, and are model-labelled.",
    levels={
        "quiet": Useful(),
        "normal": Useful(issues=Share(36, 50), fixes=Share(20, 32)),
        "eager": Useful(),
    },
)
