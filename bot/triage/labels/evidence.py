"""Evidence in a report for a label: by a topic's clues, or by the label's own name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Self

from bot.history.evidence import Reason
from bot.history.label_features import title_tags
from bot.report.model import Error, Report
from bot.triage.config import Evidence
from bot.triage.labels.names import squeezed
from bot.triage.labels.topics import Clues, Topic, label_data

_MAX_TITLE = 256
_MAX_PROSE = 4000
# Outer frames, such as the main loop's, are in every traceback.
_INNER_FRAMES = 3
# Someone who ticks every platform says that the platform does not matter.
_MAX_CHOSEN = 2
_MAX_SUSPECTS = 2

_CLAUSE_BREAK = re.compile(r"(?i)[,;()]|\.\s|\b(?:but|while|whereas|(?:al)?though|however)\b")
_WORKS = re.compile(r"(?i)\b(?:work(?:s|ed|ing)|fine|ok(?:ay)?|succeeds|passes)\b")
_DENIED = re.compile(r"(?i)\b(?:not|no|never|stop\w*|only|incorrectly|wrong\w*)\b|n['’]?t\b")
_SET_ASIDE = re.compile(
    r"(?i)\b(?:non[- ]|(?:without|unlike|except|than|like|instead of|not on|not with|compared (?:to|with))"
    r" (?:(?:on|in|for|the|a|an|using) )?)\S+"
    r"|(?:cannot import name|no module named) .*"
)
_NOT_INSTALLED = re.compile(r"ImportError|(?:Module|Package)NotFoundError|partially initialized module")
_OUT_OF_MEMORY = re.compile(r"(?i)out.?of.?memory")
_CONFINED = re.compile(
    r"(?i)\b(?:only (?:happens|occurs|fails|crashes|appears|reproduces|reproducible)"
    r"|(?:happens|occurs|fails|crashes|appears|reproduces|reproducible) only)"
    r" (?:on|with|when|in|for|under|if) [^\n,;.]{1,40}"
)

OWN_CLUES = ""
"""Stands for the name of the topic that a config's own clues make up."""

_WORD = re.compile(r"[^\W_][\w+#]*(?:[.:/-]+\w+)*")
_PATH_WORD = re.compile(r"[a-z0-9]+")
_TRAILING_VERSION = re.compile(r" [\d.]+$")
_MAX_NAME_WORDS = 3


@dataclass(frozen=True, slots=True)
class Subject:
    tags: tuple[str, ...]
    """Those that open the title."""
    title: tuple[str, ...]
    """Its clauses, less what is said to work or is only compared with."""
    prose: str
    confined: tuple[str, ...]
    """Phrases such as "only happens on Windows"."""
    choices: tuple[str, ...]
    error: tuple[str, ...] = ()
    """The root cause, if there is one."""
    paths: tuple[str, ...] = ()
    """The project's own files in the root cause, innermost first."""
    flags: tuple[str, ...] = ()
    suspects: tuple[str, ...] = ()
    model: tuple[str, ...] = ()
    """The one that was launched."""
    gpu: tuple[str, ...] = ()
    hardware: str | None = None

    @classmethod
    def of(cls, report: Report) -> Self:
        title, prose = " ".join(report.title[:_MAX_TITLE].split()), report.prose[:_MAX_PROSE]
        # "Version: playground" says where it was seen, and not what it is about.
        answers = (values for heading, values in report.choices.items() if heading.lower() != "version")
        chosen = (values for values in answers if len(values) <= _MAX_CHOSEN)
        said = (
            tuple(title_tags(title)),
            tuple(_clauses(title)),
            prose,
            tuple(each for phrase in _confined(prose) for each in list(_clauses(phrase))[:1]),
            tuple(value for values in chosen for value in values),
        )
        # A wish is not about the machine or the command that its author happens to use.
        if report.kind in ("feature", "docs"):
            return cls(*said)
        cause, command, environment = report.root_cause, report.command, report.environment
        if cause and _NOT_INSTALLED.search(cause.text):
            # Whichever feature first imports a missing package, the fault is in the installation.
            cause = command = None
        cause = cause if cause and not cause.consequence and not cause.tentative else None
        settings = {**command.flags, **command.variables} if command else {}
        return cls(
            *said,
            error=(cause.text,) if cause else (),
            paths=_own_files(cause) if cause else (),
            flags=tuple(
                name if value is True else f"{name}={value}"
                for name, value in settings.items()
                if str(value).lower() not in ("false", "none", "null", "0")
            ),
            suspects=report.suspects if len(report.suspects) <= _MAX_SUSPECTS else (),
            model=report.models[:1] if command and command.model else (),
            gpu=(environment.gpu,) if environment.gpu else (),
            hardware=environment.hardware,
        )


def _own_files(cause: Error) -> tuple[str, ...]:
    # Memory runs out in whichever code happens to ask for it last.
    frames = () if _OUT_OF_MEMORY.search(cause.text) else cause.frames
    return tuple(frame.file for frame in frames if frame.own)[:_INNER_FRAMES]


def _clauses(text: str) -> Iterator[str]:
    for clause in _CLAUSE_BREAK.split(text):
        if not _WORKS.search(clause) or _DENIED.search(clause):
            yield _SET_ASIDE.sub("", clause)


def _confined(prose: str) -> list[str]:
    return _CONFINED.findall(prose) if "only" in prose.lower() else []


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
