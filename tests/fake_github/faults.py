"""Making requests go wrong.

`method` may be "*", and `path` is a regular expression that is searched for in `Call.path`. With `after`,
the request takes effect first and only its reply suffers. `times=None` lasts until `clear`.
"""

import asyncio
import random
import re
import threading
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tests.fake_github.exchange import Call, Reply, refusal

DROP = Reply(0)


@dataclass(eq=False)
class Fault:
    method: str
    path: str
    times: int | None
    after: bool
    strike: Callable[[Call], Awaitable[Reply | None]]
    """Gives the reply to send instead, or None to carry on."""
    share: float = 1
    hits: int = 0


@dataclass
class Hold:
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)

    def wait(self, seconds=60):
        """Until a request is being held."""
        assert self.reached.wait(seconds), "the request never came"

    def release(self):
        self.released.set()


class Faults:
    def __init__(self):
        self._faults: list[Fault] = []
        self._holds: list[Hold] = []
        self._random = random.Random(0)

    def reply(self, method, path, reply, *, times=1, after=False):
        """Answer with any `Reply`."""
        return self.run(method, path, lambda _: reply, times=times, after=after)

    def fail(self, method, path, status=502, message="Server Error", *, headers=None, times=1, after=False):
        return self.reply(method, path, refusal(status, message, headers), times=times, after=after)

    def drop(self, method, path, *, times=1, after=False):
        """Close the connection with no reply."""
        return self.reply(method, path, DROP, times=times, after=after)

    def secondary_limit(self, method, path, retry_after=None, *, status=403, times=1):
        """The primary limit is `FakeGitHub.set_quota`."""
        headers = {} if retry_after is None else {"retry-after": str(retry_after)}
        message = "You have exceeded a secondary rate limit."
        return self.fail(method, path, status, message, headers=headers, times=times)

    def run(self, method, path, action, *, times=1, after=False):
        """Call `action(call)` in the server's thread, as a person who acts at just that moment."""

        async def strike(call):
            result = action(call)
            return result if isinstance(result, Reply) else None

        return self._add(Fault(method, path, times, after, strike))

    def hold(self, method, path, *, times=1, after=False):
        """Keep the client waiting until `release`. Left unreleased, this is a time-out."""
        hold = Hold()

        async def strike(_):
            hold.reached.set()
            while not hold.released.is_set():  # noqa: ASYNC110 - another thread sets it
                await asyncio.sleep(0.01)

        self._holds.append(hold)
        self._add(Fault(method, path, times, after, strike))
        return hold

    def fail_randomly(self, share, seed=0):
        """Spoil this share of all replies: 5xx and dropped connections, half of them after taking effect."""
        self._random.seed(seed)

        async def strike(_):
            return self._random.choice([DROP, *(refusal(code, "Server Error") for code in (500, 502, 503))])

        self._add(Fault("*", "", None, False, strike, share / 2))
        self._add(Fault("*", "", None, True, strike, share / (2 - share)))

    def clear(self):
        self._faults = []
        for hold in self._holds:
            hold.release()

    async def strike(self, call, after):
        for fault in list(self._faults):
            fits = (
                fault.after == after
                and fault.method in ("*", call.method)
                and re.search(fault.path, call.path)
            )
            if fits and fault.hits != fault.times and self._random.random() < fault.share:
                fault.hits += 1
                if reply := await fault.strike(call):
                    return reply
        return None

    def _add(self, fault):
        self._faults.append(fault)
        return fault
