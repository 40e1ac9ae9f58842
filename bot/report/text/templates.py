"""What the reader knows of issue forms and environment dumps."""

import re
from typing import Literal

from bot.documents import Section
from bot.report.packs.data import rules_from
from bot.report.packs.patterns import Pattern, Rule, Words

Topic = Literal["boilerplate", "environment", "version", "other"]

_NOT_A_WORD = re.compile(r"[\W_]+")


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
