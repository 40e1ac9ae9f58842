"""The labels that each source would give an issue, before they are tried on the repository's history."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from bot.history.evidence import Reason
from bot.history.label_cues import cues_of, is_certain, key_of, title_tags, word_keys
from bot.history.label_evidence import MAX_TITLE, Finding, Subject, answer_finding, findings, topic_findings
from bot.history.label_habits import Past
from bot.history.label_topics import Topic, label_data
from bot.history.workflow_labels import is_workflow_label
from bot.matching.schema import Signature
from bot.report.model import Report
from bot.report.packs.loading import packs_in_force
from bot.tracker.records import Item
from bot.triage.config import Evidence
from bot.triage.context import Context
from bot.triage.labels.names import (
    by_bare_name,
    configured_names,
    find_label,
    kind_of_type,
    named_for_kinds,
    squeezed,
    usual_names,
)
from bot.triage.verdict import LabelChoice

Strength = Literal["ordered", "strong", "usual", "weak", "none"]
"""What speaks for a label before any history: the config's word, evidence of what the issue is about,
a label that most projects would add, a name that may be a coincidence, or nothing."""

_WORD = re.compile(r"[^\W_][\w+#]*(?:[.:/-]+\w+)*")
_PATH_WORD = re.compile(r"[a-z0-9]+")
_MAX_NAME_WORDS = 3
_ENOUGH_TO_RECOGNISE = 1000


class Proposal(NamedTuple):
    choice: LabelChoice
    keys: tuple[str, ...]
    """The earlier issues that have all of these would have got the label for the same reason."""
    strength: Strength


@dataclass(frozen=True)
class Sources:
    issue: Item
    report: Report
    signatures: Sequence[Signature]
    context: Context
    past: Past
    existing: frozenset[str]
    may_create: bool

    def proposals(self) -> Iterator[Proposal]:
        return chain(self._by_kind(), self._by_signature(), self._by_evidence(), self._by_history())

    @property
    def turned_off(self) -> Iterator[str]:
        """The labels to which the config gives an empty alias."""
        off = (name.lower() for name, names in self.context.config.labels.aliases.items() if not names)
        return filter(None, (find_label(usual_names(name), self.existing) for name in off))

    def _by_kind(self) -> Iterator[Proposal]:
        kind, issue_type = self.report.kind, self.issue.type
        if self._kind_label and is_certain(self.report, self.signatures):
            why = Reason(f"the issue's {'type' if issue_type else 'kind'} is {{}}", (issue_type or kind,))
            yield Proposal(LabelChoice(self._kind_label, "kind", why), (key_of("certain", kind),), "usual")

    def _by_signature(self) -> Iterator[Proposal]:
        config = self.context.config
        for signature in self.signatures if config.labels.signatures != "never" else ():
            is_own = any(signature.id == each.id for each in config.signatures)
            strength: Strength = "ordered" if is_own else "strong"
            for name in signature.labels:
                if label := self._resolve(name, self.may_create):
                    choice = LabelChoice(label, "signature", Reason("signature {}", (signature.id,)))
                    yield Proposal(choice, (key_of("signature for", name),), strength)

    def _by_evidence(self) -> Iterator[Proposal]:
        """For a label that the config maps, only its own clues and the topics that it names count."""
        config, subject = self.context.config, Subject.of(self.report)
        if config.labels.evidence is False:
            return
        named = config.labels.evidence.items() if isinstance(config.labels.evidence, dict) else ()
        topical = self.existing - self._kind_labels
        mapped = {label: clues for name, clues in named if (label := find_label([name], topical))}
        for label, clues in mapped.items():
            for found in findings(_own_topic(clues), subject):
                yield Proposal(LabelChoice(label, "evidence", found.why), (), "ordered")
        repo, report = self.context.repository.name, self.report
        texts = (report.title, report.environment.project or "", report.prose[:_ENOUGH_TO_RECOGNISE])
        packs = tuple(packs_in_force(repo, *texts, *report.models, chosen=config.packs))
        asked = {name: label_data().topics[name] for clues in mapped.values() for name in clues.topics}
        # The project's name is in every path, and in many a title.
        project = squeezed((repo or "").rpartition("/")[2])
        by_name = {name: label for name, label in by_bare_name(topical).items() if name != project}
        unasked = []
        for name, found in topic_findings(subject, self.signatures, label_data(packs).topics | asked, repo):
            key = key_of(found.way, name)
            yield from (_proposal(label, found, key) for label in mapped if name in mapped[label].topics)
            if (usual := self._resolve(name)) and usual in topical:
                unasked.append(_proposal(usual, found, key))
        for proposal in (*unasked, *_named(report.title, subject, by_name)):
            name = proposal.choice.name
            if name not in mapped and not is_workflow_label(name) and self._was_used(name):
                yield proposal

    def _by_history(self) -> Iterator[Proposal]:
        """Whatever the latest issues with one of its cues were given."""
        if not self.context.config.labels.learn:
            return
        cause, ids = self.report.root_cause, [signature.id for signature in self.signatures]
        allowed = self.existing - (self._kind_labels - {self._kind_label})
        for cue in cues_of(self.issue.title, ids, cause.fingerprint if cause else None):
            for label in sorted(self.past.latest_labels(cue.key) & allowed):
                agreed, total = self.past.record((cue.key,), label)
                wording = f"people put it on {agreed} of the last {total} issues {cue.wording}"
                choice = LabelChoice(label, "history", Reason(wording, cue.quotes))
                yield Proposal(choice, (cue.key,), "weak" if cue.suggests(label) else "none")

    def _was_used(self, label: str) -> bool:
        since = self.context.repository.labels_seen.get(label)
        return self.past.has_used(label) or (since is not None and since <= self.past.as_of)

    @cached_property
    def _kind_label(self) -> str | None:
        """The one label for a kind that the issue may get. None where a person has chosen another kind."""
        kind, settings = self.report.kind, self.context.config.labels
        label = self._resolve(kind, self.may_create)
        is_retyped = self.issue.type and kind_of_type(self.issue.type, settings.aliases) != kind
        by_people = set(self.issue.label_names(self.past.as_of)) - self.context.added_labels
        is_relabelled = (by_people & self._kind_labels) - {label}
        return None if settings.kind == "never" or is_retyped or is_relabelled else label

    @cached_property
    def _kind_labels(self) -> frozenset[str]:
        ours = (self._resolve(kind) for kind in label_data().kinds)
        return named_for_kinds(self.existing).union(filter(None, ours))

    def _resolve(self, name: str, may_create: bool = False) -> str | None:
        configured = configured_names(name, self.context.config.labels.aliases)
        names = usual_names(name) if configured is None else configured
        return find_label(names, self.existing) or (names[0] if names and may_create else None)


def _proposal(label: str, found: Finding, *keys: str) -> Proposal:
    return Proposal(LabelChoice(label, "evidence", found.why), keys, "strong" if found.is_strong else "weak")


@lru_cache(maxsize=1024)
def _own_topic(evidence: Evidence) -> Topic:
    """A config's clues are plain text, so no pattern of a repository's runs here."""
    typed = evidence.model_dump(exclude={"topics", "hardware"}, exclude_defaults=True)
    patterns = {name: [re.escape(text) for text in texts] for name, texts in typed.items() if texts}
    return Topic.model_validate({**patterns, "hardware": evidence.hardware})


def _named(title: str, subject: Subject, labels: Mapping[str, str]) -> Iterator[Proposal]:
    """The labels whose own names the report spells. `labels` are by bare name."""
    for heading, value in subject.answers:
        if label := labels.get(squeezed(value)):
            yield _proposal(label, answer_finding(heading, value), key_of(f"value of {heading}", value))
    for tag in title_tags(title[:MAX_TITLE]):
        if label := labels.get(squeezed(tag)):
            found = Finding("tag", Reason("the title's tag is {}", (tag,)))
            yield _proposal(label, found, key_of("tag", tag))
    for path in subject.paths[:1]:
        found = Finding("path", Reason("the error comes from {}", (path,)))
        for part in path.lower().rsplit(".", 1)[0].split("/"):
            for label, words in _spelled(_PATH_WORD.findall(part), labels):
                yield _proposal(label, found, *word_keys(words, "folder"))
    for clause in subject.title:
        for label, words in _spelled(_WORD.findall(clause), labels):
            # A name of several words, or one such as `System.Xml`, is seldom in a title for another reason.
            found = Finding("title", Reason("the title says {}", (words,)), is_strong=not words.isalnum())
            yield _proposal(label, found, *word_keys(words))


def _spelled(words: list[str], labels: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    vague, plain = label_data().vague, [squeezed(word) for word in words]
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MAX_NAME_WORDS, len(words)) + 1):
            name, spelled = "".join(plain[start:end]), " ".join(words[start:end])
            single = name.removesuffix("s")
            label = labels.get(name) or labels.get(single) or labels.get(f"{name}s")
            if label and len(single) > 1 and single not in vague and word_keys(spelled):
                yield label, spelled
