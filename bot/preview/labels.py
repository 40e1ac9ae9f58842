"""The labels that dejabug would have added, against those that people did add."""

from dataclasses import dataclass, field

from bot.history.history import History
from bot.preview.share import Share
from bot.tracker.records import Item
from bot.tracker.rest import LABEL_DELAY
from bot.triage.verdict import Verdict


@dataclass(slots=True)
class LabelRow:
    name: str
    sources: set[str] = field(default_factory=set)
    agreed: Share = field(default_factory=Share)
    carried: int = 0
    """Judged issues that people gave this label."""

    @property
    def covered(self) -> Share:
        return Share(self.agreed.hits, self.carried)


class LabelRecord:
    def __init__(self, history: History) -> None:
        self._in_use = {label.name.casefold() for item in history.items() for label in item.labels}
        self._end = max((item.created_at for item in history.items()), default=None)
        self._rows: dict[str, LabelRow] = {}
        self.agreed = Share()
        self.unknown: set[str] = set()
        """Labels that no item of the tracker carries, so that nothing says whether they were right."""

    def add(self, issue: Item, verdict: Verdict) -> None:
        carried = {label.name.casefold(): label.name for label in issue.labels}
        self.unknown.update(name for name in verdict.labels if name.casefold() not in self._in_use)
        # People may not have come to the newest issues yet.
        if self._end is None or self._end - issue.created_at < LABEL_DELAY:
            return
        for name in carried.values():
            self._row(name).carried += 1
        for choice in verdict.label_choices:
            if choice.name not in self.unknown:
                row = self._row(choice.name)
                row.sources.add(choice.source)
                for share in (row.agreed, self.agreed):
                    share.count(choice.name.casefold() in carried)

    def rows(self) -> list[LabelRow]:
        added = (row for row in self._rows.values() if row.agreed.total)
        return sorted(added, key=lambda row: (-row.agreed.total, row.name))

    def _row(self, name: str) -> LabelRow:
        return self._rows.setdefault(name.casefold(), LabelRow(name))
