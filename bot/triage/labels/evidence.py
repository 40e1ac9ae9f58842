"""Evidence in a report for a label: by a topic's clues, or by the label's own name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain

from bot.history.evidence import Reason
from bot.triage.config import Evidence
from bot.triage.labels.names import squeezed
from bot.triage.labels.subject import Subject
from bot.triage.labels.topics import Clues, Topic, label_data

OWN_CLUES = ""
"""Stands for the name of the topic that a config's own clues make up."""

_WORD = re.compile(r"[^\W_][\w+#]*(?:[.:/-]+\w+)*")
_PATH_WORD = re.compile(r"[a-z0-9]+")
_TRAILING_VERSION = re.compile(r" [\d.]+$")
_MAX_NAME_WORDS = 3


@lru_cache(maxsize=1024)
def topics_of(evidence: Evidence) -> Mapping[str, Topic]:
    """A config's clues are plain text, so no pattern of a repository's runs here."""
    typed = evidence.model_dump(exclude={"topics", "hardware"}, exclude_defaults=True)
    patterns = {name: [re.escape(text) for text in texts] for name, texts in typed.items() if texts}
    own = Topic.model_validate({**patterns, "hardware": evidence.hardware})
    return {OWN_CLUES: own, **{name: label_data().topics[name] for name in evidence.topics}}


def evidence_for(topic: Topic, subject: Subject, *, is_explained: bool = False) -> Reason | None:
    """Where something else explains the failure, what was merely in use or is spoken of counts for less."""
    if reason := next(chain(_stated(topic, subject), _shown(topic, subject)), None):
        return reason
    for pattern in (topic.words, topic.flags, topic.hints.flags):
        if flag := _holding(pattern, subject.suspects):
            return Reason("the failing and the working command differ in {}", (flag,))
    in_use = list(_in_use(topic, subject))
    if in_use and not is_explained:
        return in_use[0]
    if topic.hints.models and not _holding(topic.hints.models, subject.model):
        return None
    hints = [*in_use, *_shown(topic.hints, subject), *_in_use(topic.hints, subject)]
    if path := _holding(topic.paths, subject.paths):
        hints.append(Reason("the error passes through {}", (path,)))
    if len(hints) == 1 and not is_explained and (word := _spoken_of(topic, subject)):
        hints.append(Reason("the report speaks of {}", (word,)))
    if len(hints) < 2:
        return None
    return Reason(f"{hints[0].wording}, and {hints[1].wording}", hints[0].quotes + hints[1].quotes)


def is_in_title(topic: Topic, subject: Subject) -> bool:
    return _found(topic.words, subject.title) is not None


def _spoken_of(topic: Topic, subject: Subject) -> str | None:
    return _found(topic.words, [subject.prose]) or _found(topic.hints.words, [*subject.title, subject.prose])


def _stated(topic: Topic, subject: Subject) -> Iterator[Reason]:
    """What the reporter says that it is about."""
    if topic.words is None:
        return
    for choice in subject.choices:
        if topic.words.fullmatch(_TRAILING_VERSION.sub("", choice)):
            yield Reason("the form's answer is {}", (choice,))
    if word := _found(topic.words, (*subject.tags, *subject.title)):
        yield Reason("the title says {}", (word,))
    if phrase := _holding(topic.words, subject.confined):
        yield Reason("the report says {}", (phrase,))


def _shown(clues: Clues, subject: Subject) -> Iterator[Reason]:
    """What the root cause and the machine show."""
    if path := _holding(clues.paths, subject.paths[:1]):
        yield Reason("the error comes from {}", (path,))
    if word := _found(clues.errors, subject.error):
        yield Reason("the error names {}", (word,))
    if subject.hardware in clues.hardware or _holding(clues.gpu, subject.gpu):
        yield Reason("it runs on {}", subject.gpu or (str(subject.hardware),))


def _in_use(clues: Clues, subject: Subject) -> Iterator[Reason]:
    if flag := _holding(clues.flags, subject.flags):
        yield Reason("the command has {}", (flag,))
    if model := _holding(clues.models, subject.model):
        yield Reason("the model is {}", (model,))


def _holding(pattern: re.Pattern[str] | None, texts: Iterable[str]) -> str | None:
    return next(filter(pattern.search, texts), None) if pattern else None


def _found(pattern: re.Pattern[str] | None, texts: Iterable[str]) -> str | None:
    return next((found[0] for found in map(pattern.search, texts) if found), None) if pattern else None


def declared_labels(subject: Subject, labels: Mapping[str, str]) -> Iterator[tuple[str, Reason]]:
    """Those of `labels`, which are by bare name, that a form's answer or a tag of the title names in full."""
    for wording, names in (
        ("the form's answer is {}", subject.choices),
        ("the title's tag is {}", subject.tags),
    ):
        for name in names:
            if label := labels.get(squeezed(name)):
                yield label, Reason(wording, (name,))


def labels_of_path(subject: Subject, labels: Mapping[str, str]) -> Iterator[tuple[str, Reason]]:
    """Those named like the file that raised the root cause, or like one of its folders."""
    for path in subject.paths[:1]:
        for part in path.lower().rsplit(".", 1)[0].split("/"):
            for label, _ in _spelled(_PATH_WORD.findall(part), labels):
                yield label, Reason("the error comes from {}", (path,))


def labels_of_title(subject: Subject, labels: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Those that the title spells out, each with its words there."""
    for clause in subject.title:
        yield from _spelled(_WORD.findall(clause), labels)


def _spelled(words: list[str], labels: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    vague, plain = label_data().vague, [squeezed(word) for word in words]
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MAX_NAME_WORDS, len(words)) + 1):
            name = "".join(plain[start:end])
            single = name.removesuffix("s")
            label = labels.get(name) or labels.get(single) or labels.get(f"{name}s")
            if label and len(single) > 1 and single not in vague:
                yield label, " ".join(words[start:end])
