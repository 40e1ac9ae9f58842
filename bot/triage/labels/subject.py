"""The places where a report says what it is about, as opposed to what it only mentions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from bot.history.label_features import title_tags
from bot.report.model import Error, Report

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
