import random
from datetime import timedelta

import numpy as np
import pytest

from bot.history import corpus
from bot.history.term_arrays import bag_of
from bot.store.index import digesting, snapshots
from bot.store.index.history_cache import Histories
from bot.store.tables import snapshot_parts
from bot.tracker.records import Item, Repository
from bot.triage.context import Context
from bot.triage.decide import decide
from tests.store.samples import REPO, at, comment, item

WORDS = ["pager", "cache", "socket", "thread", "router", "parser", "kernel", "tensor", "buffer", "queue"]


def worded(number, seed=0, **more):
    words = random.Random(number + 100 * seed).sample(WORDS, 6)
    return item(number, " ".join(words[:3]), f"KeyError: {' '.join(words)} (see #{number - 1})", **more)


@pytest.fixture
def store(store, monkeypatch):
    """With a stored index of twelve items."""
    monkeypatch.setattr("bot.store.index.history_cache._OUTLINED_FROM", 10)
    monkeypatch.setattr(snapshots, "_PART", 1000)
    store.threads.put_items(REPO, map(worded, range(1, 13)), at(1))
    store.threads.put_comments(REPO, [(2, comment(1, "The zeppelin leaks"))], at(1))
    Histories(store).prepare(REPO)
    return store


@pytest.fixture
def indexed(monkeypatch):
    """The numbers of the items that are indexed from their digests."""
    numbers, put = [], corpus.Corpus.put
    monkeypatch.setattr(corpus.Corpus, "put", lambda *given: numbers.append(given[1].number) or put(*given))
    return numbers


def links(histories):
    issue = Item(99, worded(3).title, worded(3).body, at(50))
    with histories.borrow(REPO) as history:
        found = decide(issue, Context(Repository(history.repo), history), at(60)).to_json()["similar"]
    assert found
    return found


def test_a_restart_indexes_only_what_changed_and_finds_the_same(store, indexed):
    store.threads.put_items(REPO, [worded(3, 1, updated=2), worded(13)], at(2))
    restored = links(Histories(store))
    assert indexed == [3, 13]
    assert restored == links(Histories(store, keep_text=True))


def test_it_serves_after_an_upgrade_until_it_is_made_again(store, indexed, monkeypatch):
    before = links(Histories(store))
    monkeypatch.setattr(digesting, "digest_version", lambda: "next")
    assert (links(Histories(store)), indexed) == (before, [])
    Histories(store).prepare(REPO, limit=2)
    assert (links(Histories(store)), indexed) == (before, [1, 2])
    Histories(store).prepare(REPO)
    assert store.snapshots.get(REPO).version == "next"


@pytest.mark.parametrize("fault", ["damaged", "cut short", "another format"])
def test_one_that_cannot_be_used_only_costs_time(store, indexed, monkeypatch, fault):
    before, first = links(Histories(store)), snapshot_parts.c.position == 0
    with store.database.write() as connection:
        if fault == "damaged":
            connection.execute(snapshot_parts.update().where(first).values(data=b"\1" * 96))
        elif fault == "cut short":
            connection.execute(snapshot_parts.delete().where(first))
        else:
            monkeypatch.setattr(corpus, "SNAPSHOT_FORMAT", 0)
    assert (links(Histories(store)), len(indexed)) == (before, 12)


@pytest.mark.parametrize("deleted", ["item", "comment"])
def test_deleted_text_leaves_the_stored_index(store, deleted):
    def holds_the_word():
        passages = corpus.Corpus.from_snapshot(store.snapshots.get(REPO).arrays).indexes["thread"]
        return np.isin(passages.vocabulary.find(bag_of(["zeppelin"]).terms), passages.ids).all()

    store.threads.put_comments(REPO, [(5, comment(2, " ".join(WORDS)))], at(1))
    histories = Histories(store)
    links(histories)
    assert holds_the_word()
    store.threads.delete(REPO, 2) if deleted == "item" else store.threads.delete_comment(REPO, 1)
    assert store.snapshots.get(REPO) is None
    histories.prepare(REPO)
    assert not holds_the_word()
    assert links(Histories(store)) == links(Histories(store, keep_text=True))


def test_a_deletion_cancels_one_that_is_being_written(store):
    key = store.snapshots.begin(REPO)
    store.threads.delete(REPO, 2)
    store.snapshots.put(key, "v1", 1, [("ids", np.arange(3))])
    assert store.snapshots.get(REPO) is None


def test_it_is_made_again_after_many_changes_or_a_day_of_any(store, monkeypatch):
    def is_due():
        return store.snapshots.is_due(REPO, digesting.digest_version())

    monkeypatch.setattr(snapshots, "_MOST_CHANGES", 2)
    store.threads.put_items(REPO, [worded(13)], at(2))
    assert not is_due()
    with monkeypatch.context() as patch:
        patch.setattr(snapshots, "_OLDEST", timedelta(0))
        assert is_due()
    store.threads.put_items(REPO, [worded(14)], at(2))
    assert is_due()


def test_only_a_history_with_a_stored_index_is_loaded_ahead_of_need(store):
    with_one, without = Histories(store), Histories(store)
    with_one.preload(REPO)
    store.threads.delete(REPO, 1)
    without.preload(REPO)
    assert (with_one.size > 0, without.size) == (True, 0)
