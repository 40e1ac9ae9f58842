"""Printing untrusted text so that it stays text."""

import re
import sys
import unicodedata

# Control codes drive the terminal, and direction marks reorder what the reader sees.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` with no control codes. Give it to rich inside `Text`, or brackets are read as markup."""
    return _UNSAFE.sub("\ufffd", text)


def one_line(text: str, limit: int = 200) -> str:
    """So that it cannot pass for a line of ours either, or hide words in characters that do not show."""
    line = printable(" ".join(text.split()))
    line = "".join(char for char in line if unicodedata.category(char) != "Cf")
    return line if len(line) <= limit else line[: limit - 1] + "…"


def complain(message: str, level: str = "error") -> None:
    for line in printable(message).splitlines():
        print(f"{level}: {line}", file=sys.stderr)


def warn(message: str) -> None:
    complain(message, "warning")
