"""The hidden first line of each of our comments.

A ledger can be lost, and every workflow posts as the same bot. So the comment itself says that it is ours,
what it said when we wrote it, and what a later run needs to know. Release 0.1's App wrote no stamps.
"""

import hashlib
import re
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from bot.store.activity.grounds import Ground
from bot.tracker.records import Item

WORKFLOW_LOGIN = "github-actions[bot]"

_STAMP = re.compile(r"<!-- dejabug stamp (\{[^\n<>]*\}) -->\s*")

_Number = Annotated[int, Field(gt=0, lt=2**31)]


@dataclass(frozen=True, slots=True)
class Stamp:
    issue: str
    """`issue_key` of its issue, so that a copy from another one is worthless."""
    text: str
    """The digest of the rest of the comment."""
    posted: int = 0
    """When, in milliseconds. It keeps a new comment from looking like the echo of a pasted older one."""
    evidence: str = ""
    """The digest of what was triaged."""
    labels: list[str] = field(default_factory=list)
    """Digests of the labels that we added."""
    awaited: list[_Number] = field(default_factory=list)
    """The shown issues that had no fix."""
    known: _Number | None = None
    """The known issue whose answer it gives."""
    answer: str = ""
    """The digest of that answer."""
    grounds: list[Ground] = field(default_factory=list)
    """What it says of other threads."""
    shown: list[str] | None = None
    """Where a model reviews links, digests of those that it shows."""

    def __str__(self) -> str:
        return f"<!-- dejabug stamp {_JSON.dump_json(self, exclude_defaults=True).decode()} -->"


_JSON = TypeAdapter(Stamp)


def digest_of(text: str) -> str:
    """Blind to the changes of white space that GitHub makes."""
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]


def issue_key(issue: Item) -> str:
    """Not its number, which a transfer changes."""
    return digest_of(f"{issue.created_at.timestamp()}")[:8]


def split_stamp(body: str) -> tuple[Stamp | None, str]:
    """The stamp that a comment begins with, and the rest."""
    if found := _STAMP.match(body):
        try:
            return _JSON.validate_json(found[1]), body[found.end() :]
        except ValidationError:
            pass
    return None, body


def stamps_in(body: str) -> list[Stamp]:
    return [stamp for found in _STAMP.finditer(body) if (stamp := split_stamp(found[0])[0])]
