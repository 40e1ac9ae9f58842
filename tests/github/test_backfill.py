import random
from itertools import count

import pytest

from bot.github.backfill import begin_backfill, finish_backfill
from bot.github.errors import Unavailable
from bot.github.retry import Retry
from tests.github.test_sync import day, fill, on_github, stored, sync

RETRY = Retry({Unavailable: 10}, 0, lambda *_: None)


async def backfill(store, remote, steps=500):
    taken = count()
    await RETRY(lambda: begin_backfill(store, remote))
    await finish_backfill(store, remote, RETRY, 0, lambda: next(taken) < steps)


async def test_the_newest_come_first_with_their_comments(github, store, repo, remote):
    github.page_size = 5
    fill(repo, 60)
    await backfill(store, remote, steps=8)
    partial = stored(store, repo)
    assert set(range(55, 61)) <= set(partial) <= set(range(25, 61))
    assert partial[55] == ("Issue 55", ["Comment 55"])
    await backfill(store, remote)
    assert stored(store, repo) == on_github(repo)
    github.calls.clear()
    await sync(store, remote)
    assert len(github.calls_to("GET", "/issues")) == 2


@pytest.mark.parametrize("when", [day, lambda number: day(number // 12 * 200), lambda _: day(0)])
async def test_nothing_is_missed_through_ties_edits_and_outages(github, store, repo, remote, when):
    github.page_size, chance = 5, random.Random(0)
    fill(repo, 40, when)
    github.faults.fail_randomly(0.1)
    for turn in range(8):
        await backfill(store, remote, steps=3)
        issue = chance.choice(list(repo.issues.values()))
        issue.edit(title=f"Edit {turn}")
        issue.comment(f"Reply {turn}")
    await backfill(store, remote)
    github.faults.clear()
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)
