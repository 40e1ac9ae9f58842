import pytest
import sqlalchemy as sa

from bot.store.tables import metadata
from bot.store.tracker.repositories import UnknownRepository
from bot.tracker.records import MARKER, ItemLabel
from tests.store.samples import REPO, at, comment, item


def everything(store):
    with store.database.read() as connection:
        return repr([connection.execute(sa.select(table)).all() for table in metadata.sorted_tables])


def bodies(store, number=1):
    return [each.body for each in store.threads.get(REPO, number).comments]


def test_an_item_comes_back_as_it_went_in(store):
    thread = (comment(2, thumbs_up=3, association="MEMBER"), comment(4_000_000_007, "同样的问题 🙂"))
    pull = item(7, labels=["bug", "gpu"], comments=thread, is_pull=True, closed_at=at(8), merged_at=at(8))
    store.threads.put(REPO, pull, at(9))
    assert store.threads.get(REPO, 7) == pull
    assert store.threads.count(REPO) == (1, 2)


def test_many_items_are_read_in_order(store):
    store.threads.put_items(REPO, [item(number) for number in range(1200, 0, -1)], at(1))
    assert [each.number for each in store.threads.all(REPO)] == list(range(1, 1201))


def test_secrets_are_not_stored(store):
    token = "hf_" + "qZ3vXk8LmT1bWc7RyN5dGh2JsP9aFe4UoB"
    store.threads.put(REPO, item(title=token, body=token, comments=(comment(body=token),)), at(1))
    store.threads.put_comments(REPO, [(1, comment(2, token))], at(2))
    assert store.threads.count(REPO) == (1, 2)
    assert token not in everything(store)


def test_our_comment_is_not_history_but_a_reply_that_quotes_it_is(store):
    thread = (comment(1, f"{MARKER}\nLikely cause", is_bot=True), comment(2, f"> {MARKER}\n\nFixed by #9"))
    store.threads.put(REPO, item(comments=thread), at(1))
    assert [each.id for each in store.threads.get(REPO, 1).comments] == [2]


@pytest.mark.parametrize(("updated", "seen"), [(4, 9), (5, 5)], ids=["stale answer", "same second"])
def test_a_late_item_does_not_replace_a_newer_one(store, updated, seen):
    store.threads.put_items(REPO, [item(title="new", updated=5)], at(6))
    store.threads.put_items(REPO, [item(title="old", updated=updated, labels=["bug"])], at(seen))
    assert store.threads.get(REPO, 1) == item(title="new", updated=5)


def test_a_late_comment_does_not_replace_a_newer_one(store):
    store.threads.put_items(REPO, [item()], at(1))
    store.threads.put_comments(REPO, [(1, comment(body="new"))], at(6))
    store.threads.put_comments(REPO, [(1, comment(body="old"))], at(5))
    store.threads.put(REPO, item(), at(4))
    assert bodies(store) == ["new"]


def test_a_comment_missing_from_its_thread_is_deleted_and_stays_so(store):
    store.threads.put(REPO, item(comments=(comment(1, "kept"), comment(2, "dropped"))), at(1))
    store.threads.put(REPO, item(comments=(comment(1, "kept"),)), at(3))
    store.threads.put_comments(REPO, [(1, comment(2, "dropped"))], at(2))
    assert bodies(store) == ["kept"]


def test_a_comment_may_come_before_its_item(store):
    store.threads.put_comments(REPO, [(1, comment())], at(1))
    store.threads.put_items(REPO, [item()], at(2))
    assert bodies(store) == ["Same here."]


def test_a_label_is_dated_when_first_seen(store):
    store.threads.put_items(REPO, [item(labels=["bug", "stale"])], at(1))
    store.threads.put_items(REPO, [item(labels=["bug", "gpu"], updated=4)], at(5))
    store.threads.put_items(REPO, [item(labels=["bug", "gpu"], updated=8)], at(9))
    assert store.threads.get(REPO, 1).labels == (ItemLabel("bug", at(0)), ItemLabel("gpu", at(5)))


def store_private_thread(store):
    thread = item(title="private", body="private", labels=["private"], comments=(comment(1, "private"),))
    store.threads.put(REPO, thread, at(1))
    ((_, revision),) = store.feed.entries(REPO, [1])
    store.feed.put_digests(REPO, "v1", {1: (revision, b"private")})
    assert everything(store).count("private") == 5
    return thread


def test_a_deleted_item_leaves_nothing_and_is_not_revived(store):
    thread = store_private_thread(store)
    store.threads.delete(REPO, 1)
    store.threads.delete(REPO, 1, until=at(2))
    store.threads.put(REPO, thread, at(50))
    store.threads.put_comments(REPO, [(1, comment(2, "private"))], at(50))
    assert "private" not in everything(store)


def test_an_item_that_was_only_hidden_can_return(store):
    store.threads.delete(REPO, 1, until=at(5))
    store.threads.put(REPO, item(), at(4))
    assert store.threads.get(REPO, 1) is None
    store.threads.put(REPO, item(), at(6))
    assert store.threads.get(REPO, 1) == item()


def test_a_deleted_comment_takes_the_digest_along_and_is_not_revived(store):
    thread = store_private_thread(store)
    store.threads.delete_comment(REPO, 1)
    store.threads.put(REPO, thread, at(50))
    assert bodies(store) == []
    assert store.feed.undigested(REPO, "v1") == [1]


@pytest.mark.parametrize(("part", "key"), [("repositories", REPO), ("installations", 1)])
def test_a_deleted_repository_or_installation_leaves_nothing(store, part, key):
    thread = store_private_thread(store)
    getattr(store, part).delete(key)
    with pytest.raises(UnknownRepository):
        store.threads.put(REPO, thread, at(50))
    assert "private" not in everything(store)
    assert "engine" not in everything(store)
