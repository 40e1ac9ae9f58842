"""The accelerators that a report was made on."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from bot.documents import Section
from bot.report.field import Pattern, Rule, Text, Words, load
from bot.report.model import Hardware
from bot.report.passages import Passages

_MAX_SEARCHED = 8000
_MAX_WORDS = 150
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
    listings: tuple[Rule, ...]
    makers: Words
    platforms: tuple[_Platform, ...]

    @cached_property
    def any_device(self) -> re.Pattern[str]:
        named = "|".join(f"(?P<d{k}>{device.pattern})" for k, device in enumerate(self.devices))
        return re.compile(rf"(?:(?<![A-Z0-9])|(?<=\dX))(?=[A-Z0-9])(?:{named})(?=X\d|[^A-Z0-9]|$)")


@cache
def _known() -> _Hardware:
    return load("hardware", _Hardware)


@dataclass(frozen=True, slots=True)
class Accelerator:
    name: str | None = None
    count: int | None = None
    hardware: Hardware | None = None


def read_accelerator(title: str, passages: Passages) -> Accelerator:
    """What a tool lists comes before what the reporter says, and that before a log's passing mention."""
    found = _listed(passages.dump) or _listed(passages.log)
    if found and found.count:
        return found
    for words in (passages.environment.written, title, passages.prose.written):
        if named := _named(words, informal=True):
            if not found or (named.name == found.name and named.count):
                return named
    return found or _in_passing(passages) or Accelerator(hardware=_platform(title, passages))


def _listed(text: Text) -> Accelerator | None:
    for rule in _known().listings if text.written else ():
        listed = list(rule.matches(text))
        names = dict.fromkeys(found["name"][:80] for found in listed)
        if device := next(filter(None, map(_named, names)), None):
            indexes = {k for found in listed for k in found.groupdict().get("indexes", "").split(",") if k}
            return Accelerator(device.name, len(indexes) or None, device.hardware)
    return None


def _in_passing(passages: Passages) -> Accelerator | None:
    for text in (passages.dump, passages.log, passages.code):
        lines = "\n".join(text.written[start:end] for start, end in text.around(_known().makers))
        if device := _named(lines):
            return device
    return _named("\n".join(line for line in passages.code.written.split("\n") if line.startswith("#")))


def _named(text: str, *, informal: bool = False) -> Accelerator | None:
    known, upper = _known(), text[:_MAX_SEARCHED].upper()
    first = None
    for count, hint in enumerate(known.hints.finditer(upper)):
        found = known.any_device.search(upper, max(hint.start() - 16, 0), hint.end() + 12)
        # The stretch may have cut a word short, so the match must hold in the whole text too.
        found = found and known.any_device.match(upper, found.start())
        if count > _MAX_WORDS:
            break
        if not found or not found.lastgroup:
            continue
        device = known.devices[int(found.lastgroup[1:])]
        parts = device.regex.fullmatch(upper, found.start(), found.end())
        if parts and (informal or not device.informal):
            named = Accelerator(parts.expand(device.shown), _count(found), device.hardware)
            first = first or named
            if named.name == first.name and named.count:
                return named
    return first


def _count(device: re.Match[str]) -> int | None:
    before = _COUNT_BEFORE.search(device.string, max(device.start() - 30, 0), device.start())
    if before:
        return int(before[1] or 1) * (_COUNT_WORDS.get(before[2]) or int(before[2])) or None
    after = _COUNT_AFTER.match(device.string, device.end())
    return int(after[1]) or None if after else None


def _platform(title: str, passages: Passages) -> Hardware | None:
    texts = (passages.dump, Text(title), passages.prose, passages.log, passages.code)
    found = (rule for text in texts if text.written for rule in _known().platforms if any(rule.matches(text)))
    return next((rule.hardware for rule in found), None)
