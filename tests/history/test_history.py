from dataclasses import replace

import pytest

from bot.history.digest import digest_of
from bot.history.history import History
from bot.tracker.records import Comment, ItemLabel
from tests.history.trackers import REPO, crash, day, issue, pull

MERGED = pull(2, "Unpin", merged=5)


@pytest.mark.parametrize(
    ("problem", "change", "fixed"),
    [
        (issue(1, "Leak"), pull(2, "Unpin", "Fixes #1", merged=5), True),
        (issue(1, "Leak"), pull(2, "Unpin", "Fixes #1"), False),
        (issue(1, "Leak"), pull(2, "Unpin", "Fixes #1", closed=5), False),
        (issue(1, "Leak"), pull(2, "Unpin", "Part of #1", merged=5), False),
        (issue(1, "Leak", closed=5), pull(2, "Unpin", "Part of #1", merged=5), True),
        (issue(1, "Leak", says=[(6, "Fixed by #2")]), MERGED, True),
        (issue(1, "Leak", says=[(6, "Maybe fixed by #2")]), MERGED, False),
        (issue(1, "Leak", says=[(6, "Maybe fixed by #2")], closed=7), MERGED, True),
        (issue(1, "Leak", says=[(6, "Fixed by #2"), (7, "#2 did not help")]), MERGED, False),
    ],
)
def test_what_links_an_issue_to_its_fix(problem, change, fixed):
    history = History.of([problem, change], REPO)
    assert history.fixed_by(1, day(9)) == ((2,) if fixed else ())
    assert history.issues_fixed_by(2, day(9)) == ((1,) if fixed else ())
    assert history.fixed_by(1, day(4)) == ()


def test_a_link_goes_with_the_words_or_the_item_that_made_it():
    closing = pull(2, "Unpin", "Fixes #1", merged=5)
    history = History.of([issue(1, "Leak"), closing], REPO)
    history.put(replace(closing, body=""))
    assert history.fixed_by(1, day(9)) == ()
    history.put(closing)
    history.remove(2)
    assert history.fixed_by(1, day(9)) == ()


@pytest.mark.parametrize(
    ("fields", "state"),
    [
        ({}, "closed"),
        ({"labels": (ItemLabel("inactive", day(8)),)}, "stale"),
        ({"labels": (ItemLabel("never-stale", day(8)),)}, "closed"),
        ({"comments": (Comment(1, "robot", day(9), "Closed: no recent activity.", is_bot=True),)}, "stale"),
        ({"comments": (Comment(1, "robot", day(3), "This is stale.", is_bot=True),)}, "closed"),
        ({"comments": (Comment(1, "max", day(9), "It was a stale cache."),)}, "closed"),
    ],
)
def test_a_stale_close_is_known_by_its_label_or_notice_whatever_its_reason(fields, state):
    history = History.of([replace(issue(1, "Leak", closed=9, state_reason="completed"), **fields)], REPO)
    assert [history.state(1, day(when)) for when in (8, 9)] == ["open", state]


@pytest.mark.parametrize("keep", [0, 3, 40, -3])
def test_a_damaged_digest_is_worked_out_again(keep):
    item, history = issue(1, "Leak", crash("pager", "frame", "pins")), History(REPO)
    history.put(item, digest_of(item, REPO)[:keep])
    assert history.cause_of(1)[1] == "ValueError: the pager pins frame 7 after it was released"
