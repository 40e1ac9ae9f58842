from dataclasses import replace

from bot.store.conduct.feedback import gather_stats
from bot.store.conduct.ledger import Entry, Ledger
from bot.store.conduct.record import KnownReport, StoredRecord
from bot.store.service.installations import Installation
from bot.store.tracker.repositories import RepoFacts
from tests.store.samples import REPO, at, comment, item


def test_a_stale_entry_does_not_undo_what_another_job_noted(store):
    record, entry = StoredRecord(store.database, REPO), Entry(REPO, 2, watched=True, label_ids={"bug": 7})
    store.threads.put_items(REPO, [item(2), item(3)], at(1))
    record.save(entry)
    record.await_answer([2, 3], 1)
    record.note_known(3, 1, "told")
    record.await_answer([2, 3], 1)
    record.save(entry)
    assert record.known_reports(1) == [KnownReport(3, 1, "told"), KnownReport(2, 1, "")]
    assert record.get(2) == replace(entry, known=1)
    assert gather_stats(store.database, None).known_issues["acme/engine#1"].reports == 2


def test_a_closed_item_is_looked_at_until_its_fix_is_announced(store):
    record = StoredRecord(store.database, REPO)
    closed = [item(1, closed_at=at(5)), item(2, closed_at=at(5)), item(3, closed_at=at(5), is_pull=True)]
    store.threads.put_items(REPO, [*closed, item(4, closed_at=at(1)), item(5)], at(6))
    assert sorted(record.unannounced(at(2), None)) == [1, 2]
    record.note_announced([1], had_fix=True)
    record.note_announced([2], had_fix=False)
    assert [record.unannounced(at(2), number) for number in (None, 1, 2)] == [[], [], [2]]


def test_a_comment_edited_into_another_command_is_admitted_again(store):
    record, given = StoredRecord(store.database, REPO), comment()
    assert [record.admit(1, given, "typo", 2) for _ in range(2)] == ["new", "unfinished"]
    record.finish(1, given)
    assert [record.admit(1, given, said, 2) for said in ("typo", "run", "help")] == [
        "repeated",
        "new",
        "limited",
    ]


def test_an_entry_moves_only_within_its_installation(store):
    store.installations.put(Installation(2, "other"), at(0))
    store.repositories.put(RepoFacts(7, "other/engine"), at(0), 2)
    store.repositories.put(RepoFacts(8, "acme/tools"), at(0), 1)
    ledger = Ledger(store.database)
    ledger.save(Entry(REPO, 1, dismissed=True))
    for target in (7, 8, 8):
        ledger.move((REPO, 1), (target, 4))
    assert [ledger.get(7, 4), ledger.get(8, 4)] == [None, Entry(8, 4, dismissed=True)]
