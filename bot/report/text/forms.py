"""Issue forms: their headings and boilerplate, the options that were chosen, and whether one is empty."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal

from bot.documents import Section
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import Pattern, Rule, Words

Topic = Literal["boilerplate", "environment", "version", "other"]

_NOT_A_WORD = re.compile(r"[\W_]+")

_TICKED = re.compile(r"^ *+[-*+] \[[xX]\] ++(.{1,100}?) *$", re.MULTILINE)
_OPTION = re.compile(r"[^\s`<!\[#>*-][^\n`]{0,49}(?<![.:?!。])")
_MAX_OPTIONS = 12
_MAX_OPTION_WORDS = 5
_FEW_LETTERS = 12


class _Dumps(Section):
    starts: Pattern
    continues: Pattern
    scripts: Words


class Templates(Section):
    headings: dict[Topic, Pattern]
    boilerplate: Pattern
    dumps: _Dumps
    attachments: Rule
    screenshots: Rule | None = None
    task_lists: Pattern | None = None


templates = rules_from("templates", Templates)


def plain_heading(heading: str) -> str:
    return _NOT_A_WORD.sub(" ", heading.lower()).strip()


def read_choices(sections: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """GitHub writes a dropdown's values on one line, with commas, so a short typed answer looks the same."""
    known, choices = templates(), {}
    for heading, answer in sections.items():
        if not answer or known.headings["boilerplate"].match(plain_heading(heading)):
            continue
        options = [box for box in _TICKED.findall(answer) if not known.boilerplate.match(f"- [x] {box}")]
        if not options and not known.boilerplate.match(answer):
            options = answer.split(", ", _MAX_OPTIONS)
            if not all(_OPTION.fullmatch(each) and each.count(" ") < _MAX_OPTION_WORDS for each in options):
                continue
        if options:
            choices[heading] = tuple(options[:_MAX_OPTIONS])
    return choices


def is_left_empty(title: str, sections: Mapping[str, str], lines: Iterable[str]) -> bool:
    """Whether a form has next to nothing under its headings but the template's words and the title again."""
    if len(sections) < 2:
        return False
    said, letters = plain_heading(title), 0
    for written in set(lines):
        if (plain := plain_heading(written)) not in said:
            # A Chinese character says as much as a short word.
            letters += len(plain.encode(errors="replace"))
        if letters >= _FEW_LETTERS:
            return False
    return True
