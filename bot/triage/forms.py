"""What a project's issue forms say and want, from their files or from the text that its reports share."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from bot.documents import Document
from bot.files import InputError
from bot.history.history import History
from bot.report.model import Report
from bot.report.text.forms import plain_heading, templates
from bot.report.text.markup import lines_of
from bot.tracker.moments import horizon_of
from bot.tracker.records import Item

# One person's habit is no template, nor is a log that a second person copied.
_AUTHORS = 3
_MOST = 0.75
_RECENT_ITEMS, _RECENT_ISSUES = 500, 60
_FEW_LETTERS, _NAME_OF_A_SYSTEM = 12, 100
_FILLER = re.compile(r"[a-z]{1,4}")
_HEADING = re.compile(r"#{2,6} ++(.{1,100})|\*\*([^*]{1,100}+)\*\*:?")
_TAG = re.compile(r"^\s*\[\w+\]")
_BOX = re.compile(r"^[-*+] \[[ xX]\]")
_FRAMING = re.compile(r"```[\w+-]*+$|</?(?:details|summary)>$")


@dataclass(frozen=True, slots=True)
class _Line:
    plain: str
    heading: str | None = None
    """As written, if the line is one."""


@dataclass(frozen=True, slots=True)
class Form:
    lines: frozenset[str] = frozenset()
    """The template's own text, without case or punctuation."""
    wanted: frozenset[str] = frozenset()
    """The headings, likewise, of the fields that a report should answer."""

    def __or__(self, other: "Form") -> "Form":
        return Form(self.lines | other.lines, self.wanted | other.wanted)

    def is_untouched(self, issue: Item) -> bool:
        """Whether the body has next to nothing but the template's words, the title again and a system."""
        is_system = templates().headings["environment"].match
        said = {
            line
            for name, answer in _answers(issue, self.lines).items()
            if not (is_system(plain_heading(name)) and _letters(answer) < _NAME_OF_A_SYSTEM)
            for line in answer
        }
        return _letters(said) < _FEW_LETTERS

    def unanswered(self, issue: Item) -> list[str]:
        """The headings of the wanted fields that hold no more than a word such as "ok"."""
        answers = _answers(issue, self.lines).items()
        blank = (name for name, said in answers if all(map(_FILLER.fullmatch, said)))
        return [name for name in blank if plain_heading(name) in self.wanted]


class _Written(NamedTuple):
    number: int
    author: str
    title: str
    body: str


class Recent(NamedTuple):
    issues: list[Item]
    contributors: set[str]


def may_be_blank(report: Report) -> bool:
    """Several people may paste one error, and that makes it no template."""
    cause = report.root_cause
    return report.form_is_empty or not (report.has_attachment or (cause and not cause.tentative))


def is_untitled(title: str) -> bool:
    """It has no word but for a form's tag, such as `[Idea]`."""
    return not plain_heading(_TAG.sub("", title))


def recent_before(issue: Item, history: History | None, as_of: datetime) -> Recent:
    if history is None:
        return Recent([], set())
    opened, numbers = history.corpus.column("opened"), history.corpus.column("number")
    before = np.flatnonzero((opened <= horizon_of(issue, as_of)) & (numbers != issue.number))
    latest = before[np.argsort(opened[before])[-_RECENT_ITEMS:]]
    items = [history.outline(number) for number in numbers[latest].tolist()]
    issues = [each for each in items if not (each.is_pull or each.is_bot)][-_RECENT_ISSUES:]
    return Recent(
        [history[each.number] for each in issues],
        {each.author for each in items if each.author and each.is_merged(as_of)},
    )


def learn_form(earlier: Sequence[Item]) -> Form:
    """A field is wanted if most people answer it in words of their own, so a dropdown never is."""
    return _learned(tuple(_Written(each.number, each.author, each.title, each.body) for each in earlier))


@lru_cache(maxsize=4)
def _learned(earlier: tuple[_Written, ...]) -> Form:
    """Several stages of a triage ask for the same, as do the issues of a backlog."""
    # What copies of one report share is no template.
    distinct = {(plain_heading(each.title) or each.number, each.body): each for each in earlier}.values()
    written = {(line.plain, issue.author) for issue in distinct for line in _lines(issue.body)}
    shared = frozenset(line for line, n in Counter(line for line, _ in written).items() if n >= _AUTHORS)
    fields = [
        (plain_heading(name), said) for each in earlier for name, said in _answers(each, shared).items()
    ]
    answered, asked = Counter(name for name, said in fields if said), Counter(name for name, _ in fields)
    return Form(shared, frozenset(name for name in asked if name and answered[name] >= _MOST * asked[name]))


class _Attributes(BaseModel):
    label: str = ""
    value: str | None = None
    options: tuple["str | _Attributes", ...] = ()


class _Validations(BaseModel):
    required: bool = False


class _Field(BaseModel):
    type: str
    attributes: _Attributes
    validations: _Validations | None = None


class _FormFile(BaseModel):
    body: tuple[_Field, ...] = ()


def read_form_files(files: Mapping[str, str]) -> Form:
    """The forms and Markdown templates of `.github/ISSUE_TEMPLATE`, by name. GitHub skips broken ones too."""
    texts, wanted = [text for name, text in files.items() if name.endswith(".md")], set()
    for name in files:
        with suppress(InputError):
            for field in () if name.endswith(".md") else Document(files[name], name).validate(_FormFile).body:
                given = field.attributes
                texts += [f"### {given.label}", given.value or ""]
                texts += [each if isinstance(each, str) else each.label for each in given.options]
                if field.type in ("textarea", "input") and field.validations and field.validations.required:
                    wanted.add(plain_heading(given.label))
    return Form(frozenset(line.plain for text in texts for line in _lines(text)), frozenset(wanted - {""}))


def _letters(lines: Iterable[str]) -> int:
    """A Chinese character says as much as a short word."""
    return sum(len(line.encode(errors="replace")) for line in lines)


def _answers(issue: Item | _Written, template: Container[str]) -> dict[str, list[str]]:
    """The reporter's own lines under each of the template's headings. Those above the first are under ""."""
    title, heading = plain_heading(issue.title), ""
    answers: dict[str, list[str]] = {heading: []}
    for line in _lines(issue.body):
        if line.plain not in template:
            answers[heading] += [] if line.plain in title else [line.plain]
        elif line.heading:
            answers.setdefault(heading := line.heading, [])
    return answers


@lru_cache(maxsize=128)
def _lines(body: str) -> tuple[_Line, ...]:
    """Far quicker than reading the report. Consecutive triages ask for nearly the same bodies."""
    boilerplate, lines = templates().boilerplate, []
    for text in map(str.strip, lines_of(body)):
        if heading := _HEADING.fullmatch(text):
            lines.append(_Line(plain_heading(text), (heading[1] or heading[2]).strip("#*: ")))
        elif not (_FRAMING.match(text) or boilerplate.match(text)):
            lines.append(_Line(plain_heading(_BOX.sub("", text))))
    return tuple(line for line in lines if line.plain)
