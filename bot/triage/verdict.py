"""What dejabug has decided about one issue, and its public JSON form."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from bot.history.evidence import Reason
from bot.matching.match import Match
from bot.report.model import Report
from bot.tracker.records import Attachment

Talk = Literal["quiet", "normal", "eager"]

MAX_LISTED = 10
MAX_SHOWN_ISSUES = 3
MAX_SHOWN_FIXES = 2
MAX_FOLDED = 3

_CAUSE_FIELDS = ("text", "type", "fingerprint", "consequence")

# "stale" was closed for want of activity, and "merged" is a pull request's state.
State = Literal["open", "closed", "stale", "merged"]


@dataclass(frozen=True, slots=True)
class Reading:
    report: Report
    matches: tuple[Match, ...]
    replies: tuple[str, ...]
    """The comments that were read along with the body."""
    warnings: tuple[str, ...]
    cause_file: str | None = None
    """The name of the attached file that the root cause was read from."""
    files: tuple[Attachment, ...] = ()
    """The attached files that dejabug has tried to read."""
    title_only: bool = False
    """The rest could not be read, so nothing can be said to be missing from it."""


@dataclass(frozen=True, slots=True)
class Answer:
    """The comment that settled an earlier thread."""

    text: str
    """A maintainer's words, and untrusted. Empty where the comment is only linked."""
    author: str
    url: str
    confirmed_by: tuple[str, ...] = ()
    """Those who said that it worked. A reporter who tells of their own cure is one."""


@dataclass(frozen=True, slots=True)
class Link:
    """An earlier issue or a pull request, as it stood when the Verdict was reached."""

    repo: str | None
    number: int
    title: str
    url: str
    score: float
    """The calibrated chance that a maintainer would call it the same problem, or plainly useful."""
    shown: bool
    why: tuple[Reason, ...]
    """The strongest first."""
    state: State
    fixed_by: tuple[int, ...] = ()
    """For an issue: the merged pull requests that fixed it."""
    fixes: int | None = None
    """For a pull request: the similar issue that it fixes or sets out to fix."""
    workaround: str | None = None
    """The setting that the text of `answer` says to use."""
    released_in: str | None = None
    """For a signature's known fix: the release that the signature names."""
    folded: bool = False
    """It goes in the collapsed "Possibly related" block. Never with `shown`."""
    answer: Answer | None = None
    grade: int | None = None
    """From a review: 2 is the same problem or its fix, 1 is useful, 0 is neither."""
    may_show: bool = True
    """False for a pull request that was closed unmerged or undone, and for the reporter's own open one."""

    @property
    def key(self) -> str:
        """Such as `acme/engine#12`."""
        return f"{self.repo or ''}#{self.number}"

    def to_json(self) -> dict[str, Any]:
        return {
            "repo": self.repo,
            "number": self.number,
            "title": self.title,
            "url": self.url,
            "state": self.state,
            "score": round(self.score, 4),
            "shown": self.shown,
            "folded": self.folded,
            "grade": self.grade,
            "why": [str(reason) for reason in self.why],
            "workaround": self.workaround,
            "answer": self.answer and asdict(self.answer) | {"confirmed_by": list(self.answer.confirmed_by)},
        }


@dataclass(frozen=True, slots=True)
class Links:
    """The best ten of each, best first."""

    similar: tuple[Link, ...] = ()
    fixes: tuple[Link, ...] = ()


@dataclass(frozen=True, slots=True)
class LabelChoice:
    name: str
    source: Literal["signature", "kind", "history", "evidence"]
    why: Reason


@dataclass(frozen=True, slots=True)
class Ask:
    id: str
    text: str
    """Completes "It would help to add ..."."""
    essential: bool = False
    """The report cannot be worked on without it. Any other request is no reason to comment."""


@dataclass(frozen=True, slots=True)
class Verdict:
    number: int
    report: Report
    matches: tuple[Match, ...] = ()
    asks: tuple[Ask, ...] = ()
    label_choices: tuple[LabelChoice, ...] = ()
    similar: tuple[Link, ...] = ()
    fixes: tuple[Link, ...] = ()
    comment: str | None = None
    warnings: tuple[str, ...] = ()
    """For the maintainer, not the reporter: a pattern that was stopped, for one."""
    known: Link | None = None
    """The known issue that this one reports again, with the maintainer's answer. It leads the comment."""
    cause_file: str | None = None
    """The name of the attached file that the root cause was read from."""
    found: tuple[Reading, Links] | None = field(default=None, repr=False, compare=False)
    """What the costly stages gave, so that deciding again need not repeat them."""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(choice.name for choice in self.label_choices)

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(ask.id for ask in self.asks)

    def to_json(self) -> dict[str, Any]:
        """One line of `dry-run --json` and of `backtest`. Fields may be added, never renamed."""
        report, environment, command = self.report, self.report.environment, self.report.command
        cause = report.root_cause
        return {
            "number": self.number or None,
            "kind": report.kind,
            "root_cause": cause and {name: getattr(cause, name) for name in _CAUSE_FIELDS},
            "environment": {
                "project": environment.project,
                "version": environment.version,
                "gpu": environment.gpu,
                "gpu_count": environment.gpu_count,
                "packages": dict(environment.packages),
            },
            "command": {
                "model": command.model if command else None,
                "flags": dict(command.flags) if command else {},
            },
            "suspects": list(report.suspects),
            "missing": list(self.missing),
            "signatures": [{"id": match.signature.id, "evidence": match.evidence} for match in self.matches],
            "labels": list(self.labels),
            "similar": [link.to_json() for link in self.similar],
            "fixes": [link.to_json() for link in self.fixes],
            "known": self.known and self.known.to_json(),
            "cause_file": self.cause_file,
            "comment": self.comment,
            "warnings": list(self.warnings),
        }
