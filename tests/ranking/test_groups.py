from dataclasses import replace

import pytest

from bot.history.history import History
from bot.ranking.groups import Group, group_of
from bot.tracker.records import Comment
from tests.history.trackers import REPO, day, issue, pull
from tests.ranking.tracker import traceback

ERROR = "ValueError: the pager pins frame 7 after it was released"
LOG = traceback(ERROR, "pager.release")


def group(number, *items, on=100):
    return group_of(History.of(items, REPO), number, day(on))


def test_reports_of_a_telling_error_are_led_by_the_one_that_was_fixed():
    items = [issue(1, "Crash", LOG), issue(2, "Dies", LOG), issue(3, "Help", ERROR.replace("7", "912"))]
    assert group(3, *items, pull(4, "Unpin", "Fixes #2", merged=5)) == Group(2, (1, 2, 3), 4)
    assert group(3, *items, pull(4, "Unpin", "Fixes #2", merged=5), on=4) == Group(1, (1, 2, 3), None)


@pytest.mark.parametrize(
    "logs",
    [
        [traceback("AssertionError", "pager.release")] * 2,
        [LOG, traceback(ERROR, "loader.open")],
    ],
    ids=["a generic error", "raised in two places"],
)
def test_what_makes_no_group(logs):
    assert group(1, *(issue(n, "Crash", log) for n, log in enumerate(logs, 1))).issues == (1,)


def test_an_error_with_many_fixes_is_no_single_problem():
    issues = [issue(n, "Crash", LOG) for n in (1, 2, 3)]
    assert group(1, *issues, *(pull(n + 3, "Fix", f"Fixes #{n}", merged=9) for n in (1, 2, 3))) == Group(
        1, (1,), 4
    )


def test_people_join_issues_by_a_comment_by_closing_and_by_a_command():
    command = Comment(1, "max", day(9), "/triage same #1", can_triage=True)
    items = [
        issue(1, "Slow start"),
        issue(2, "Takes ages", says=[(5, "Duplicate of #1")], closed=5),
        issue(3, "Waiting", closed=6, state_reason="duplicate", duplicate_of=2),
        replace(issue(4, "Boot time"), comments=(command,)),
        replace(issue(5, "Unlike"), comments=(replace(command, author="rita", can_triage=False),)),
    ]
    assert [group(n, *items) for n in (1, 4)] == [Group(1, (1, 2, 3, 4), None)] * 2
    assert group(1, *items, on=5.5).issues == (1, 2)


@pytest.mark.parametrize(
    "revert",
    [("Back out the pager change", f"Reverts {REPO}#2"), ('Revert "Unpin (#2)"', ""), ('Revert "Unpin"', "")],
)
def test_a_reverted_pull_request_has_fixed_nothing_until_it_lands_again(revert):
    items = [issue(1, "Crash", LOG), pull(2, "Unpin", "Fixes #1", merged=2), pull(3, *revert, merged=10)]
    items.append(pull(11, "Land it again", "Reverts #3", merged=20))
    assert [group(1, *items, on=on).fix for on in (5, 15, 25)] == [2, None, 2]
