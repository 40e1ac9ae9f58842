"""Which of a repository's topic labels a report has evidence for."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime

from bot.history.evidence import Reason
from bot.history.workflow_labels import is_workflow_label
from bot.matching.match import Match
from bot.report.model import Report
from bot.report.packs.manifests import packs_in_force
from bot.triage.config import Evidence
from bot.triage.context import Context
from bot.triage.labels.evidence import (
    OWN_CLUES,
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
    named_for_topics,
    names_an_area,
    squeezed,
    usual_names,
)
from bot.triage.labels.subject import Subject
from bot.triage.labels.topics import Topic, label_data

# A word may be in titles for other reasons than the label's. It counts where people mostly agree.
AGREED = 0.5
_ENOUGH_TO_RECOGNISE = 1000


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
