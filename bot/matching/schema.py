"""What a signature file holds."""

import datetime
from typing import Annotated, Literal, Self

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from bot.documents import AnyCase, OneOrMany, Section
from bot.matching.patterns import checked, escaped
from bot.report.model import Hardware, Kind

Place = Literal["errors", "log", "prose", "title"]
Role = Literal["cause", "family", "consequence", "symptom"]

PLACES: tuple[Place, ...] = ("errors", "log", "title", "prose")
"""The strongest first."""


def _version_range(text: str) -> str:
    try:
        SpecifierSet(text)
    except InvalidSpecifier as error:
        raise ValueError("not a version range such as '>=0.4,<0.5.2'") from error
    return text


def _as_text(value: object) -> object:
    """A number or truth value stands for its text."""
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return str(value).lower() if isinstance(value, int | float) else value


def _as_flags(value: object) -> object:
    listed = [value] if isinstance(value, str) else value
    if isinstance(listed, list) and all(isinstance(name, str) for name in listed):
        return dict.fromkeys(listed)
    return value


def _as_example(value: object) -> object:
    return {"line": _as_text(value)} if isinstance(value, str | int | float) else value


class Verbatim(Section):
    """Text to find as it is, in place of a pattern."""

    literal: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    """A line of an error, or a part of one. Letter case and the width of gaps do not matter."""


def _as_pattern(value: object) -> object:
    if not isinstance(value, dict):
        return _as_text(value)
    try:
        text = Verbatim.model_validate(value).literal
    except ValidationError as error:
        raise ValueError("should be a pattern, or `literal:` with the text to find") from error
    if "\n" in text:
        raise ValueError("a literal is one line: keep the line that tells this failure from others")
    return r"[ \t]+".join(map(escaped, text.split()))


def _as_patterns(value: object) -> object:
    return [value] if isinstance(value, dict) else _as_text(value)


AsText = BeforeValidator(_as_text)
_NamesOrValues = BeforeValidator(_as_flags, json_schema_input_type=str | list[str] | dict[str, str | None])
Pattern = Annotated[
    str, AfterValidator(checked), BeforeValidator(_as_pattern, json_schema_input_type=str | Verbatim)
]
Patterns = Annotated[tuple[Pattern, ...], Field(max_length=50), OneOrMany, BeforeValidator(_as_patterns)]
Words = Annotated[tuple[str, ...], OneOrMany, AsText]
Project = Annotated[str, AnyCase]
Url = Annotated[str, StringConstraints(pattern=r"^https?://[^\s<>()]+$")]


class KnownFix(Section):
    """A merged pull request that fixes what the signature matches."""

    repo: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+/[A-Za-z0-9_.-]+$")]
    """`owner/name`. The fix is offered only to that project's users."""
    number: Annotated[int, Field(gt=0)]
    """The pull request."""
    title: str
    """What it does, in our own words."""
    date: datetime.date
    """When it was merged. A replay does not offer it before then."""
    released_in: str | None = None
    """The first release that holds it."""


class Advice(Section):
    """Advice for the users of one project."""

    advice: str
    """One or two sentences of Markdown."""
    source: Url | None = None
    """The thread or doc that backs the advice."""
    tried: Patterns = ()
    """Patterns that show that the reporter has done it. Default: the settings that it names."""
    not_for: Patterns = ()
    """Patterns for a log that the advice does not fit."""


