from dataclasses import replace

import pytest

from bot.backlog.copies import sharing_errors
from bot.backlog.failures import PERIODS, FailureRecord
from bot.history.history import History
from bot.matching.match import Match
from bot.matching.schema import Signature
from bot.report.model import Error
from bot.tracker.records import Comment
from tests.backlog.trackers import GLAZE, PROBE, backlog_of, crash, issue, said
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


def listed(backlog):
    return [[each.number for each in failure.issues] for failure in backlog.recurring]


def left_out(backlog):
    return [(each.generic, len(each.issues)) for each in backlog.generic]


def test_a_report_counts_whatever_its_kind_and_wherever_its_error_stands():
    backlog = backlog_of(
        issue(10, "Aborts", crash(PROBE)),
        issue(11, "[Feature] Support a second probe", crash(PROBE, "read")),
        issue(12, "Two errors", f"{crash(GLAZE)}\n\nAnd on the next run:\n\n{crash(PROBE)}"),
        replace(issue(13, "No log yet"), comments=(Comment(1, "user13", day(14), crash(PROBE)),)),
        said(issue(14, "Dim display"), 15, crash(PROBE), "NONE"),
    )
    assert listed(backlog) == [[10, 11, 12, 13]]


def test_one_message_is_one_failure_under_each_name_of_its_type():
    line = "CUDA error: no probe is attached to this socket"
    backlog = backlog_of(
        issue(10, "Aborts", crash(f"RuntimeError: {line}")), issue(11, "Dies", f"```\n{line}\n```")
    )
    assert listed(backlog) == [[10, 11]]


@pytest.mark.parametrize(
    ("title", "body", "counts"),
    [
        ("Probe 9 has no driver named kiln", "", True),
        ("Dies", "It prints **probe 4 has no driver named `kiln`.** and stops.", True),
        ("Dies", crash("Exception: probe 4 has no driver named 'kiln'"), True),
        ("Dies", crash("ValueError: probe 4 has no driver named 'kiln.usb'"), False),
        ("A driver named kiln", "The probe has no driver.", False),
    ],
)
def test_an_issue_that_quotes_a_failure_word_for_word_joins_it(title, body, counts):
    log = crash("ValueError: probe 2 has no driver named 'kiln'")
    backlog = backlog_of(issue(10, "Aborts", log), issue(11, title, body), issue(12, "Stops", log))
    assert listed(backlog) == [[10, 11, 12] if counts else [10, 12]]


def test_a_message_that_is_raised_again_under_another_type_is_still_the_cause():
    logs = [crash(PROBE)] * 2 + [crash(PROBE.replace("RuntimeError:", "WorkerError: in step 3,"))] * 3
    assert listed(backlog_of(*(issue(n, "Aborts", log) for n, log in enumerate(logs, 10)))) == [
        [10, 11, 12, 13, 14]
    ]


def test_a_stock_message_is_a_failure_only_where_one_function_raised_it():
    stock, places = "IndexError: list index out of range", {10: "load", 11: "read", 12: "load"}
    backlog = backlog_of(*(issue(number, "Aborts", crash(stock, place)) for number, place in places.items()))
    assert (listed(backlog), backlog.recurring[0].place) == ([[10, 12]], "load.load")
    assert left_out(backlog) == [("stock", 3)]


@pytest.mark.parametrize(
    "heading",
    [
        "error: Schedule parse error at line 1, column 4",
        "error: Call to `fire_batch` failed (exit status: 1)",
    ],
)
@pytest.mark.parametrize(
    ("reasons", "is_generic"),
    [
        (["unknown field `soak`", "a ramp needs a rate", "two steps have one name"], True),
        (["a ramp needs a rate"] * 3, False),
        ([""] * 3, False),
    ],
)
def test_a_heading_is_generic_if_the_reasons_under_it_differ(heading, reasons, is_generic):
    backlog = backlog_of(
        *(issue(n, "Stops", f"```\n{heading}\n{why}\n```") for n, why in enumerate(reasons, 10))
    )
    assert (listed(backlog), left_out(backlog)) == (
        ([], [("heading", 3)]) if is_generic else ([[10, 11, 12]], [])
    )


@pytest.mark.parametrize(("fixes", "expected"), [(2, []), (3, [("fixes", 5)])])
def test_a_message_that_many_pull_requests_fixed_is_generic(fixes, expected):
    issues = [issue(number, "Aborts", crash(PROBE)) for number in (10, 11, 12, 30, 31)]
    backlog = backlog_of(*issues, *(pull(20 + k, f"Fixes #{10 + k}") for k in range(fixes)))
    assert (left_out(backlog), bool(backlog.recurring)) == (expected, not expected)


def test_a_message_that_mostly_comes_with_another_cause_is_generic():
    verdicts = [
        verdict(number, cause=error(name)) for number, name in enumerate(["gave up", "hot", "cold"], 1)
    ]
    both = [replace(each, report=replace(each.report, errors=(error("gave up"),))) for each in verdicts]
    record = record_of(both)
    assert record.errors(day(1), day(3)) == []
    assert [(each.error, each.generic) for each in record.left_out(day(1), day(3))] == [
        ("gave up", "follows")
    ]


def test_what_is_open_and_recent_comes_before_what_was_reported_more():
    backlog = backlog_of(
        *(issue(number, "Old", crash(GLAZE)) for number in range(10, 16)),
        *(issue(number, "New", crash(PROBE)) for number in (280, 281)),
        *(
            issue(n, "Closed", crash("OSError: the vent fan draws no current"), closed=295)
            for n in (290, 291, 292)
        ),
        as_of=300,
    )
    assert [numbers[0] for numbers in listed(backlog)] == [280, 10, 290]


def test_only_issues_that_share_a_current_error_are_read_again():
    items = [issue(10, "Once", crash(GLAZE)), *(issue(n, "Twice", crash(PROBE), closed=20) for n in (11, 12))]
    history = History.of(items, REPO)
    assert [sharing_errors(history, day(date), day(date - 90)) for date in (11, 30, 300)] == [
        [],
        [11, 12],
        [],
    ]
