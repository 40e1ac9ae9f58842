"""What a report is about, and the evidence in it for a topic."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.history.evidence import Reason
from bot.history.label_topics import Clues, Topic, label_data
from bot.matching.schema import Signature
from bot.report.model import Error, Report

MAX_TITLE = 256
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

_TRAILING_VERSION = re.compile(r" [\d.]+$")


class Finding(NamedTuple):
    way: str
    """Where in the report it is. People may agree with a topic in the title and not with one in the form."""
    why: Reason
    is_strong: bool = True
    """It says what the issue is about, and not just where its reporter happens to run."""


@dataclass(frozen=True, slots=True)
class Subject:
    title: tuple[str, ...]
    """Its clauses, less what is said to work or is only compared with."""
    prose: str
    confined: tuple[str, ...]
    """Phrases such as "only happens on Windows"."""
    answers: tuple[tuple[str, str], ...]
    """A form's headings, each with a value that was chosen."""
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
        title, prose = " ".join(report.title[:MAX_TITLE].split()), report.prose[:_MAX_PROSE]
        chosen = (each for each in report.choices.items() if len(each[1]) <= _MAX_CHOSEN)
        said = (
            tuple(_clauses(title)),
            prose,
            tuple(each for phrase in _confined(prose) for each in list(_clauses(phrase))[:1]),
            tuple((heading, value) for heading, values in chosen for value in values),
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


def topic_findings(
    subject: Subject, signatures: Sequence[Signature], topics: Mapping[str, Topic], repo: str | None
) -> list[tuple[str, Finding]]:
    """Each with the name of its topic."""
    said = {name for name, topic in topics.items() if _found(topic.words, subject.title)}
    is_explained = bool(said) or any(each.role == "cause" or each.labels for each in signatures)
    has_only_words = subject == Subject(subject.title, subject.prose, (), ())
    return [
        (name, finding)
        for name, topic in topics.items()
        if name in said or not has_only_words
        for finding in findings(topic, subject, is_explained=is_explained)
        # In a repository that is named for a topic, every report has its clues.
        if not _found(topic.words, [repo or ""])
    ]


def findings(topic: Topic, subject: Subject, *, is_explained: bool = False) -> Iterator[Finding]:
    """Where something else explains the failure, what was merely in use or is spoken of counts for less."""
    if word := _found(topic.words, subject.title):
        yield Finding("title", Reason("the title says {}", (word,)))
    if phrase := _holding(topic.words, subject.confined):
        yield Finding("prose", Reason("the report says {}", (phrase,)))
    for heading, value in subject.answers:
        if topic.words and topic.words.fullmatch(_TRAILING_VERSION.sub("", value)):
            yield answer_finding(heading, value)
    yield from _shown(topic, subject)
    for pattern in (topic.words, topic.flags, topic.hints.flags):
        if flag := _holding(pattern, subject.suspects):
            yield Finding("suspect", Reason("the failing and the working command differ in {}", (flag,)))
    in_use = list(_in_use(topic, subject))
    if in_use and not is_explained:
        yield Finding("command", in_use[0])
    if topic.hints.models and not _holding(topic.hints.models, subject.model):
        return
    hints = [*in_use, *(each.why for each in _shown(topic.hints, subject)), *_in_use(topic.hints, subject)]
    if path := _holding(topic.paths, subject.paths):
        hints.append(Reason("the error passes through {}", (path,)))
    if len(hints) == 1 and not is_explained and (word := _spoken_of(topic, subject)):
        hints.append(Reason("the report speaks of {}", (word,)))
    if len(hints) > 1:
        wording = f"{hints[0].wording}, and {hints[1].wording}"
        yield Finding("hints", Reason(wording, hints[0].quotes + hints[1].quotes))


def answer_finding(heading: str, value: str) -> Finding:
    """Most of a form's questions are about the reporter's setup. Only some ask what the issue is about."""
    asks_subject = _found(label_data().subject_headings, [heading]) is not None
    return Finding(f"answer to {heading}", Reason("the form's answer is {}", (value,)), asks_subject)


def _spoken_of(topic: Topic, subject: Subject) -> str | None:
    """To name one's own machine or model in the prose is only to say again where one runs."""
    hints = topic.hints
    is_setup = hints.models or hints.gpu or hints.hardware
    named = None if is_setup else _found(topic.words, [subject.prose])
    return named or _found(hints.words, [*subject.title, subject.prose])


def _shown(clues: Clues, subject: Subject) -> Iterator[Finding]:
    """What the root cause and the machine show."""
    if path := _holding(clues.paths, subject.paths[:1]):
        yield Finding("path", Reason("the error comes from {}", (path,)))
    if word := _found(clues.errors, subject.error):
        yield Finding("error", Reason("the error names {}", (word,)))
    if subject.hardware in clues.hardware or _holding(clues.gpu, subject.gpu):
        why = Reason("it runs on {}", subject.gpu or (str(subject.hardware),))
        yield Finding("machine", why, is_strong=False)


def _in_use(clues: Clues, subject: Subject) -> Iterator[Reason]:
    if flag := _holding(clues.flags, subject.flags):
        yield Reason("the command has {}", (flag,))
    if model := _holding(clues.models, subject.model):
        yield Reason("the model is {}", (model,))


def _holding(pattern: re.Pattern[str] | None, texts: Sequence[str]) -> str | None:
    return next(filter(pattern.search, texts), None) if pattern and texts else None


def _found(pattern: re.Pattern[str] | None, texts: Sequence[str]) -> str | None:
    for text in texts:
        if pattern and (found := pattern.search(text)):
            return found[0]
    return None
