from dataclasses import replace

import pytest

from bot.backlog.fixes import find_fixed
from bot.backlog.open_issues import OpenIssue
from bot.history.history import History
from bot.tracker.records import Release, ReleaseProof, Repository
from bot.triage.versions import FixRelease
from tests.backlog.trackers import GLAZE, backlog_of, crash, issue, pull, said
from tests.preview.trackers import REPO, day, link

OPEN = issue(11, "Crash at start", crash(GLAZE, version="1.1.0"))
TWIN = issue(10, "Schedule will not load", crash(GLAZE), closed=20)
FIX = pull(20, "Add the missing cones", "Fixes #10")
NAMING = pull(20, "Add the missing cones", "Fixes #11")


def fixed(*items, **options):
    return [(each.issue.number, each.fix.number, each.basis) for each in backlog_of(*items, **options).fixed]


def test_a_merged_fix_that_names_the_issue():
    assert fixed(OPEN, NAMING) == [(11, 20, "named")]
    assert fixed(OPEN, NAMING, as_of=19) == []


@pytest.mark.parametrize(
    ("words", "is_fixed"),
    [
        ("As requested in #11.", True),
        ("See #11.", False),
        ("Part of #11.", False),
        ("Partly fixes #11.", False),
    ],
)
def test_a_fix_that_gives_the_issue_as_its_reason(words, is_fixed):
    wish = replace(OPEN, title="Show the cone number", body="The status line has the heat but not the cone.")
    alike = replace(link(20, 0.5), state="merged")
    history = History.of([wish, pull(20, "Extend the status line", words)], REPO)
    assert (
        bool(find_fixed([OpenIssue(wish, None, (), (alike,))], history, Repository(REPO), day(30)))
        == is_fixed
    )


def test_one_of_many_pull_requests_does_not_complete_a_plan():
    steps = [pull(number, f"Step {number}", "For #11") for number in (21, 22, 23)]
    assert fixed(OPEN, NAMING, *steps) == []
    assert fixed(issue(11, "Roadmap for the spring"), NAMING) == []


def test_a_fix_that_a_comment_names():
    assert fixed(said(OPEN, 21, "Fixed by #20."), pull(20, "Add cones")) == [(11, 20, "named")]


@pytest.mark.parametrize("number", [10, 12])
def test_the_fix_of_an_earlier_or_a_later_twin(number):
    twin = issue(number, TWIN.title, TWIN.body, closed=20)
    assert fixed(OPEN, twin, pull(20, FIX.title, f"Fixes #{number}")) == [(11, 20, "twin")]


def test_the_fix_of_a_twin_that_is_open_too():
    assert fixed(OPEN, replace(TWIN, closed_at=None), FIX) == [(10, 20, "named"), (11, 20, "twin")]


def test_a_fix_that_only_matches():
    fix = pull(20, "Fix the missing glaze table entry for cone 6", f"Loading a schedule gave\n{crash(GLAZE)}")
    assert fixed(OPEN, fix) == [(11, 20, "match")]


@pytest.mark.parametrize("fix", [FIX, NAMING])
def test_an_unmerged_or_reverted_pull_request_has_fixed_nothing(fix):
    assert fixed(OPEN, TWIN, replace(fix, merged_at=None)) == []
    assert fixed(OPEN, TWIN, replace(fix, merged_at=None, closed_at=None)) == []
    reverting = pull(25, f'Revert "{fix.title}"', "Reverts #20")
    assert fixed(OPEN, TWIN, fix, reverting) == []
    assert len(fixed(OPEN, TWIN, fix, reverting, as_of=24)) == 1


def test_a_twin_closed_as_stale_has_fixed_nothing():
    twin = said(said(TWIN, 16, "Maybe fixed by #15?"), 20, "Closed as stale.", "NONE", is_bot=True)
    assert fixed(OPEN, twin, pull(15, "Tidy the loader")) == []


@pytest.mark.parametrize(
    "reply",
    ["This still happens on main.", "We could also cache the table.", "/triage not #20", "/triage not #10"],
)
def test_what_people_said_after_the_merge_wins(reply):
    assert fixed(said(OPEN, 21, reply), TWIN, FIX) == []


def test_someone_who_meets_it_just_after_the_merge_has_not_updated_yet():
    assert [len(fixed(said(OPEN, date, "Same problem here.", "NONE"), NAMING)) for date in (21, 40)] == [1, 0]


def test_an_issue_that_was_reopened_is_not_fixed_by_what_closed_it():
    assert fixed(replace(OPEN, state_reason="reopened"), NAMING) == []


def test_a_report_long_after_the_fix_is_fixed_by_it_only_on_the_twins_version():
    late = issue(200, OPEN.title, OPEN.body)
    assert fixed(late, TWIN, FIX, as_of=201) == []
    assert fixed(late, replace(TWIN, body=OPEN.body), FIX, as_of=201) == [(200, 20, "twin")]


def test_a_reporter_who_has_the_fix_is_not_told_to_get_it():
    late, releases = issue(22, OPEN.title, OPEN.body), (Release("v1.1.0", day(21)),)
    assert fixed(late, TWIN, FIX) == [(22, 20, "twin")]
    assert fixed(late, TWIN, FIX, releases=releases, release_proofs={20: ReleaseProof("v1.1.0")}) == []


@pytest.mark.parametrize(
    ("published", "release_proofs", "release"),
    [
        ([], {}, None),
        ([15], {}, FixRelease(None, True)),
        ([15, 70], {20: ReleaseProof("v70")}, FixRelease(None, True)),
        ([30, 40], {}, FixRelease("v30", False)),
        ([30, 40], {20: ReleaseProof("v40")}, FixRelease("v40", True)),
    ],
)
def test_the_release_is_claimed_only_where_it_is_proved(published, release_proofs, release):
    releases = tuple(Release(f"v{each}", day(each)) for each in published)
    assert (
        backlog_of(OPEN, NAMING, releases=releases, release_proofs=release_proofs).fixed[0].release == release
    )
