"""What a signature file holds."""

import datetime
from typing import Annotated

from bot.documents import OneOrMany, Section


class KnownFix(Section):
    repo: str
    """`owner/name`. The fix is offered only to that project's users."""
    number: int
    """The pull request."""
    title: str
    """What it does, in our own words."""
    date: datetime.date
    """When it was merged. A replay does not offer it before then."""
    released_in: str | None = None


class Signature(Section):
    id: str
    name: str
    """A short noun phrase that can stand in a comment: "GPU out of memory"."""
    labels: Annotated[tuple[str, ...], OneOrMany] = ()
    advice: str | None = None
    source: str | None = None
    """The thread or doc that backs the advice."""
    ask: Annotated[tuple[str, ...], OneOrMany] = ()
    """Ids of what a maintainer would ask for, from `reader/asks.yaml`."""
    fixes: tuple[KnownFix, ...] = ()
