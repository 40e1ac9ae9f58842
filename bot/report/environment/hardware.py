"""The accelerators that a report was made on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from bot.documents import Section
from bot.report.environment.versions import is_running
from bot.report.model import Hardware
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import Pattern, Rule, Text, Words
from bot.report.text.layout import Passages

_MAX_SEARCHED = 8000
_MAX_IN_PASSING = 2000
_MAX_HINTS = 100
_END_OF_NAME = re.compile(r" \(|[,|]|  ")
_COUNT_WORDS = {"SINGLE": 1, "ONE": 1, "TWO": 2, "DUAL": 2, "THREE": 3, "FOUR": 4, "SIX": 6, "EIGHT": 8}
_COUNT_BEFORE = re.compile(
    rf"(?<![A-Z0-9.])(?:(\d) ?[X*×] ?)?(\d{{1,3}}|{'|'.join(_COUNT_WORDS)})(?: ?\\?[X*×卡张] ?| )"
    r"(?:(?:NVIDIA|AMD|TESLA|GEFORCE|INSTINCT|RADEON) )*$"
)
_COUNT_AFTER = re.compile(r"(?:[ -]?\d\dGB?)?\)? ?\\?[X*×] ?(\d{1,2})(?![\dA-Z])")


class _Device(Section):
    hardware: Hardware
    pattern: str
    shown: str
    informal: bool = False
    """Could as well be a number or a name of something else, so it counts only in the reporter's words."""

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern)


class _Platform(Rule):
    hardware: Hardware


class _Hardware(Section):
    devices: tuple[_Device, ...]
    hints: Pattern
    filler: Pattern
    listings: tuple[Rule, ...]
    makers: Words
    settings: Words = ()
    platforms: tuple[_Platform, ...]

    @cached_property
    def any_device(self) -> re.Pattern[str]:
        named = "|".join(f"(?P<d{k}>{device.pattern})" for k, device in enumerate(self.devices))
        return re.compile(rf"(?:(?<![A-Z0-9])|(?<=\dX))(?=[A-Z0-9])(?:{named})(?=X\d|[^A-Z0-9]|$)")


_known = rules_from("hardware", _Hardware)


@dataclass(frozen=True, slots=True)
class Accelerator:
    name: str | None = None
    count: int | None = None
    hardware: Hardware | None = None


def read_accelerator(title: str, passages: Passages) -> Accelerator:
    """What a tool lists comes before what the reporter says, and that before a log's passing mention."""
    listed = _listed(passages.dump) or _listed(passages.log) or Accelerator()
    if listed.hardware and listed.count:
        return listed
    said = _named(f"{passages.environment.written}\n{title}\n{passages.prose.written}", informal=True)
    if said and (not listed.hardware or said.name == listed.name):
        return replace(said, count=listed.count or said.count)
    found = listed if listed.name else _in_passing(passages) or listed
    return found if found.hardware else replace(found, hardware=_platform(title, passages))


def _listed(text: Text) -> Accelerator | None:
    known, unknown = _known(), None
    for rule in known.listings if text.written else ():
        listed = list(rule.matches(text))
        if not listed:
            continue
        names = dict.fromkeys(found["name"][:80] for found in listed)
        indexes = {k for found in listed for k in found.groupdict().get("indexes", "").split(",") if k}
        if device := next(filter(None, map(_named, names)), None):
            return replace(device, count=len(indexes) or None)
        name = _END_OF_NAME.split(listed[0]["name"])[0]
        plain = " ".join(known.filler.sub("", name).split())
        if not unknown and plain != name and len(plain) < 40:
            unknown = Accelerator(plain or None, len(indexes) or None)
    return unknown


def _in_passing(passages: Passages) -> Accelerator | None:
    texts = [text for text in (passages.dump, passages.log, passages.code) if text.written]
    if not any(word in text.lower for text in texts for word in (*_known().settings, *_known().makers)):
        return None
    lines = [text.written[start:end] for text in texts for start, end in text.around(_known().makers)]
    return _named("\n".join([*lines, *(text.written[:_MAX_IN_PASSING] for text in texts)]))


def _named(text: str, *, informal: bool = False) -> Accelerator | None:
    """The first device in the text that is not said to work, by its fullest name."""
    mentions = list(_mentions(text[:_MAX_SEARCHED], informal))
    if not mentions:
        return None
    first = next((device for device, running in mentions if running), mentions[0][0])
    same = [device for device, _ in mentions if device.name in (first.name, f"{first.name}X")]
    count = next((device.count for device in same if device.count), None)
    return replace(max(same, key=lambda device: len(device.name or "")), count=count)


def _mentions(text: str, informal: bool) -> Iterator[tuple[Accelerator, bool]]:
    known, upper = _known(), text.upper()
    end = 0
    for hint in islice(known.hints.finditer(upper), _MAX_HINTS):
        found = known.any_device.search(upper, max(hint.start() - 16, end), hint.end() + 12)
        # The stretch may have cut a word short, so the match must hold in the whole text too.
        found = found and known.any_device.match(upper, found.start())
        if not found or not found.lastgroup:
            continue
        device, end = known.devices[int(found.lastgroup[1:])], found.end()
        parts = device.regex.fullmatch(upper, found.start(), end)
        if parts and (informal or not device.informal):
            yield Accelerator(parts.expand(device.shown), _count(found), device.hardware), is_running(found)


def _count(device: re.Match[str]) -> int | None:
    before = _COUNT_BEFORE.search(device.string, max(device.start() - 30, 0), device.start())
    if before:
        return int(before[1] or 1) * (_COUNT_WORDS.get(before[2]) or int(before[2])) or None
    after = _COUNT_AFTER.match(device.string, device.end())
    return int(after[1]) or None if after else None


def _platform(title: str, passages: Passages) -> Hardware | None:
    parts = (passages.dump, passages.prose, passages.log, passages.code)
    text = Text("\n".join([title, *(part.written for part in parts)]))
    return next((rule.hardware for rule in _known().platforms if any(rule.matches(text))), None)
