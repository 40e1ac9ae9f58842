"""Long lists of patterns, each tried only on text that holds its fixed words.

`re` tries every alternative of a pattern at every position, which for a list of hundreds costs more than
all the rest of reading a line.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from pydantic import PlainValidator

from bot.report.packs.patterns import compiled, one_pattern

_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|\{[\d,]++\}|.", re.DOTALL)
_compiled = lru_cache(maxsize=2048)(compiled)


class PhraseList:
    def __init__(self, pattern: str) -> None:
        self._phrases = list(_alternatives(pattern))

    def search(self, text: str, pos: int = 0, endpos: int | None = None) -> re.Match[str] | None:
        """The match of the first alternative that has one."""
        text = text[:endpos]
        for fixed, pattern in self._phrases:
            if fixed in text and (found := _compiled(pattern).search(text, pos)):
                return found
        return None


Phrases = Annotated[PhraseList, PlainValidator(lambda value: PhraseList(str(one_pattern(value))))]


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
