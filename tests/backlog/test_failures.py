from dataclasses import replace

from bot.backlog.failures import PERIODS, FailureRecord
from bot.history.history import History
from bot.matching.match import Match
from bot.matching.schema import Signature
from bot.report.model import Error
from tests.preview.trackers import REPO, day, item, verdict

HANG = Match(Signature.model_validate({"id": "hang", "name": "Hang", "match": "hangs"}), "hangs", "prose")
ON_CAUSE = replace(HANG, on_cause=True)


def error(name, **fields):
    return Error(name, "Error", name, name, **fields)


def pull(number, body, merged=True):
    return replace(item(number), body=body, is_pull=True, merged_at=day(number) if merged else None)


def record_of(verdicts, pulls=()):
    history = History.of([*(item(each.number) for each in verdicts), *pulls], REPO)
    record = FailureRecord(history)
    for each in verdicts:
        record.add(history[each.number], each.report, each.matches)
    return record


def test_the_unfixed_come_first_however_often_the_fixed_were_reported():
    reports = {"cured": [1, 2, 3, 4], "again": [5, 6, 28], "open": [7, 29], "once": [8]}
    verdicts = [verdict(number, cause=error(name)) for name, numbers in reports.items() for number in numbers]
    pulls = [pull(20, "Fixes #2"), pull(21, "Fixes #5"), pull(22, "Fixes #7", merged=False)]
    failures = record_of(verdicts, pulls).errors(day(1), day(29))
    assert [(each.error, each.status, each.since_fix) for each in failures] == [
        ("again", "back", 1),
        ("open", "unfixed", 0),
        ("cured", "fixed", 0),
    ]
    assert [period for period, count in enumerate(failures[1].periods) if count] == [6, PERIODS - 1]


def test_an_unfixed_error_is_listed_however_many_fixed_ones_were_reported_more():
    verdicts = [verdict(number, cause=error(f"cured {number // 3}")) for number in range(3, 39)]
    verdicts += [verdict(number, cause=error("open")) for number in (40, 41)]
    pulls = [pull(50 + number, f"Fixes #{number}") for number in range(3, 39, 3)]
    failures = record_of(verdicts, pulls).errors(day(3), day(41))
    assert [each.status for each in failures] == ["unfixed"] + ["fixed"] * 12


def test_the_fix_of_an_original_counts_and_a_reverted_one_does_not():
    repeat = item(2, "Duplicate of #1", closed_at=day(3))
    items = [item(1), repeat, item(3), pull(4, "Fixes #1"), pull(9, "Reverts #4")]
    for date, status in ((8, "fixed"), (9, "unfixed")):
        record = FailureRecord(History.of(items, REPO), day(date))
        for each in items[1:3]:
            record.add(each, verdict(each.number, cause=error("stuck")).report, ())
        assert [each.status for each in record.errors(day(1), day(date))] == [status]


def test_a_signature_that_matched_elsewhere_does_not_name_the_error():
    record = record_of([verdict(number, cause=error("stuck"), matches=(HANG,)) for number in (1, 2)])
    assert record.errors(day(1), day(2))[0].signature is None


def test_a_vague_error_counts_only_as_a_sort_of_failure_which_no_fix_settles():
    verdicts = [verdict(number, cause=error("timeout", generic=True), matches=(HANG,)) for number in (1, 2)]
    record = record_of(verdicts, [pull(3, "Fixes #1")])
    assert record.errors(day(1), day(2)) == []
    assert [(each.signature, each.fix) for each in record.signatures(day(1), day(2))] == [("Hang", None)]


def test_the_same_reports_are_not_listed_twice():
    record = record_of([verdict(number, cause=error("stuck"), matches=(ON_CAUSE,)) for number in (1, 2)])
    assert [(each.error, each.signature) for each in record.errors(day(1), day(2))] == [("stuck", "Hang")]
    assert record.signatures(day(1), day(2)) == []
