from bot.backlog.survey import survey
from bot.tracker.records import Repository
from bot.triage.context import Context
from tests.backlog.trackers import PROBE, backlog_of, busy, crash, issue, pull
from tests.preview.trackers import day


def test_a_failure_with_no_fix_recurs_and_rises_by_version():
    backlog = backlog_of(*busy())
    assert backlog.recurring == backlog.rising
    assert [(each.error, each.by_version()) for each in backlog.rising] == [
        (PROBE, [("1.2.0", 2), ("1.1.0", 1)])
    ]


def test_a_steady_failure_is_not_rising():
    backlog = backlog_of(*(issue(number, "Aborts", crash(PROBE)) for number in range(10, 80, 7)), as_of=75)
    assert (len(backlog.recurring), backlog.rising) == (1, ())


def test_a_fix_counts_from_its_merge():
    items = [*busy(), pull(55, "Widen the range", "Fixes #50")]
    assert [len(backlog_of(*items, as_of=date).recurring) for date in (54, 56)] == [1, 0]


def test_an_error_that_is_closed_and_long_gone_is_not_listed():
    items = [issue(number, "Aborts", crash(PROBE), closed=20) for number in (10, 11)]
    assert [len(backlog_of(*items, as_of=date).recurring) for date in (30, 300)] == [1, 0]


def test_a_repository_with_no_history_has_an_empty_backlog():
    backlog = survey(Context(Repository()), day(1))
    assert (backlog.open_issues, backlog.groups, backlog.fixed, backlog.recurring) == (0, (), (), ())
