"""Items held without their text, which is most of their memory and is needed of only a few in a triage."""

import threading
from collections.abc import Callable, Iterator, MutableMapping
from dataclasses import fields, replace
from typing import Any

from cachetools import LRUCache

from bot.tracker.records import Item

COMMAND_WORD = "/triage"

_TEXT_FIELDS = frozenset({"body", "comments", "attachments"})
_KEPT_WHOLE = 200


def outline_of(item: Item) -> Item:
    """The item with no body and no attachments, and only those comments that may hold a command."""
    if not (item.body or item.attachments or item.comments):
        return item
    commands = tuple(each for each in item.comments if COMMAND_WORD in each.body.lower())
    return replace(item, body="", comments=commands, attachments=())


class Outlines(MutableMapping[int, Item]):
    """Keeps outlines, and gives items that behave as whole ones: their text is fetched when it is read."""

    def __init__(self, fetch: Callable[[int], Item | None]) -> None:
        self._fetch = fetch
        self._outlines: dict[int, Item] = {}
        self._whole: LRUCache[int, Item] = LRUCache(_KEPT_WHOLE)
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._outlines)

    def __iter__(self) -> Iterator[int]:
        return iter(self._outlines)

    def __contains__(self, number: object) -> bool:
        return number in self._outlines

    def __getitem__(self, number: int) -> Item:
        item = object.__new__(_Unfetched)
        object.__setattr__(item, "_source", (self._outlines[number], self._fetched))
        return item

    def __setitem__(self, number: int, item: Item) -> None:
        if number in self._outlines:
            self._forget_text(number)
        self._outlines[number] = outline_of(item)

    def __delitem__(self, number: int) -> None:
        del self._outlines[number]
        self._forget_text(number)

    def outline(self, number: int) -> Item:
        return self._outlines[number]

    def _forget_text(self, number: int) -> None:
        with self._lock:
            self._whole.pop(number, None)

    def _fetched(self, outline: Item) -> Item:
        """The outline itself, if the item has just been deleted."""
        with self._lock:
            if outline.number not in self._whole:
                self._whole[outline.number] = self._fetch(outline.number) or outline
            return self._whole[outline.number]


class _Unfetched(Item):
    """An Item with none of its fields set, so that reading any of them reaches `__getattr__`."""

    __slots__ = ("_source",)
    __hash__ = Item.__hash__

    def __getattr__(self, name: str) -> Any:
        outline, fetched = object.__getattribute__(self, "_source")
        return getattr(fetched(outline) if name in _TEXT_FIELDS else outline, name)

    def __eq__(self, other: object) -> bool:
        names = (field.name for field in fields(Item))
        return isinstance(other, Item) and all(getattr(self, name) == getattr(other, name) for name in names)
