"""Going on when an item's text meets a bug of ours, so that one report never stops a repository."""

import logging
import re
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from bot.tracker.records import Item

T = TypeVar("T")

# What a slip in code raises. A failing database or disk is not the item's fault, and is for a retry.
_BUGS = (
    *(ArithmeticError, AssertionError, AttributeError, LookupError, NameError),
    *(RuntimeError, StopIteration, TypeError, ValueError, re.error),
)

_log = logging.getLogger(__name__)


def or_by_title(work: Callable[[Item], T], item: Item) -> T:
    """`work(item)`. If that raises, it is given the item's title alone, and failing that no text at all."""
    try:
        return work(item)
    except _BUGS as error:
        _note(item, error, "only its title is used")
    # Commands stay, so that a link that people rejected does not come back.
    commands = tuple(each for each in item.comments if "/triage" in each.body.lower())
    titled = replace(item, body="", comments=commands, attachments=())
    try:
        return work(titled)
    except _BUGS as error:
        _note(item, error, "its title is left out too")
    return work(replace(titled, title="", comments=()))


def _note(item: Item, error: Exception, outcome: str) -> None:
    """Without the error's message, which may quote the item."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    _log.warning("#%d could not be read (%s at %s): %s", item.number, type(error).__name__, place, outcome)
