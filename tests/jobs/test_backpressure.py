import asyncio

import pytest

from bot.jobs.throttle import Backpressure


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def deliver(backpressure, clock, rate, seconds):
    for _ in range(int(rate * seconds)):
        clock.now += 1 / rate
        backpressure.note_delivery()


@pytest.mark.parametrize(("rate", "seconds", "is_on"), [(5, 10, False), (50, 10, True), (50, 70, False)])
def test_only_a_quick_and_short_run_of_deliveries_is_a_burst(rate, seconds, is_on):
    backpressure = Backpressure(clock := Clock())
    deliver(backpressure, clock, rate, seconds)
    assert backpressure.is_on is is_on


def test_a_burst_ends_with_its_deliveries_and_another_may_follow_a_lull():
    backpressure = Backpressure(clock := Clock())
    deliver(backpressure, clock, 50, 50)
    clock.now += 1
    assert not backpressure.is_on
    clock.now += 100
    deliver(backpressure, clock, 50, 50)
    assert backpressure.is_on


async def test_jobs_wait_only_during_a_burst(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    backpressure = Backpressure(clock := Clock())
    await backpressure.give_way()
    assert waits == []
    deliver(backpressure, clock, 50, 1)
    await backpressure.give_way()
    assert len(waits) == 1
