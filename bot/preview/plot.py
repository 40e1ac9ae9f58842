"""Where the marks of the trade-off plot go."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from bot.preview.figures import TalkRecord

LEFT, RIGHT, TOP, BOTTOM = 56, 396, 14, 244
_CROWDED = 44


@dataclass(frozen=True, slots=True)
class Point:
    talks: tuple[str, ...]
    """Several, where settings did the same."""
    x: float
    y: float
    low: float
    high: float
    label_y: float


@dataclass(frozen=True, slots=True)
class Plot:
    points: list[Point]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    left: int = LEFT
    right: int = RIGHT
    top: int = TOP
    bottom: int = BOTTOM


class _Axis:
    """From zero to a round percentage at or above `most`."""

    def __init__(self, most: float, start: int, end: int) -> None:
        self._step = next(step for step in (2, 5, 10, 20) if step * 5 >= min(most, 1) * 100)
        self._last = max(1, ceil(min(most, 1) * 100 / self._step)) * self._step
        self._start, self._end = start, end

    def place(self, share: float) -> float:
        return round(self._start + (self._end - self._start) * share * 100 / self._last, 1)

    def ticks(self) -> list[tuple[float, str]]:
        return [(self.place(each / 100), f"{each}%") for each in range(0, self._last + 1, self._step)]


def lay_out(records: Sequence[TalkRecord]) -> Plot:
    across = _Axis(max(each.links.value for each in records) * 1.15, LEFT, RIGHT)
    up = _Axis(max(each.found_either.interval[1] for each in records), BOTTOM, TOP)
    alike: dict[tuple[int, int], list[TalkRecord]] = {}
    for record in records:
        alike.setdefault((record.links.hits, record.found_either.hits), []).append(record)
    points: list[Point] = []
    for first, *others in alike.values():
        x, y = across.place(first.links.value), up.place(first.found_either.value)
        low, high = map(up.place, first.found_either.interval)
        label_y = min(y + 18, BOTTOM - 6)
        if points and x - points[-1].x < _CROWDED * len(points[-1].talks):
            label_y = min(label_y, points[-1].label_y - 15)
        points.append(Point(tuple(each.talk for each in (first, *others)), x, y, low, high, label_y))
    return Plot(points, across.ticks(), up.ticks())
