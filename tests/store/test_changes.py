import threading
from concurrent.futures import ThreadPoolExecutor, wait

from bot.store.tracker import threads as merge
from tests.store.samples import REPO, at, item


def test_a_slow_commit_is_not_passed_by_a_later_one(store, monkeypatch):
    started, may_commit, touch = threading.Event(), threading.Event(), merge.touch

    def stall_the_first(*arguments):
        touch(*arguments)
        if not started.is_set():
            started.set()
            may_commit.wait(60)

    monkeypatch.setattr(merge, "touch", stall_the_first)
    with ThreadPoolExecutor(2) as pool:
        pool.submit(store.threads.put_items, REPO, [item(1)], at(1))
        assert started.wait(60)
        # The second must queue behind the first. This gives it the chance not to.
        wait([pool.submit(store.threads.put_items, REPO, [item(2)], at(1))], timeout=0.3)
        early = store.feed.since(REPO, None)
        may_commit.set()
    assert sorted([*early.changed, *store.feed.since(REPO, early.position).changed]) == [1, 2]


def test_storing_the_same_again_is_no_change(store):
    store.threads.put(REPO, item(labels=["bug"]), at(1))
    position = store.feed.since(REPO, None).position
    store.threads.put(REPO, item(labels=["bug"]), at(2))
    changes = store.feed.since(REPO, position)
    assert (changes.from_scratch, changes.changed, changes.deleted) == (False, [], [])
