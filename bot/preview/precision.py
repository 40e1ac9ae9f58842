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
    source="docs/measurements.md",
    method="The links were drawn from the later issues of five public trackers, and are model-labelled.",
    levels={
        "quiet": Useful(issues=Share(78, 94), fixes=Share(2, 2)),
        "normal": Useful(issues=Share(152, 196), fixes=Share(10, 10)),
        "eager": Useful(issues=Share(303, 465), fixes=Share(37, 57)),
    },
)
