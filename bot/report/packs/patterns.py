"""The kinds of value in a pack's reader data, and searching text with them."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import BeforeValidator, PlainValidator

from bot.documents import OneOrMany, Section

# Together these bound what one rule can cost, whatever the text holds.
_MAX_PLACES = 40
_REACH = 160

_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|\{[\d,]++\}|.", re.DOTALL)


def _one_pattern(value: object) -> object:
    if not isinstance(value, list):
        return value
    # A flag for the whole pattern may stand only at its start.
    return "|".join(f"(?i:{each[4:]})" if each.startswith("(?i)") else each for each in map(str, value))


@lru_cache(maxsize=4096)
def compiled(pattern: str) -> re.Pattern[str]:
    """Only ASCII makes a word, because Chinese prose puts no space around a name or a number."""
    try:
        return re.compile(pattern, re.ASCII | re.MULTILINE)
    except re.error as error:
        raise ValueError(f"not a pattern: {error}") from error


NEVER = re.compile(r"\A(?!)")
"""The default of a pattern that a pack need not give."""

Words = Annotated[tuple[str, ...], OneOrMany]
Source = Annotated[str, BeforeValidator(_one_pattern)]
"""One pattern, or a list of alternatives."""
Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda value: compiled(str(_one_pattern(value))))]


class Text:
    """A text beside its lower-case form, in which a plain search is far cheaper than any pattern."""

    __slots__ = ("lower", "written")

    def __init__(self, written: str) -> None:
        self.written = written
        # The one letter whose lower case is longer would shift every position after it.
        self.lower = written.replace("İ", "I").lower()

    def around(self, words: Iterable[str]) -> list[tuple[int, int]]:
        """The stretches of line around the first places that hold one of the words, in order."""
        lower, spans = self.lower, []
        for word in [word for word in words if word in lower]:
            at = lower.find(word)
            for _ in range(_MAX_PLACES):
                if at < 0:
                    break
                start = max(at - _REACH, 0)
                end = lower.find("\n", at, at + 2 * _REACH)
                end = at + 2 * _REACH if end < 0 else end
                spans.append((lower.rfind("\n", start, at) + 1 or start, end))
                at = lower.find(word, end)
        return sorted(set(spans))[:_MAX_PLACES] if spans else spans


class Rule(Section):
    """A pattern behind a cheap gate. It is compiled when the gate first opens."""

    needs: Words
    """Lower-case text, one piece of which every match holds."""
    pattern: Source

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return compiled(self.pattern)

    def may_match(self, lower: str) -> bool:
        for word in self.needs:  # noqa: SIM110 (a generator costs more than the search)
            if word in lower:
                return True
        return False

    def matches(self, text: Text) -> Iterator[re.Match[str]]:
        for start, end in text.around(self.needs):
            yield from self.regex.finditer(text.written, start, end)


class PhraseList:
    """A long list of patterns, each tried only on text that holds its fixed words.

    `re` tries every alternative of a pattern at every position, which for a list of hundreds costs more than
    all the rest of reading a line.
    """

    def __init__(self, pattern: str) -> None:
        self._phrases = list(_alternatives(pattern))

    def search(self, text: str, pos: int = 0, endpos: int | None = None) -> re.Match[str] | None:
        """The match of the first alternative that has one."""
        text = text[:endpos]
        for fixed, pattern in self._phrases:
            if fixed in text and (found := compiled(pattern).search(text, pos)):
                return found
        return None


Phrases = Annotated[PhraseList, PlainValidator(lambda value: PhraseList(str(_one_pattern(value))))]


def _alternatives(pattern: str) -> Iterator[tuple[str, str]]:
    """Each outermost alternative, after the longest text that all of its matches hold."""
    depth, start = 0, 0
    fixed: list[str] = []
    for found in _TOKEN.finditer(f"{pattern}|"):
        token = found[0]
        depth += (token == "(") - (token == ")")
        if token == "|" and not depth:
            yield max("".join(fixed).split("\n"), key=len), pattern[start : found.start()]
            start, fixed = found.end(), []
        elif token in "?*" or (token[0] == "{" and len(token) > 1):
            fixed[-1:] = ["\n"]
        else:
            is_plain = (
                token not in ".^$+)" if len(token) == 1 else token[0] == "\\" and not token[1].isalnum()
            )
            fixed.append(token[-1] if is_plain and not depth else "\n")
    if depth:
        raise ValueError("not a pattern: its brackets do not pair")
