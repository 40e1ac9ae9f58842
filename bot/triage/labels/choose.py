"""Choosing labels: by kind, by signature, by the report's evidence, and from the repository's history."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property

from bot.history.evidence import Reason
from bot.matching.match import Match
from bot.report.model import Report
from bot.tracker.records import Item
from bot.triage.context import Context, LabelFeedback
from bot.triage.labels.names import (
    configured_names,
    find_label,
    kind_of_type,
    label_names,
    named_for_kinds,
    usual_names,
)
from bot.triage.labels.topic_labels import evidence_labels
from bot.triage.verdict import LabelChoice

# A label that the repository puts on fewer of the issues that it fits is not its habit.
HABIT = 0.5
MAX_LABELS = 4
# People have taken a label off this often, and off this share of the issues that it was put on.
UNWANTED_AFTER = 3
UNWANTED_SHARE = 0.3


def choose_labels(
    issue: Item, report: Report, matches: Sequence[Match], context: Context, as_of: datetime
) -> tuple[LabelChoice, ...]:
    settings = context.config.labels
    if not settings.enabled:
        return ()
    chooser = _Chooser(context, as_of)
    barred = {name.casefold() for name in (*settings.never, *context.declined_labels)}
    chosen: dict[str, LabelChoice] = {}
    for choice in (
        *chooser.by_kind(issue, report, matches),
        *chooser.by_signature(matches),
        *chooser.by_evidence(report, matches),
        *chooser.by_history(issue, report, matches),
    ):
        if choice.name.casefold() not in barred and not _is_given_up(choice, context):
            chosen.setdefault(choice.name.casefold(), choice)
    return tuple(chosen.values())[:MAX_LABELS]


def unwanted_labels(context: Context) -> dict[str, LabelFeedback]:
    """Those that people keep removing."""
    return {
        label: counts
        for label, counts in context.label_feedback.items()
        if counts.removed >= max(UNWANTED_AFTER, UNWANTED_SHARE * counts.added)
    }


def _is_given_up(choice: LabelChoice, context: Context) -> bool:
    settings = context.config.labels
    if {"kind": settings.kind, "signature": settings.signatures}.get(choice.source) == "always":
        return False
    return choice.name.casefold() in map(str.casefold, unwanted_labels(context))


class _Chooser:
    def __init__(self, context: Context, as_of: datetime) -> None:
        repository = context.repository
        self.context = context
        self.settings = context.config.labels
        self.as_of = as_of
        self.habits = context.history.habits if context.history is not None else None
        if repository.labels is not None:
            self.existing, self.may_name = repository.labels, self.settings.create
        else:
            enough = repository.labels_seen_enough
            self.existing = frozenset(
                name for name, since in repository.labels_seen.items() if since <= as_of
            )
            self.may_name = self.settings.create or enough is None or as_of < enough

    def by_kind(self, issue: Item, report: Report, matches: Sequence[Match]) -> Iterator[LabelChoice]:
        sure = report.kind_is_certain or (report.kind == "bug" and bool(matches))
        label = self._resolve(report.kind)
        if self.settings.kind == "never" or not sure or label is None:
            return
        if issue.type and kind_of_type(issue.type, self.settings.aliases) != report.kind:
            return
        by_people = set(issue.label_names(self.as_of)) - self.context.added_labels
        if (by_people & self._kind_labels) - {label}:
            return
        if self.settings.kind == "auto" and self.habits:
            share = self.habits.kind_share(report.kind, label, self.as_of)
            if share is not None and share < HABIT:
                return
        basis = ("type", issue.type) if issue.type else ("kind", report.kind)
        yield LabelChoice(label, "kind", Reason(f"the issue's {basis[0]} is {{}}", basis[1:]))

    def by_signature(self, matches: Sequence[Match]) -> Iterator[LabelChoice]:
        if self.settings.signatures == "never":
            return
        own = {signature.id for signature in self.context.config.signatures}
        for signature in (match.signature for match in matches):
            for name in signature.labels:
                label = self._resolve(name)
                if label is None:
                    continue
                if self.habits and signature.id not in own and self.settings.signatures == "auto":
                    kin = (other.id for other in self.context.catalogue if name in other.labels)
                    share = self.habits.signature_share(signature.id, label, self.as_of, kin)
                    if share is not None and share < HABIT:
                        continue
                yield LabelChoice(label, "signature", Reason("signature {}", (signature.id,)))

    def by_evidence(self, report: Report, matches: Sequence[Match]) -> Iterator[LabelChoice]:
        if self.settings.evidence is False:
            return
        topical = self.existing - self._kind_labels - named_for_kinds(self.existing)
        for label, reason in evidence_labels(report, matches, topical, self.context, self.as_of):
            yield LabelChoice(label, "evidence", reason)

    def by_history(self, issue: Item, report: Report, matches: Sequence[Match]) -> Iterator[LabelChoice]:
        if not self.habits or not self.settings.learn:
            return
        ids = [match.signature.id for match in matches]
        for label, reason in self.habits.topic_labels(issue, report, ids, self.as_of):
            if label in self.existing and label not in self._kind_labels:
                yield LabelChoice(label, "history", reason)

    def _resolve(self, name: str) -> str | None:
        configured = configured_names(name, self.settings.aliases)
        names = usual_names(name) if configured is None else configured
        return find_label(names, self.existing) or (names[0] if names and self.may_name else None)

    @cached_property
    def _kind_labels(self) -> set[str]:
        return {label for kind in label_names().kinds if (label := self._resolve(kind))}
