"""An installation's line of writes and its pauses, also when the clock is set back."""

import asyncio
import time
from datetime import UTC, datetime

import pytest

from bot.apply.watched_repo import NotYet
from bot.jobs.job import Job
from bot.jobs.throttle import Throttle
from bot.store.service.installations import Installation

JOB = Job(kind="issue", installation=1, repo=2, number=3)


class Clock:
    now = 2e9

    def __init__(self):
        self.waits = []

    async def sleep(self, seconds):
        self.waits.append(seconds)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    monkeypatch.setattr(asyncio, "sleep", clock.sleep)
    return clock


@pytest.fixture
def throttle(store):
    store.installations.put(Installation(1), datetime.now(UTC))
    return Throttle(store.database, 1)


async def test_writes_wait_in_line_and_a_long_line_puts_jobs_off(throttle, clock):
    for _ in range(4):
        throttle.check(JOB)
        await throttle.take_turn(1)
    assert clock.waits == [0, 1, 2, 3]
    with pytest.raises(NotYet, match="in line"):
        throttle.check(JOB)


async def test_replicas_share_one_line_and_one_pause(throttle, store, clock):
    other = Throttle(store.database, 1)
    for each in (throttle, other, throttle):
        await each.take_turn(1)
    assert clock.waits == [0, 1, 2]
    await throttle.pause(1, 60)
    with pytest.raises(NotYet, match="rate limit"):
        other.check(JOB)


async def test_a_write_before_the_clock_was_set_back_delays_the_next_no_longer(throttle, clock):
    await throttle.take_turn(1)
    clock.now -= 3600
    throttle.check(JOB)
    for _ in range(2):
        await throttle.take_turn(1)
    assert clock.waits == [0, 1, 2]


@pytest.mark.parametrize("set_back", [0, 3600])
async def test_a_pause_lasts_as_long_as_github_asked(throttle, clock, set_back):
    for seconds in (60, 10):
        await throttle.pause(1, seconds)
    clock.now -= set_back
    with pytest.raises(NotYet) as later:
        throttle.check(JOB)
    assert later.value.seconds == 60
    clock.now += 61
    throttle.check(JOB)
