import asyncio

import pytest

from bot.jobs.backpressure import Rush


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def deliver(rush, clock, rate, seconds):
    for _ in range(int(rate * seconds)):
        clock.now += 1 / rate
        rush.note_delivery()


@pytest.mark.parametrize(("rate", "seconds", "is_on"), [(5, 10, False), (50, 10, True), (50, 70, False)])
def test_only_a_quick_and_short_run_of_deliveries_is_a_rush(rate, seconds, is_on):
    rush = Rush(clock := Clock())
    deliver(rush, clock, rate, seconds)
    assert rush.is_on is is_on


def test_a_rush_ends_with_its_deliveries_and_another_may_follow_a_lull():
    rush = Rush(clock := Clock())
    deliver(rush, clock, 50, 50)
    clock.now += 1
    assert not rush.is_on
    clock.now += 100
    deliver(rush, clock, 50, 50)
    assert rush.is_on


async def test_jobs_wait_only_during_a_rush(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    rush = Rush(clock := Clock())
    await rush.give_way()
    assert waits == []
    deliver(rush, clock, 50, 1)
    await rush.give_way()
    assert len(waits) == 1
