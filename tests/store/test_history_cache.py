import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.store import Store
from bot.store import history_cache as cache
from bot.store.history_cache import Histories
from bot.store.repositories import RepoFacts, UnknownRepository
from tests.store.samples import REPO, at, comment, item


@pytest.fixture
def digested(monkeypatch):
    numbers, digest_of = [], cache.digest_of
    monkeypatch.setattr(
        cache, "digest_of", lambda it, *more: numbers.append(it.number) or digest_of(it, *more)
    )
    return numbers


def titles(histories, repo_id=REPO):
    with histories.borrow(repo_id) as history:
        return {each.number: each.title for each in history.items()}


def test_it_follows_what_another_replica_stores(store, database_url):
    histories, other = Histories(store), Store(database_url)
    other.threads.put_items(REPO, [item(1, "one"), item(2, "two")], at(1))
    assert titles(histories) == {1: "one", 2: "two"}
    other.threads.put_items(REPO, [item(2, "edited", updated=2), item(3, "three")], at(2))
    other.threads.put_comments(REPO, [(3, comment())], at(2))
    other.threads.delete(REPO, 1)
    other.repositories.put(RepoFacts(REPO, "acme/motor"), at(3))
    other.close()
    assert titles(histories) == {2: "edited", 3: "three"}
    with histories.borrow(REPO) as history:
        assert (history.repo, history[3].comments) == ("acme/motor", (comment(),))


def test_no_concurrent_commit_is_missed(store):
    histories = Histories(store)
    with ThreadPoolExecutor(4) as pool:
        writes = [pool.submit(store.threads.put, REPO, item(number), at(1)) for number in range(1, 61)]
        while not all(write.done() for write in writes):
            titles(histories)
    assert sorted(titles(histories)) == list(range(1, 61))


def test_digests_are_built_once_for_each_text_and_version(store, digested, monkeypatch):
    store.threads.put_items(REPO, [item(1), item(2), item(3)], at(1))
    assert [Histories(store).prepare(REPO, limit=2) for _ in range(2)] == [1, 0]
    store.threads.put_items(REPO, [item(1), item(2, "edited", updated=2)], at(2))
    titles(Histories(store))
    titles(Histories(store))
    assert digested == [1, 2, 3, 2]
    monkeypatch.setattr(cache, "digest_version", lambda _: "next")
    titles(Histories(store))
    assert digested[4:] == [1, 2, 3]


def test_a_digest_of_text_that_changed_meanwhile_is_dropped(store):
    store.threads.put_items(REPO, [item()], at(1))
    (entry,) = store.feed.entries(REPO, [1], "v1")
    store.threads.put_items(REPO, [item(title="edited", updated=2)], at(2))
    store.feed.put_digests(REPO, "v1", {1: (entry.revision, b"stale")})
    assert store.feed.undigested(REPO, "v1") == [1]


def test_a_failed_catch_up_is_made_good(store, monkeypatch):
    histories = Histories(store)
    titles(histories)
    store.threads.put_items(REPO, [item(1, "one")], at(1))
    with monkeypatch.context() as patch:
        patch.setattr(store.feed, "entries", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            titles(histories)
    assert titles(histories) == {1: "one"}


def test_a_repository_added_again_starts_empty(store):
    histories = Histories(store)
    store.threads.put_items(REPO, [item(1)], at(1))
    titles(histories)
    store.repositories.delete(REPO, at=at(2))
    store.repositories.put(RepoFacts(REPO, "acme/engine"), at(3), 1)
    for number in range(2, 6):
        store.threads.put_items(REPO, [item(number)], at(4))
    assert sorted(titles(histories)) == [2, 3, 4, 5]


def test_a_deleted_repository_leaves_memory(store):
    histories = Histories(store)
    titles(histories)
    store.installations.delete(1)
    histories.forget_deleted()
    assert histories.size == 0
    with pytest.raises(UnknownRepository):
        titles(histories)


def test_the_least_recently_used_go_first_and_a_huge_one_is_kept_alone(store):
    histories, loaded = Histories(store, budget=500_000), {}
    for repo_id in range(1, 21):
        store.repositories.put(RepoFacts(repo_id, f"acme/r{repo_id}"), at(0), 1)
        store.threads.put_items(repo_id, [item(body="word " * (10_000 if repo_id < 20 else 200_000))], at(1))

    def is_kept(repo_id):
        with histories.borrow(repo_id) as history:
            kept, loaded[repo_id] = loaded.get(repo_id) is history, history
        return kept

    for repo_id in range(1, 20):
        is_kept(repo_id)
        assert histories.size <= 500_000
    assert [is_kept(repo_id) for repo_id in (19, 18, 1, 20, 20, 19)] == [
        True,
        True,
        False,
        False,
        True,
        False,
    ]


def test_one_thread_at_a_time_has_a_repository_and_others_are_not_held_up(store):
    store.repositories.put(RepoFacts(2, "acme/other"), at(0), 1)
    histories, asked = Histories(store), threading.Event()
    with ThreadPoolExecutor(2) as pool:
        with histories.borrow(REPO):
            same = pool.submit(lambda: asked.set() or titles(histories))
            asked.wait()
            assert pool.submit(titles, histories, 2).result(60) == {}
            assert not same.done()
        assert same.result(60) == {}
