"""How a repository labels its issues, as it could be known at any moment."""

import re
from bisect import bisect_right, insort
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter

from bot.history.evidence import Reason
from bot.history.records import Item, ItemLabel
from bot.history.rest import LABEL_DELAY
from bot.history.workflow_labels import is_workflow_label
from bot.report.model import Kind, Report

RECENT = 60
MIN_HISTORY = 10
_opened = attrgetter("opened")


@dataclass(frozen=True, slots=True)
class _Past:
    number: int
    opened: datetime
    labels: tuple[ItemLabel, ...]
    cues: tuple[str, ...]


def _title_words(item: Item) -> list[str]:
    return sorted({f"title {word}" for word in re.findall(r"\w{2,30}", item.title.lower())})


class Habits:
    def __init__(self) -> None:
        self._issues: dict[int, _Past] = {}
        self._with_cue: dict[str, list[_Past]] = {}

    def put(self, item: Item, kind: Kind, signature_ids: Sequence[str], fingerprint: str | None) -> None:
        self.remove(item.number)
        if item.is_pull:
            return
        cues = (f"kind {kind}", *(f"signature {each}" for each in signature_ids), *_title_words(item))
        past = self._issues[item.number] = _Past(item.number, item.created_at, item.labels, cues)
        for cue in cues:
            insort(self._with_cue.setdefault(cue, []), past, key=_opened)

    def remove(self, number: int) -> None:
        if past := self._issues.pop(number, None):
            for cue in past.cues:
                self._with_cue[cue].remove(past)

    def kind_share(self, kind: Kind, label: str, as_of: datetime) -> float | None:
        return self._share(f"kind {kind}", label, as_of)

    def signature_share(self, signature_id: str, label: str, as_of: datetime) -> float | None:
        return self._share(f"signature {signature_id}", label, as_of)

    def topic_labels(
        self, issue: Item, report: Report, signature_ids: Sequence[str], as_of: datetime
    ) -> list[tuple[str, Reason]]:
        found = {}
        for cue in _title_words(issue):
            recent = [past for past in self._recent(cue, as_of) if past.number != issue.number]
            counts = Counter(label.name for past in recent for label in past.labels if label.since <= as_of)
            for name, count in counts.items():
                if count / (len(recent) + 2) >= 0.85 and not is_workflow_label(name):
                    wording = f"{count} of the last {len(recent)} issues with {{}} in the title have it"
                    found[name] = Reason(wording, (cue.removeprefix("title "),))
        return sorted(found.items())

    def _recent(self, cue: str, as_of: datetime) -> list[_Past]:
        issues = self._with_cue.get(cue, [])
        end = bisect_right(issues, as_of - LABEL_DELAY, key=_opened)
        return issues[max(0, end - RECENT) : end]

    def _share(self, cue: str, label: str, as_of: datetime) -> float | None:
        recent = self._recent(cue, as_of)
        if len(recent) < MIN_HISTORY:
            return None
        carry = (any(each.name == label and each.since <= as_of for each in past.labels) for past in recent)
        return sum(carry) / len(recent)
