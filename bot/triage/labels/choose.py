"""Choosing labels: by kind, by signature, by the report's evidence, and from the repository's history."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cached_property

from bot.history.evidence import Reason
from bot.history.workflow_labels import is_workflow_label
from bot.matching.match import Match
from bot.report.model import Report
from bot.report.packs.loading import packs_in_force
from bot.tracker.records import Item
from bot.triage.config import Evidence
from bot.triage.context import Context, LabelFeedback
from bot.triage.labels.evidence import (
    OWN_CLUES,
    Subject,
    declared_labels,
    evidence_for,
    is_in_title,
    labels_of_path,
    labels_of_title,
    topics_of,
)
from bot.triage.labels.names import (
    by_bare_name,
    configured_names,
    find_label,
    kind_of_type,
    label_names,
    named_for_kinds,
    named_for_topics,
    names_an_area,
    squeezed,
    usual_names,
)
from bot.triage.labels.topics import Topic, label_data
from bot.triage.verdict import LabelChoice

# A label that the repository puts on fewer of the issues that it fits is not its habit.
HABIT = 0.5
MAX_LABELS = 4
# People have taken a label off this often, and off this share of the issues that it was put on.
UNWANTED_AFTER = 3
UNWANTED_SHARE = 0.3

# A word may be in titles for other reasons than the label's. It counts where people mostly agree.
AGREED = 0.5
_ENOUGH_TO_RECOGNISE = 1000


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


def evidence_labels(
    report: Report, matches: Sequence[Match], existing: frozenset[str], context: Context, as_of: datetime
) -> Iterator[tuple[str, Reason]]:
    """A label that the config maps must exist. Any other must also have been used."""
    subject, topics = Subject.of(report), _shipped_topics(report, context)
    used = existing & _used_labels(context, as_of)
    mapped = _mapped_labels(existing, context)
    if not used and not mapped:
        return
    wanted = {label: dict(topics_of(evidence)) for label, evidence in mapped.items()}
    usual = named_for_topics(used)
    for name, topic in topics.items():
        configured = configured_names(name, context.config.labels.aliases)
        label = usual[name] if configured is None else find_label(configured, used)
        if label and label not in mapped and not _is_whole_project(topic, context):
            wanted.setdefault(label, {})[name] = topic
    is_explained = bool(wanted) and _is_explained(subject, matches, topics)
    for label, named in wanted.items():
        for name, topic in named.items():
            reason = evidence_for(topic, subject, is_explained=is_explained and name != OWN_CLUES)
            if reason := reason or _by_signature(name, matches, context):
                yield label, reason
    for label, reason in _by_name(subject, used, wanted.keys(), context, as_of):
        if label not in mapped and not is_workflow_label(label) and not _is_turned_off(label, context):
            yield label, reason


def _mapped_labels(existing: frozenset[str], context: Context) -> dict[str, Evidence]:
    setting = context.config.labels.evidence
    named = setting.items() if isinstance(setting, dict) else ()
    return {label: evidence for name, evidence in named if (label := find_label([name], existing))}


def _used_labels(context: Context, as_of: datetime) -> frozenset[str]:
    if context.history is not None:
        return context.history.habits.used_labels(as_of)
    return frozenset(label for label, since in context.repository.labels_seen.items() if since <= as_of)


def _shipped_topics(report: Report, context: Context) -> Mapping[str, Topic]:
    texts = (report.title, report.environment.project or "", report.prose[:_ENOUGH_TO_RECOGNISE])
    packs = packs_in_force(context.repository.name, *texts, *report.models, chosen=context.config.packs)
    return label_data(tuple(packs)).topics


def _is_turned_off(label: str, context: Context) -> bool:
    off = (name for name, names in context.config.labels.aliases.items() if not names)
    return any(find_label(usual_names(name.lower()), [label]) for name in off)


def _is_explained(subject: Subject, matches: Sequence[Match], topics: Mapping[str, Topic]) -> bool:
    """Whether a signature or the title already says what the failure is about."""
    signatures = (match.signature for match in matches)
    return any(each.role == "cause" or each.labels for each in signatures) or any(
        is_in_title(topic, subject) for topic in topics.values()
    )


def _is_whole_project(topic: Topic, context: Context) -> bool:
    """In a repository that is named for a topic, every report has its clues."""
    return bool(topic.words and topic.words.search(context.repository.name or ""))


def _by_signature(topic: str, matches: Sequence[Match], context: Context) -> Reason | None:
    if matches and topic in matches[0].signature.labels and context.config.labels.signatures != "never":
        return Reason("it matches signature {}", (matches[0].signature.id,))
    return None


def _by_name(
    subject: Subject, used: frozenset[str], with_topic: Collection[str], context: Context, as_of: datetime
) -> Iterator[tuple[str, Reason]]:
    labels = by_bare_name(used)
    yield from declared_labels(subject, labels)
    # A topic's clues know better where a word means something else, and the project's name is in every path.
    project = squeezed((context.repository.name or "").rpartition("/")[2])
    labels = {name: label for name, label in labels.items() if label not in with_topic and name != project}
    yield from labels_of_path(subject, labels)
    for label, words in labels_of_title(subject, labels):
        if _is_meant(label, words, context, as_of):
            yield label, Reason("the title says {}", (words,))


def _is_meant(label: str, words: str, context: Context, as_of: datetime) -> bool:
    """A name of several words, or one such as `System.Xml`, is in a title for no other reason."""
    if not words.isalnum():
        return True
    share = context.history.habits.word_share(words, label, as_of) if context.history is not None else None
    return names_an_area(label) if share is None else share >= AGREED
