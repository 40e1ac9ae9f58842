"""Waiting out GitHub's limits and outages, where no job queue does it: in a command or a workflow run."""

import asyncio
import math
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Retry:
    """Each kind of error has a count of its own, which tenacity does not keep."""

    tries: Mapping[type[Exception], float]
    """How often each kind may be met before it is raised."""
    first_wait: float
    """For an error without `seconds` of its own. It doubles each time."""
    on_wait: Callable[[Exception, float], object]
    longest_wait: float = math.inf
    """An error that asks for a longer one is raised."""

    async def __call__(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """`attempt` must be safe to repeat."""
        failures: Counter[type[Exception]] = Counter()
        while True:
            try:
                return await attempt()
            except tuple(self.tries) as error:
                kind = next(kind for kind in self.tries if isinstance(error, kind))
                failures[kind] += 1
                asked = getattr(error, "seconds", None)
                if failures[kind] >= self.tries[kind] or (asked or 0) > self.longest_wait:
                    raise
                seconds = self.first_wait * 2 ** (failures[kind] - 1) if asked is None else asked
                self.on_wait(error, seconds)
            await asyncio.sleep(seconds)
