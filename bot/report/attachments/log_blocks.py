"""A log of any size as blocks of lines, none of which is long."""

import re
from collections.abc import Iterator
from typing import TextIO

from bot.report.text.lines import tidy

MAX_LINE = 2000

_BLOCK = 256 * 1024
_MAX_PIECES = 40
_ERROR_MARK = re.compile(r"Error: |Exception: |error: |ERROR: |panic: |Segmentation fault")
_NAME_BEFORE = re.compile(r"(?:\b[\w.]+\.)?[A-Z][A-Za-z]*+$")
_LONGEST_NAME = 60


def blocks_of(log: TextIO) -> Iterator[list[str]]:
    """In place of an overlong line come its start and the errors inside it."""
    rest = ""
    while text := log.read(_BLOCK):
        # The last line is tidied once it is whole, since the block may end inside a colour code.
        whole, _, rest = (rest + text.replace("\0", "")).rpartition("\n")
        lines = _short_lines(whole) if whole else []
        if len(rest) > _BLOCK:
            *ended, rest = tidy(rest).split("\n")
            lines += _short_lines("\n".join(ended)) if ended else []
        if len(rest) > _BLOCK:
            lines += _pieces(rest, len(rest) - MAX_LINE)
            rest = " " * MAX_LINE + rest[-MAX_LINE - _LONGEST_NAME :]
        yield lines
    yield _short_lines(rest)


def _short_lines(text: str) -> list[str]:
    lines = tidy(text).split("\n")
    if max(map(len, lines)) <= MAX_LINE:
        return lines
    return [part for line in lines for part in (_pieces(line, len(line)) if len(line) > MAX_LINE else [line])]


def _pieces(line: str, stop: int) -> list[str]:
    """The start of the line, and the first and last errors that begin in it before `stop`."""
    marks = [found.start() for found in _ERROR_MARK.finditer(line, MAX_LINE // 4, stop)]
    if len(marks) > _MAX_PIECES:
        marks = marks[: _MAX_PIECES // 2] + marks[-_MAX_PIECES // 2 :]
    names = (_NAME_BEFORE.search(line, mark - _LONGEST_NAME, mark) for mark in marks)
    starts = [name.start() if name else mark for name, mark in zip(names, marks, strict=True)]
    ends = [*starts, len(line)]
    return [line[start : min(end, start + MAX_LINE)] for start, end in zip([0, *starts], ends, strict=True)]
