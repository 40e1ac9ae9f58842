from dataclasses import replace

from bot.store.activity.ledger import Entry, KnownReport, Ledger
from bot.store.service.installations import Installation
from bot.store.tracker.repositories import RepoFacts
from tests.store.samples import REPO, at, comment, item


def test_a_stale_entry_does_not_undo_what_another_job_noted(store):
    ledger, entry = Ledger(store.database, REPO), Entry(REPO, 2, watched=True, label_ids={"bug": 7})
    store.threads.put_items(REPO, [item(2), item(3)], at(1))
    ledger.save(entry)
    ledger.await_answer([2, 3], 1)
    ledger.note_known(3, 1, "told")
    ledger.await_answer([2, 3], 1)
    ledger.save(entry)
    assert ledger.known_reports(1) == [KnownReport(3, 1, "told"), KnownReport(2, 1, "")]
    assert ledger.get(2) == replace(entry, known=1)


def test_a_closed_item_is_looked_at_until_its_fix_is_announced(store):
    ledger = Ledger(store.database, REPO)
    closed = [item(1, closed_at=at(5)), item(2, closed_at=at(5)), item(3, closed_at=at(5), is_pull=True)]
    store.threads.put_items(REPO, [*closed, item(4, closed_at=at(1)), item(5)], at(6))
    assert sorted(ledger.unannounced(at(2), None)) == [1, 2]
    ledger.note_announced([1], had_fix=True)
    ledger.note_announced([2], had_fix=False)
    assert [ledger.unannounced(at(2), number) for number in (None, 1, 2)] == [[], [], [2]]


def test_a_comment_edited_into_another_command_is_admitted_again(store):
    ledger, given = Ledger(store.database, REPO), comment()
    assert [ledger.admit(1, given, "typo", 2) for _ in range(2)] == ["new", "unfinished"]
    ledger.finish(1, given)
    assert [ledger.admit(1, given, said, 2) for said in ("typo", "run", "help")] == [
        "repeated",
        "new",
        "limited",
    ]


def test_an_entry_moves_only_within_its_installation(store):
    store.installations.put(Installation(2, "other"), at(0))
    store.repositories.put(RepoFacts(7, "other/engine"), at(0), 2)
    store.repositories.put(RepoFacts(8, "acme/tools"), at(0), 1)
    Ledger(store.database, REPO).save(Entry(REPO, 1, dismissed=True))
    for target in (7, 8, 8):
        Ledger(store.database, target).move_here((REPO, 1), 4)
    assert [Ledger(store.database, each).get(4) for each in (7, 8)] == [None, Entry(8, 4, dismissed=True)]
