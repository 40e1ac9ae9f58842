"""How a repository labels its issues, as it could be known at any moment.

Nothing is fitted: every answer is counted afresh from the latest issues that share a cue. So the order
of arrival does not matter, and no answer depends on anything after its `as_of`.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from bot.history.evidence import Reason
from bot.history.label_features import Cue, cues_of, keys_of, kind_key, signature_key, word_key
from bot.history.workflow_labels import is_workflow_label
from bot.report.model import Kind, Report
from bot.tracker.records import Item, ItemLabel
from bot.tracker.rest import LABEL_DELAY

RECENT = 40
"""Habits change, so only this many issues with a cue count."""
_BEYOND_A_BATCH = 10 * RECENT
MIN_FOR_SHARE = 10
MIN_FOR_TOPIC = 4
PRECISION = 0.85

# Among thousands of cues, some have a lucky run. So each is charged imagined misses: few where there is
# a reason to expect the label, and more for any other cue.
_DOUBT_OF_LIKELY_CUE = 0.5
_DOUBT = 3


class _Issue(NamedTuple):
    """Sorts by age."""

    opened: datetime
    number: int
    author: str
    labels: tuple[ItemLabel, ...]
    keys: tuple[str, ...]


_Dated = TypeVar("_Dated", datetime, _Issue)


class Habits:
    def __init__(self) -> None:
        self._issues: dict[int, _Issue] = {}
        self._with_key: dict[str, list[_Issue]] = {}
        self._labels: dict[int, tuple[ItemLabel, ...]] = {}
        self._uses: dict[str, list[datetime]] = {}

    def put(self, item: Item, kind: Kind, signature_ids: Sequence[str], fingerprint: str | None) -> None:
        """Add or replace an item. Pull requests are labelled otherwise, and only show a label in use."""
        self.remove(item.number)
        if item.labels:
            self._labels[item.number] = item.labels
        for label in item.labels:
            _insert(self._uses.setdefault(label.name, []), label.since)
        if item.is_pull:
            return
        keys = (kind_key(kind), *keys_of(item.title, signature_ids, fingerprint))
        issue = self._issues[item.number] = _Issue(
            item.created_at, item.number, item.author, item.labels, keys
        )
        for key in keys:
            _insert(self._with_key.setdefault(key, []), issue)

    def remove(self, number: int) -> None:
        for label in self._labels.pop(number, ()):
            uses = self._uses[label.name]
            del uses[bisect_left(uses, label.since)]
            if not uses:
                del self._uses[label.name]
        if issue := self._issues.pop(number, None):
            for key in issue.keys:
                issues = self._with_key[key]
                del issues[bisect_left(issues, issue)]
                if not issues:
                    del self._with_key[key]

    def used_labels(self, as_of: datetime) -> frozenset[str]:
        """Those that were on an issue or a pull request by then."""
        return frozenset(label for label, uses in self._uses.items() if uses[0] <= as_of)

    def word_share(self, word: str, label: str, as_of: datetime) -> float | None:
        """How many recent issues with the word in their title carry the label. None with too few."""
        return _share(self._recent(word_key(word), as_of), label, as_of, MIN_FOR_TOPIC)

    def kind_share(self, kind: Kind, label: str, as_of: datetime) -> float | None:
        """How many recent issues of the kind carry the label. None with too little history."""
        return _share(self._recent(kind_key(kind), as_of), label, as_of)

    def signature_share(
        self, signature_id: str, label: str, as_of: datetime, kin: Iterable[str] = ()
    ) -> float | None:
        """Likewise for a signature. A rare one is judged with its `kin`, which give the same label."""
        recent = self._recent(signature_key(signature_id), as_of)
        if len(recent) < MIN_FOR_SHARE:
            pooled = (self._recent(signature_key(each), as_of) for each in kin)
            recent = sorted(set(recent).union(*pooled))[-RECENT:]
        return _share(recent, label, as_of)

    def topic_labels(
        self, issue: Item, report: Report, signature_ids: Sequence[str], as_of: datetime
    ) -> list[tuple[str, Reason]]:
        """The labels that reliably go with a cue of this issue, the surest first."""
        fingerprint = report.root_cause.fingerprint if report.root_cause else None
        best: dict[str, tuple[float, Reason]] = {}
        for cue in cues_of(issue.title, signature_ids, fingerprint):
            for label, precision, reason in self._labels_of(cue, as_of, issue.number):
                if label not in best or precision > best[label][0]:
                    best[label] = precision, reason
        return [(label, best[label][1]) for label in sorted(best, key=lambda label: (-best[label][0], label))]

    def _labels_of(self, cue: Cue, as_of: datetime, without: int) -> Iterator[tuple[str, float, Reason]]:
        recent = self._recent(cue.key, as_of, without)
        if len(recent) < MIN_FOR_TOPIC:
            return
        # A label that neither of the last two got may have been given up.
        for label in {each.name for past in recent[-2:] for each in past.labels if each.since <= as_of}:
            if is_workflow_label(label):
                continue
            hits = _hits(recent, label, as_of)
            precision = hits / (len(recent) + _doubt(cue, label))
            if precision < PRECISION:
                continue
            # Fifty tracking issues filed in one sitting would otherwise teach that "for" means their label.
            further = self._recent(cue.key, as_of, without, _BEYOND_A_BATCH)
            sittings = list({(past.author, past.opened.date()): past for past in further}.values())[-RECENT:]
            if _hits(sittings, label, as_of) >= PRECISION * len(sittings):
                yield label, precision, cue.reason(hits, len(recent))

    def _recent(
        self, key: str, as_of: datetime, without: int | None = None, most: int = RECENT
    ) -> list[_Issue]:
        """Only issues that people have had time to label."""
        issues = self._with_key.get(key, [])
        end = bisect_right(issues, -LABEL_DELAY, key=lambda issue: issue.opened - as_of)
        return [each for each in issues[max(0, end - most - 1) : end] if each.number != without][-most:]


def _insert(ordered: list[_Dated], value: _Dated) -> None:
    # A history is loaded oldest first.
    if ordered and value < ordered[-1]:
        insort(ordered, value)
    else:
        ordered.append(value)


def _hits(issues: Sequence[_Issue], label: str, as_of: datetime) -> int:
    return len(
        {past.number for past in issues for each in past.labels if each.name == label and each.since <= as_of}
    )


def _share(issues: Sequence[_Issue], label: str, as_of: datetime, least: int = MIN_FOR_SHARE) -> float | None:
    return _hits(issues, label, as_of) / len(issues) if len(issues) >= least else None


def _doubt(cue: Cue, label: str) -> float:
    return _DOUBT_OF_LIKELY_CUE if cue.is_tag or cue.spells(label) else _DOUBT
