import sqlalchemy as sa

from bot.store.index.history_cache import Histories
from bot.store.tables import vectors
from tests.history.thesaurus import Thesaurus
from tests.store.samples import REPO, at, item


def prepared(store, count, model):
    store.threads.put_items(REPO, [item(n, f"Item {n}") for n in range(1, count + 1)], at(1))
    histories = Histories(store, model)
    histories.prepare(REPO)
    return histories


def lacking(histories):
    with histories.borrow(REPO) as history:
        return history.unembedded()


def stored(store):
    with store.database.read() as connection:
        return sorted(connection.scalars(sa.select(vectors.c.number)))


def test_the_newest_are_embedded_first_and_every_replica_gets_them(store):
    model, other_model = Thesaurus(), Thesaurus()
    histories, other = prepared(store, 5, model), Histories(store, other_model)
    assert lacking(other) == [5, 4, 3, 2, 1]
    assert histories.embed(REPO, limit=2) == 3
    assert lacking(other) == [3, 2, 1]
    assert [histories.embed(REPO), histories.embed(REPO)] == [0, 0]
    assert (lacking(other), len(model.texts), other_model.texts) == ([], 5, [])


def test_a_vector_goes_with_the_text_that_it_was_made_from(store):
    histories = prepared(store, 3, Thesaurus())
    histories.embed(REPO)
    assert lacking(histories) == []
    store.threads.put_items(REPO, [item(2, "Edited", updated=2)], at(2))
    store.threads.delete(REPO, 3)
    assert (stored(store), lacking(histories)) == ([1], [2])
    store.repositories.delete(REPO)
    assert stored(store) == []


def test_an_item_that_is_edited_while_it_is_embedded_keeps_no_old_vector(store):
    model = Thesaurus()
    histories, embed = prepared(store, 1, model), model.embed

    def interrupted(text):
        store.threads.put_items(REPO, [item(1, "Edited", updated=2)], at(2))
        histories.prepare(REPO)
        return embed(text)

    model.embed = interrupted
    histories.embed(REPO)
    assert stored(store) == []


def test_vectors_of_another_model_and_damaged_ones_are_made_again(store):
    prepared(store, 2, Thesaurus("old")).embed(REPO)
    histories = Histories(store, Thesaurus("new"))
    assert lacking(histories) == [2, 1]
    histories.embed(REPO)
    with store.database.write() as connection:
        connection.execute(vectors.update().filter_by(number=1).values(data=b"cut short"))
    assert lacking(histories) == [1]
    histories.embed(REPO)
    assert lacking(histories) == []
