"""Chains of causes: an error, then what caused it, then what caused that."""

from dataclasses import dataclass

from bot.report.text.lines import Line
from bot.report.text.messages import CauseList, Message, consequence_sort, error_rules, stated

# How many other lines may stand between two items of a list.
_MAX_GAP = 4
_OPENING = 20
_SEARCHED = 100


@dataclass(frozen=True, slots=True)
class Link:
    message: Message
    explains: bool
    """It is the cause of the error before it, and not the head of a chain."""


class ChainReader:
    """Picks the links of chains out of a log's lines, which it must be given in order."""

    def __init__(self) -> None:
        self._rules = error_rules()
        self._list: CauseList | None = None
        self._last: Line | None = None
        self._gap = 0

    def is_heading(self, line: Line) -> bool:
        """Whether the line opens a list of causes."""
        lists = self._rules.cause_lists if line.text.endswith(":") else ()
        opened = next((each for each in lists if each.heading.match(line.text)), None)
        if opened:
            self._list, self._last, self._gap = opened, None, 0
        return opened is not None

    def link(self, line: Line) -> Link | None:
        if mark := self._rules.caused_by.match(line.text):
            self._list = None
            rest = line.text[mark.end() :]
            is_cause = rest and not self._rules.harmless.search(rest, 0, _SEARCHED)
            return Link(stated(rest), explains=True) if is_cause else None
        if line.shape == "output" and not self._list:
            self._list = next((each for each in self._rules.cause_lists if each.head.match(line.text)), None)
            self._last, self._gap = None, 0
        return self._item(line, self._list) if self._list else None

    def _item(self, line: Line, listed: CauseList) -> Link | None:
        text, last = f"> {line.text}" if line.depth else line.text, self._last
        mark = listed.item.match(text)
        self._gap = 0 if mark else self._gap + 1
        if (
            self._gap > _MAX_GAP
            or listed.ends.match(line.text)
            or (listed.marked and not (last or mark))
            or (mark and last and _is_sibling(line, last))
        ):
            self._list = None
        elif (mark or not last or self._goes_on(last, listed)) and (
            rest := text[mark.end() :] if mark else line.text
        ):
            self._last, self._gap = line, 0
            return Link(stated(rest), explains=listed.explains or last is not None)
        return None

    def _goes_on(self, last: Line, listed: CauseList) -> bool:
        """Under a head that only says what failed, the reason may stand without a mark."""
        return self._gap == 1 and not listed.explains and consequence_sort(last.text) == "wrappers"


def _is_sibling(line: Line, last: Line) -> bool:
    """Gradle indents a cause under its effect, and lists further failures beside or left of it."""
    if line.depth == last.depth == 1:
        return line.text[:_OPENING] == last.text[:_OPENING]
    return 0 < line.depth <= last.depth
