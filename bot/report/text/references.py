"""The one parser of references to issues and pull requests."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.report.packs.patterns import Text

_MAX_CITED = 180
REFERENCE = re.compile(
    r"https?://[\w.:-]{1,100}/(?P<linked>[\w.-]{1,100}/[\w.-]{1,100})/(?:issues|pull)/(\d{1,9})\b[\w/#-]{0,60}"
    r"|(?<![\w&/.-])(?:(?P<named>[\w.-]{1,100}/[\w.-]{1,100})#|#|gh-|(?:issue|pr|pull request) ?#?(?=\d\d))"
    r"(\d{1,9})\b",
    re.IGNORECASE | re.ASCII,
)
# From where a reference's number may begin to the next space. It opens with a digit, which is quick to find.
_NUMBER = re.compile(
    r"\d(?<=[-#/ ert].)(?:(?<=#.)|(?<=/issues/.)|(?<=/pull/.)|(?<=gh-.)"
    r"|(?=\d)(?:(?<=issue.|quest.)|(?<=issue .|quest .)|(?<=pr.)|(?<=pr .)))\S*+",
    re.IGNORECASE | re.ASCII,
)
_MOST_BEFORE_NUMBER, _WORDS_BEFORE_NUMBER = 320, len("pull request #")
# Debuggers, sanitizers, PHP and Docker number their lines as GitHub numbers issues.
_FRAME_AFTER = re.compile(
    r":?[ \t]+(?:0x[0-9a-f]|<unknown|<signal|pc [0-9a-f]{8}|\{main\}|\w+::|/\S+[(:]\d)", re.IGNORECASE
)
_FRAME_LINE = re.compile(
    r":?[ \t]+(?:[\w:.<>~$]+ ?\([^\n]{0,300}(?: at \S+:\d| from /|\+ 0x)|[\w:.<>~$]+ \S+:\d"
    r"|\d+\.\d+ |\[[\w /-]+\] [A-Z]{3}|(?:DONE|CACHED|ERROR)\b)"
)
_COUNTED = re.compile(r"\b(?:frame|thread|step|rank|ranked|line|item|attempt|worker|gpu|bb) $", re.IGNORECASE)


class Reference(NamedTuple):
    repo: str | None
    """In lower case. None where only a number is given."""
    number: int
    start: int
    end: int
    is_link: bool


def references_in(text: str) -> Iterator[Reference]:
    """`#12`, `GH-12`, `PR 12`, `owner/name#12` and links. Numbered stack frames are none."""
    done = 0
    for near in _NUMBER.finditer(text):
        start = max(done, near.start() - _MOST_BEFORE_NUMBER)
        start = text.rfind(" ", start, max(0, near.start() - _WORDS_BEFORE_NUMBER)) + 1 or start
        for found in REFERENCE.finditer(text, start, near.end()):
            repo, done = found["linked"] or found["named"], found.end()
            if repo or not _is_frame(text, *found.span()):
                number = int(found[2] or found[4])
                yield Reference(repo and repo.lower(), number, *found.span(), is_link=bool(found["linked"]))


def _is_frame(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 40) : start]
    starts_line = not before.rpartition("\n")[2].strip()
    return text[start] == "#" and bool(
        _COUNTED.search(before)
        or _FRAME_AFTER.match(text, end)
        or (starts_line and _FRAME_LINE.match(text, end))
    )


def read_cited(words: Text, whole: Text) -> frozenset[tuple[str | None, int]]:
    """A link counts anywhere. A bare number counts only in words, as code and logs number things too."""
    found = list(islice(references_in(words.written), _MAX_CITED))
    if "/issues/" in whole.lower or "/pull/" in whole.lower:
        lines = (line for line in whole.lower.splitlines() if "/issues/" in line or "/pull/" in line)
        found += islice((each for line in lines for each in references_in(line) if each.is_link), _MAX_CITED)
    return frozenset((each.repo, each.number) for each in found)
