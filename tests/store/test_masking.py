from bot.store.index.history_cache import Histories
from bot.store.tables import digests, repositories
from bot.store.tracker import masking, rows
from bot.tracker.records import Attachment
from tests.store.samples import REPO, at, comment, item

SECRET = "Zq8vR2mXw7LpT4nB"
EXPOSED = f"ConnectionError: cannot reach postgres://app:{SECRET}$1@db.invalid/main"


def store_unmasked(store, monkeypatch, *items):
    """As a release that did not know this kind of secret did."""
    with monkeypatch.context() as patch:
        patch.setattr(rows, "redact", str)
        for each in items:
            store.threads.put(REPO, each, at(1))
        store.threads.put_comments(REPO, [(99, comment(99, EXPOSED))], at(1))
    with store.database.write() as connection:
        connection.execute(repositories.update().values(mask_version=None))


def test_text_is_masked_again_a_few_items_at_a_time(store, monkeypatch):
    attached = (Attachment("https://example.invalid/1", "a.log", at(0), EXPOSED),)
    exposed = (
        item(1, EXPOSED, EXPOSED),
        item(2, comments=(comment(1, EXPOSED),)),
        item(3, attachments=attached),
    )
    store_unmasked(store, monkeypatch, *exposed, item(4))
    histories = Histories(store)
    with histories.borrow(REPO) as history:
        assert repr(list(history.items())).count(SECRET) == 4
    assert [histories.prepare(REPO, limit=1) for _ in range(5)] == [3, 2, 1, 0, 0]
    store.threads.put_items(REPO, [item(99)], at(2))
    with histories.borrow(REPO) as history, store.database.read() as connection:
        assert "cannot reach" in history[99].comments[0].body
        assert SECRET not in repr(
            [*history.items(), *(row.data for row in connection.execute(digests.select()))]
        )


def test_an_edit_made_meanwhile_is_kept(store, monkeypatch):
    store_unmasked(store, monkeypatch, item(body=EXPOSED))
    changing = masking.changing

    def after_an_edit(*key):
        store.threads.put_items(REPO, [item(body="Edited", updated=2)], at(2))
        return changing(*key)

    monkeypatch.setattr(masking, "changing", after_an_edit)
    masking.mask_again(store.database, REPO, 10)
    assert store.threads.get(REPO, 1).body == "Edited"


def test_a_repository_stored_by_this_release_needs_none(store):
    store.threads.put_items(REPO, [item(1), item(2)], at(1))
    assert masking.mask_again(store.database, REPO, 1) == 0
