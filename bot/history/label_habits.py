"""How a repository's people label its issues, as it could be known at any moment.

Nothing is fitted: every answer is counted afresh from the latest issues that share a cue. So the order
of arrival does not matter, and no answer depends on anything after its `as_of`.
"""

import sys
from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple, TypeVar

from bot.history.label_cues import cues_of
from bot.history.workflow_labels import is_workflow_label
from bot.tracker.records import Item, ItemLabel
from bot.tracker.rest import LABEL_DELAY

RECENT = 40
"""Habits change, so only this many issues with a cue count."""
_RECENT_OF_ALL = 200
# Fifty tracking issues filed in one sitting would otherwise teach that "for" means their label.
_MOST_OF_A_SITTING = 10
_EVERY_ISSUE = ""


class _Issue(NamedTuple):
    """Sorts by age."""

    opened: datetime
    number: int
    author: str
    labels: tuple[ItemLabel, ...]
    keys: tuple[str, ...]


_Dated = TypeVar("_Dated", tuple[datetime, int], _Issue)


class Habits:
    def __init__(self) -> None:
        self._issues: dict[int, _Issue] = {}
        self._with_key: dict[str, list[_Issue]] = {}
        self._labels: dict[int, tuple[ItemLabel, ...]] = {}
        self._uses: dict[str, list[tuple[datetime, int]]] = {}

    def put(self, item: Item, signature_ids: Sequence[str], error: str | None, stored: Sequence[str]) -> None:
        """Add or replace an item. Pull requests are labelled otherwise, and only show a label in use."""
        self.remove(item.number)
        if item.labels:
            self._labels[item.number] = item.labels
        for label in item.labels:
            _insert(self._uses.setdefault(label.name, []), (label.since, item.number))
        if item.is_pull:
            return
        cues = (cue.key for cue in cues_of(item.title, signature_ids, error))
        keys = tuple({_EVERY_ISSUE, *cues, *map(sys.intern, stored)})
        issue = self._issues[item.number] = _Issue(
            item.created_at, item.number, item.author, item.labels, keys
        )
        for key in keys:
            _insert(self._with_key.setdefault(key, []), issue)

    def remove(self, number: int) -> None:
        for label in self._labels.pop(number, ()):
            uses = self._uses[label.name]
            del uses[bisect_left(uses, (label.since, number))]
            if not uses:
                del self._uses[label.name]
        if issue := self._issues.pop(number, None):
            for key in issue.keys:
                issues = self._with_key[key]
                del issues[bisect_left(issues, issue)]
                if not issues:
                    del self._with_key[key]

    def uses(self, label: str, as_of: datetime) -> Iterator[int]:
        """The issues and pull requests that had it by then."""
        return (number for _, number in takewhile(lambda use: use[0] <= as_of, self._uses.get(label, ())))

    def settled(self, keys: Sequence[str], as_of: datetime) -> Iterator[_Issue]:
        """The issues with all of these keys that people have had time to label, newest first."""
        issues = min((self._with_key.get(key, []) for key in keys), key=len)
        end = bisect_right(issues, -LABEL_DELAY, key=lambda issue: issue.opened - as_of)
        found = map(issues.__getitem__, range(end - 1, -1, -1))
        return found if len(keys) == 1 else (each for each in found if all(key in each.keys for key in keys))


@dataclass(frozen=True)
class Past:
    """What people had done by `as_of`, apart from the issue that is being labelled."""

    habits: Habits
    as_of: datetime
    number: int
    ours: Mapping[int, Collection[str]]
    """By issue, the labels that dejabug put on it."""
    _records: dict[object, tuple[int, int]] = field(default_factory=dict)

    def record(self, keys: tuple[str, ...], label: str) -> tuple[int, int]:
        """On how many of the latest issues with these keys people put the label, and out of how many.

        Where dejabug added it, people had no chance to, so older issues speak instead.
        """
        if (keys, label) not in self._records:
            sittings: Counter[object] = Counter()
            agreed = total = 0
            for past in self._issues(keys):
                sitting = past.author, past.opened.date()
                if label in self.ours.get(past.number, ()) or sittings[sitting] == _MOST_OF_A_SITTING:
                    continue
                sittings[sitting] += 1
                agreed += label in self._names(past)
                if (total := total + 1) == RECENT:
                    break
            self._records[keys, label] = agreed, total
        return self._records[keys, label]

    def has_used(self, label: str) -> bool:
        return any(label not in self.ours.get(number, ()) for number in self.habits.uses(label, self.as_of))

    def latest_labels(self, key: str) -> set[str]:
        """Those of the last two issues with the cue. A label that neither got may have been given up."""
        return {name for past in islice(self._issues([key]), 2) for name in self._names(past)}

    @cached_property
    def labelled(self) -> list[bool]:
        """For each recent issue that dejabug left to people, whether they labelled it."""
        theirs = (each for each in self._issues([_EVERY_ISSUE]) if each.number not in self.ours)
        return [bool(self._names(each)) for each in islice(theirs, _RECENT_OF_ALL)]

    def _issues(self, keys: Sequence[str]) -> Iterator[_Issue]:
        return (each for each in self.habits.settled(keys, self.as_of) if each.number != self.number)

    def _names(self, issue: _Issue) -> list[str]:
        """A stale bot's label shows no habit, and a priority is not for dejabug to learn."""
        names = (each.name for each in issue.labels if each.since <= self.as_of)
        return [name for name in names if not is_workflow_label(name)]


def _insert(ordered: list[_Dated], value: _Dated) -> None:
    # A history is loaded oldest first.
    if ordered and value < ordered[-1]:
        insort(ordered, value)
    else:
        ordered.append(value)
