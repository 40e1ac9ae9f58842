"""Groups, the recurring failures, drafted signatures and known issues agree on what the same failure is."""

from dataclasses import replace

import pytest

from bot.backlog.failures import FailureRecord
from bot.history.history import History
from bot.matching.suggestions import Unexplained, recurring
from bot.ranking.groups import group_of
from bot.report.read import read_report
from bot.tracker.records import Comment, Repository
from bot.triage.context import Context
from bot.triage.known_issues import known_issue, open_matches
from tests.history.trackers import REPO, day, issue
from tests.ranking.tracker import traceback

ERROR = "ValueError: the pager pins frame 7 after it was released"


def record_of(history):
    record = FailureRecord(history)
    for item in history.items():
        record.add(item, read_report(item.title, item.body, REPO), ())
    return record


@pytest.mark.parametrize(
    ("other", "is_same"),
    [
        (ERROR, True),
        (ERROR.replace("7", "912"), True),
        (ERROR.replace("7", "0x7f3a"), True),
        (ERROR.replace("pins", "drops"), False),
        (ERROR.replace("ValueError", "LookupError"), False),
    ],
)
def test_every_feature_gives_one_answer(other, is_same):
    command = Comment(1, "max", day(3), "/triage known Upgrade.", can_triage=True)
    first = replace(issue(1, "Crash", traceback(ERROR, "pager.release")), comments=(command,))
    history = History.of([first, issue(2, "Dies", other)], REPO)
    context = Context(Repository(REPO), history)
    causes = [Unexplained(each.number, "", read_report("", each.body).root_cause) for each in history.items()]
    assert (group_of(history, 1, day(9)).issues == (1, 2)) == is_same
    assert bool(record_of(history).errors(day(1), day(9))) == is_same
    assert bool(recurring(causes, 2)) == is_same
    assert (open_matches(known_issue(first, context, day(9)), context, day(9)) == [2]) == is_same


def test_a_failure_keeps_every_report_wherever_it_was_raised():
    logs = [traceback(ERROR, "pager.release"), traceback(ERROR, "loader.open"), ERROR]
    history = History.of([issue(number, "Crash", log) for number, log in enumerate(logs, 1)], REPO)
    (failure,) = record_of(history).errors(day(1), day(9))
    assert [each.number for each in failure.issues] == [1, 2, 3]
