"""Regular expressions: checking one, and finding the words without which it cannot match."""

import functools
import re
import warnings
from re import _parser  # type: ignore[attr-defined]
from typing import Any

import regex

MAX_LENGTH = 1000
# `regex` unrolls a repeat as it compiles, where no timeout applies.
MAX_UNROLLED = 2000
MIN_LITERAL = 2

_REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT, _parser.POSSESSIVE_REPEAT)
_POSIX_CLASS = re.compile(r"\[:\^?[\w=]+:\]")


def checked(pattern: str) -> str:
    """`pattern` itself. Raises ValueError with the reason if it cannot be used."""
    if len(pattern) > MAX_LENGTH:
        raise ValueError(f"a pattern may have at most {MAX_LENGTH} characters")
    if _POSIX_CLASS.search(pattern):
        raise ValueError(r"POSIX classes are not supported: write \d, \w, \s or a range")
    try:
        tree = _parsed(pattern)
        unrolled = _unrolled(tree)
    except re.error as error:
        raise ValueError(f"not a valid regular expression: {error}") from error
    except (RecursionError, OverflowError) as error:
        raise ValueError("the pattern is nested too deeply, or repeats too often") from error
    if tree.state.flags & re.VERBOSE:
        raise ValueError("verbose patterns are not supported")
    if unrolled > MAX_UNROLLED:
        raise ValueError("the pattern repeats too often: lower the counts in {...}")
    if _may_be_empty(tree):
        raise ValueError("the pattern matches empty text, and so every issue")
    return pattern


@functools.lru_cache(maxsize=4096)
def compiled(pattern: str) -> regex.Pattern[str]:
    # With Unicode word boundaries, \b would miss an English word inside a Chinese sentence.
    return regex.compile(pattern, regex.IGNORECASE | regex.MULTILINE | regex.ASCII | regex.VERSION0)


def literals(pattern: str) -> frozenset[str]:
    """Lower-case strings of which every match holds at least one. Empty if there are none."""
    return _required(_parsed(pattern))


@functools.lru_cache(maxsize=2048)
def _parsed(pattern: str) -> Any:
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        return _parser.parse(pattern)


def _may_be_empty(tree: Any) -> bool:
    has_lookaround = any(op in (_parser.ASSERT, _parser.ASSERT_NOT) for op, _ in tree)
    return bool(tree.getwidth()[0] == 0 and not has_lookaround)


def _unrolled(tree: Any) -> int:
    size = 0
    for op, argument in tree:
        if op in _REPEATS:
            size += (argument[0] + 1) * _unrolled(argument[2])
        elif op is _parser.SUBPATTERN and argument[1] & re.VERBOSE:
            raise ValueError("verbose patterns are not supported")
        else:
            size += sum(map(_unrolled, _subtrees(argument))) or 1
    return size


def _subtrees(argument: Any) -> list[Any]:
    if isinstance(argument, _parser.SubPattern):
        return [argument]
    if isinstance(argument, tuple | list):
        return [tree for part in argument for tree in _subtrees(part)]
    return []


def _required(tree: Any) -> frozenset[str]:
    choices: list[frozenset[str]] = []
    run = ""
    for op, argument in tree:
        if op is _parser.LITERAL:
            run += chr(argument)
            continue
        choices.append(frozenset({run.lower()}))
        run = ""
        if op is _parser.SUBPATTERN:
            choices.append(_required(argument[3]))
        elif op in _REPEATS and argument[0] > 0:
            choices.append(_required(argument[2]))
        elif op is _parser.BRANCH:
            branches = [_required(branch) for branch in argument[1]]
            if all(branches):
                choices.append(frozenset().union(*branches))
    choices.append(frozenset({run.lower()}))
    best = max(choices, key=_shortest)
    return best if _shortest(best) >= MIN_LITERAL else frozenset()


def _shortest(strings: frozenset[str]) -> int:
    # In bytes, because a Chinese character says as much as a short word.
    return min((len(string.encode(errors="replace")) for string in strings), default=0)
