"""A history's items. A large one keeps only outlines, since text is most of the memory and seldom needed."""

import threading
from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from bot.tracker.records import Item

COMMAND_WORD = "/triage"

_KEPT_WHOLE = 200


class Items:
    def __init__(self, fetch: Callable[[int], Item | None] | None) -> None:
        """Without `fetch`, which gives an item by number, each outline is the whole item."""
        self.outlines: dict[int, Item] = {}
        """By number: perhaps with no body and no attachments, and only the comments that may be commands."""
        self._fetch = fetch
        self._whole: LRUCache[int, Item] = LRUCache(_KEPT_WHOLE)
        self._lock = threading.Lock()

    def put(self, item: Item) -> None:
        if self._fetch and (item.body or item.attachments or item.comments):
            commands = tuple(each for each in item.comments if COMMAND_WORD in each.body.lower())
            item = replace(item, body="", comments=commands, attachments=())
        self._whole.pop(item.number, None)
        self.outlines[item.number] = item

    def remove(self, number: int) -> None:
        self._whole.pop(number, None)
        self.outlines.pop(number, None)

    def whole(self, number: int) -> Item:
        """Raises KeyError for an unknown item. One that has just been deleted gives its outline."""
        outline = self.outlines[number]
        if self._fetch is None:
            return outline
        with self._lock:
            if number not in self._whole:
                self._whole[number] = self._fetch(number) or outline
            return self._whole[number]
