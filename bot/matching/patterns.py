"""Regular expressions: checking that one is safe to compile, and compiling it."""

import functools
import re
import warnings
from typing import NamedTuple, TypeAlias

import regex

MAX_LENGTH = 1000
# `regex` unrolls a repeat as it compiles, where no timeout applies.
MAX_UNROLLED = 2000

_CLASS = r"\[\^?+\]?+(?:\\.|[^\]\\])*+\]"
_TOKEN = re.compile(
    rf"""(?P<skipped>\(\?\#(?:\\.|[^)\\])*+\)|\(\?[a-zA-Z]+\))
    |(?P<open>\((?:\?(?:<?[=!]|>|P<\w+>|\(\w+\)|[a-zA-Z-]*:|P=))?)
    |(?P<repeat>(?:[*+?]|\{{(?=[\d,])(?P<least>\d*)(?:,\d*)?\}})[?+]?)
    |\\(?:x..|u....|U........|N\{{[^}}]*\}}|\d{{1,3}}|.)|{_CLASS}|.""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_POSIX_CLASS = re.compile(r"\[:\^?[\w=]+:\]")
_VERBOSE = re.compile(r"\(\?[a-zA-Z]*x[a-zA-Z-]*[:)]")
_WIDE = re.compile(r"[^\0-\xff]|\\[uUN]")
_SPECIAL = re.compile(r"[\\.^$*+?{}\[\]|()]")
_ANCHORS = ("^", "$", r"\b", r"\B", r"\A", r"\Z")
_LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")

Alternatives: TypeAlias = "list[list[Piece]]"


class Piece(NamedTuple):
    """A character, a class or a group of a pattern."""

    text: str
    """For a group, what opens it."""
    inside: Alternatives
    least: int | None = None
    """If it is repeated, the fewest times."""

    @property
    def looks_around(self) -> bool:
        return self.text in _LOOKAROUNDS


def checked(pattern: str) -> str:
    """`pattern`, with plain spaces as in a read log. Raises ValueError with the reason if it is unusable."""
    pattern = pattern.replace("\xa0", " ")
    if len(pattern) > MAX_LENGTH:
        raise ValueError(f"a pattern may have at most {MAX_LENGTH} characters")
    if fault := _fault(pattern):
        raise ValueError(fault)
    return pattern


@functools.lru_cache(maxsize=4096)
def compiled(pattern: str) -> regex.Pattern[str]:
    # With Unicode word boundaries, \b would miss an English word inside a Chinese sentence.
    return regex.compile(pattern, regex.IGNORECASE | regex.MULTILINE | regex.ASCII | regex.VERSION0)


def escaped(text: str) -> str:
    """A pattern for exactly this text. Unlike `re.escape`, it leaves spaces and quotes readable."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def outline(pattern: str) -> Alternatives:
    """The groups and repeats of a valid pattern."""
    open_groups: list[Alternatives] = [[[]]]
    for token in _TOKEN.finditer(pattern):
        text, pieces = token[0], open_groups[-1][-1]
        if token["open"]:
            open_groups.append([[]])
            pieces.append(Piece(text, open_groups[-1]))
        elif token["repeat"]:
            pieces[-1] = pieces[-1]._replace(least=int(token["least"] or text[0] == "+"))
        elif text == ")":
            open_groups.pop()
        elif text == "|":
            open_groups[-1].append([])
        elif not token["skipped"]:
            pieces.append(Piece(text, []))
    return open_groups[0]


@functools.lru_cache(maxsize=2048)
def _fault(pattern: str) -> str | None:
    if _POSIX_CLASS.search(pattern):
        return r"POSIX classes are not supported: write \d, \w, \s or a range"
    tokens = [token[0] for token in _TOKEN.finditer(pattern)]
    if any(map(_VERBOSE.fullmatch, tokens)):
        return "verbose patterns are not supported"
    try:
        _check_syntax(tokens)
        tree = outline(pattern)
        if _unrolled(tree) > MAX_UNROLLED:
            return "the pattern repeats too often: lower the counts in {...}"
        if _may_be_empty(tree) and not any(piece.looks_around for pieces in tree for piece in pieces):
            return "the pattern matches empty text, and so every issue"
    except re.error as error:
        return f"not a valid regular expression: {error} (for plain text, write `literal:` before it)"
    except (RecursionError, OverflowError):
        return "the pattern is nested too deeply, or repeats too often"
    return None


def _check_syntax(tokens: list[str]) -> None:
    # `re` would spend milliseconds on the table for each class that spans Unicode.
    narrow = ("x" * len(token) if token[0] == "[" and _WIDE.search(token) else token for token in tokens)
    try:
        with warnings.catch_warnings(action="ignore", category=FutureWarning):
            re.compile("".join(narrow))
    except re.error as error:
        # A look-behind of varying width is beyond `re`, but `regex` runs it.
        if "look-behind" not in error.msg:
            raise


def _may_be_empty(tree: Alternatives) -> bool:
    def takes_nothing(piece: Piece) -> bool:
        is_anchor = piece.text in _ANCHORS or piece.looks_around
        return piece.least == 0 or is_anchor or _may_be_empty(piece.inside)

    return any(all(map(takes_nothing, pieces)) for pieces in tree)


def _unrolled(tree: Alternatives) -> int:
    return sum(((p.least or 0) + 1) * (_unrolled(p.inside) or 1) for pieces in tree for p in pieces)
