import threading
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import pytest

from bot.store import Store
from bot.store.index import digesting as cache
from bot.store.index.history_cache import Histories
from bot.store.index.loaded_history import StillLoading
from bot.store.tracker.labels import Label
from bot.store.tracker.repositories import RepoFacts, UnknownRepository
from bot.tracker.moments import NEVER
from bot.triage.context import Context
from bot.triage.decide import decide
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
    monkeypatch.setattr(cache, "digest_version", lambda: "next")
    assert Histories(store).prepare(REPO) == 0
    assert digested[4:] == [1, 2, 3]


def test_old_digests_serve_until_each_replica_has_the_new_ones(store, digested, monkeypatch):
    def cause(histories):
        with histories.borrow(REPO) as history:
            return history.cause_of(1)[1]

    store.threads.put_items(REPO, [item(body="ValueError: old reading")], at(1))
    Histories(store).prepare(REPO)
    newer = cache.digest_of(item(body="ValueError: new reading"), None)
    monkeypatch.setattr(cache, "digest_version", lambda: "next")
    monkeypatch.setattr(cache, "digest_of", lambda *_: newer)
    replicas = Histories(store), Histories(store)
    assert [cause(each) for each in replicas] == ["ValueError: old reading"] * 2
    replicas[0].prepare(REPO)
    assert [cause(each) for each in replicas] == ["ValueError: new reading"] * 2


def test_a_damaged_digest_is_made_again(store):
    store.threads.put_items(REPO, [item(body="ValueError: no such model")], at(1))
    ((_, revision),) = store.feed.entries(REPO, [1])
    store.feed.put_digests(REPO, cache.digest_version(), {1: (revision, b"damaged")})
    with Histories(store).borrow(REPO) as history:
        assert history.cause_of(1)[1] == "ValueError: no such model"


def test_renaming_a_label_costs_no_digest(store, digested):
    store.labels.put(REPO, [Label(1, "bug")], at(0))
    store.threads.put_items(REPO, [item(labels=["bug"])], at(1))
    titles(histories := Histories(store))
    store.labels.put(REPO, [Label(1, "defect")], at(2))
    with histories.borrow(REPO) as history:
        assert (history.outline(1).labels[0].name, digested) == ("defect", [1])


def test_a_load_that_runs_out_of_time_goes_on_where_it_stopped(store, digested, monkeypatch):
    monkeypatch.setattr("bot.store.tracker.rows._BATCH", 2)
    store.threads.put_items(REPO, [item(number) for number in range(1, 6)], at(1))
    histories = Histories(store)
    for left in (3, 1):
        with pytest.raises(StillLoading, match=f"{left} items"), histories.borrow(REPO, seconds=-1):
            pass
    store.threads.delete(REPO, 5)
    assert (list(titles(histories)), digested) == ([1, 2, 3, 4], [1, 2, 3, 4])


def test_a_history_that_grows_large_leaves_its_text_in_the_store_and_reads_the_same(store, monkeypatch):
    monkeypatch.setattr("bot.store.index.history_cache._OUTLINED_FROM", 3)
    fetched, get = [], store.threads.get
    monkeypatch.setattr(store.threads, "get", lambda *key: fetched.append(key[1]) or get(*key))
    histories, talk = Histories(store), (comment(1), comment(2, "/TRIAGE same #2", association="MEMBER"))
    store.threads.put(REPO, item(1, labels=["bug"], comments=talk), at(1))
    titles(histories)
    store.threads.put_items(REPO, [item(2), item(3)], at(1))
    with histories.borrow(REPO) as history:
        assert (history.outline(1).labels[0].name, history.relations.twins_of(1, NEVER - 1), fetched) == (
            "bug",
            {2},
            [],
        )
        assert (history.outline(1).comments, fetched) == (talk[1:], [])
        assert list(history.items()) == list(store.threads.all(REPO))
        assert replace(history[1], title="Other").comments == talk
    store.threads.put_items(REPO, [item(2, body="Edited", updated=2)], at(2))
    with histories.borrow(REPO) as history:
        assert (history[2].body, fetched) == ("Edited", [1, 2, 3, 2])


def test_a_digest_of_text_that_changed_meanwhile_is_dropped(store):
    store.threads.put_items(REPO, [item()], at(1))
    ((_, revision),) = store.feed.entries(REPO, [1])
    store.threads.put_items(REPO, [item(title="edited", updated=2)], at(2))
    store.feed.put_digests(REPO, "v1", {1: (revision, b"stale")})
    assert store.feed.undigested(REPO, "v1") == [1]


def test_a_failed_catch_up_is_made_good(store, monkeypatch):
    histories = Histories(store)
    titles(histories)
    store.threads.put_items(REPO, [item(1, "one")], at(1))
    with monkeypatch.context() as patch:
        patch.setattr(store.feed, "items", lambda *_, **__: 1 / 0)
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


def test_preparing_waits_for_urgent_work(store, digested):
    store.threads.put_items(REPO, [item()], at(1))
    histories = Histories(store)
    with ThreadPoolExecutor(1) as pool:
        with histories.ahead_of_preparing():
            preparing = pool.submit(histories.prepare, REPO)
            assert (wait([preparing], 0.2).done, digested) == (set(), [])
        assert (preparing.result(60), digested) == (0, [1])


def test_a_triage_reads_the_text_of_only_a_few_items(store, monkeypatch):
    monkeypatch.setattr("bot.store.index.history_cache._OUTLINED_FROM", 1)
    crash = item(100, "Scheduler dies", "```\nPageLeakError: page 4 is still pinned\n```", closed_at=at(1))
    others = [item(number, f"Slow start {number}", closed_at=at(1)) for number in range(1, 100)]
    store.threads.put_items(REPO, [*others, crash], at(1))
    store.threads.put_comments(REPO, [(100, comment(1, "Use `--no-pinning`."))], at(1))
    store.threads.put_comments(REPO, [(n, comment(n + 1, "/triage accepted")) for n in range(1, 100)], at(1))
    fetched, get = [], store.threads.get
    monkeypatch.setattr(store.threads, "get", lambda *key: fetched.append(key[1]) or get(*key))
    issue = replace(crash, number=101, author="eve", created_at=at(5), closed_at=None)
    with Histories(store).borrow(REPO) as history:
        verdict = decide(issue, Context(store.repository(REPO), history, live=True), at(6))
    assert (verdict.similar[0].number, verdict.similar[0].shown) == (100, True)
    assert len(fetched) <= 20