class Conditions(Section):
    """What else must hold. Every key given must hold, and any one item of a list will do."""

    flags: Annotated[dict[str, Pattern | None], _NamesOrValues] = Field(default_factory=dict)
    """Flags or variables that the command must all have, each with an optional pattern for its value."""
    model: Patterns = ()
    """Patterns for the name of the model."""
    hardware: Annotated[tuple[Annotated[Hardware, AnyCase], ...], OneOrMany] = ()
    """The make of the accelerator."""
    gpu: Patterns = ()
    """Patterns for the name of the GPU."""
    project: Annotated[tuple[Project, ...], OneOrMany] = ()
    """The package that the report is about, by its name in lower case."""
    version: Annotated[str, AfterValidator(_version_range), AsText] | None = None
    """A range for that package's version, such as `>=0.4,<0.5.2`. An unknown version is outside it."""
    kind: Annotated[tuple[Annotated[Kind, AnyCase], ...], OneOrMany] = ()
    """The kind of issue."""
    frames: Patterns = ()
    """Patterns for the matched error's frames: `package/file.py:function` a line, innermost first."""
    mentions: Patterns = ()
    """Patterns for something else in the title, prose, log or pasted code."""


class Example(Section):
    """One line, tried on the patterns alone, or a whole issue, tried on the conditions too."""

    line: str | None = None
    """A line of a log or of prose. A plain string in the list means this."""
    title: str = ""
    """The title of a whole issue."""
    body: str = ""
    """The body of a whole issue."""
    repo: str | None = None
    """The `owner/name` that the issue is filed in."""

    @model_validator(mode="after")
    def _line_or_issue(self) -> Self:
        if bool(self.line) == bool(self.title or self.body):
            raise ValueError("give either a line, or the title and body of an issue")
        return self


_LineOrIssue = BeforeValidator(_as_example, json_schema_input_type=str | Example)
Examples = Annotated[tuple[Annotated[Example, _LineOrIssue], ...], OneOrMany, AsText]


class Signature(Section):
    """One kind of failure: how to know it, and what to do about it."""

    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_.-]*$", max_length=80), AnyCase]
    """A lasting name in lower case, such as `disk-full`."""
    name: Annotated[str, StringConstraints(min_length=1, max_length=120)]
    """A short noun phrase that can stand in a comment: "Disk full"."""
    match: Patterns
    """Python regular expressions, or `literal:` texts, in any letter case. One must be found in one line."""
    unless: Patterns = ()
    """A line that holds one of these patterns does not count."""
    where: Annotated[tuple[Annotated[Place, AnyCase], ...], Field(min_length=1), OneOrMany] = PLACES
    """Where to look: the errors that the reader found, the whole log, the prose, the title."""
    when: Conditions = Conditions()
    """Conditions on the rest of the report."""
    role: Annotated[Role, AnyCase] = "cause"
    """How much a match says: a `cause` most, then a broad `family`, a `consequence` and a `symptom`."""
    labels: Words = ()
    """Labels to add."""
    advice: Annotated[str, StringConstraints(max_length=1000)] | None = None
    """One or two sentences of Markdown for the reporter."""
    source: Url | None = None
    """The thread or doc that backs the advice."""
    advice_for: dict[Project, Advice] = Field(default_factory=dict)
    """Advice that replaces `advice` for the users of one project, by its package name."""
    ask: Words = ()
    """What a maintainer would ask for: ids from `reader/asks.yaml`, or your own words."""
    fixes: tuple[KnownFix, ...] = ()
    """Pull requests known to fix it."""
    examples: Examples = ()
    """Lines or issues that must match."""
    counterexamples: Examples = ()
    """Lines or issues that must not match."""
    tried: Patterns = ()
    """Patterns that show that the reporter has followed `advice`. Default: the settings that it names."""
    not_for: Patterns = ()
    """Patterns for a log that `advice` does not fit."""

    @model_validator(mode="after")
    def _can_match(self) -> Self:
        if not self.match:
            raise ValueError("match needs at least one pattern")
        if self.when.frames and "errors" not in self.where:
            raise ValueError("only errors have frames, so `where` must hold errors")
        return self

    def advice_to(self, project: str | None) -> "Advice | Signature":
        """What holds the advice for this project's users."""
        return self.advice_for.get(project or "", self)


class SignatureFile(Section):
    """A file of signatures."""

    signatures: tuple[Signature, ...] = ()
    """The signatures. Among equals, the earlier one leads."""
