"""A count out of a total, and how far it can be trusted."""

from dataclasses import dataclass
from math import sqrt

ENOUGH = 20
"""A percentage of fewer cases than this would look more exact than it is."""

_Z = 1.96


@dataclass(slots=True)
class Share:
    hits: int = 0
    total: int = 0

    def count(self, hit: bool) -> None:
        self.hits += hit
        self.total += 1

    @property
    def value(self) -> float:
        return self.hits / self.total if self.total else 0.0

    @property
    def is_small(self) -> bool:
        return self.total < ENOUGH

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        weight = self.total + _Z**2
        middle = (self.hits + _Z**2 / 2) / weight
        reach = _Z * sqrt(self.hits * (1 - self.value) + _Z**2 / 4) / weight
        return max(0.0, middle - reach), min(1.0, middle + reach)

    @property
    def percent(self) -> str:
        """Never rounded to none or all."""
        if 0 < self.value < 0.01:
            return "<1%"
        return ">99%" if 0.99 < self.value < 1 else f"{self.value:.0%}"

    def __str__(self) -> str:
        return f"{self.hits:,} of {self.total:,}"
