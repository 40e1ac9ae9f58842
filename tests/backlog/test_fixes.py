from dataclasses import replace

import pytest

from bot.backlog.json_form import as_json
from bot.tracker.records import Release, ReleaseProof
from bot.triage.versions import FixRelease
from tests.backlog.trackers import GLAZE, backlog_of, crash, issue, pull, said
from tests.preview.trackers import REPO, day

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
    ("title", "words", "is_fixed"),
    [
        ("Extend the status line", "As requested in #11.", True),
        ("Extend the status line", "This implements #11.", True),
        ("Extend the status line", "See #11.", False),
        ("Extend the status line", "Partly fixes #11.", False),
        ("Show the cone number", "Related to #11.", True),
        ("Show the cone number", "Part of #11.", False),
        ("Show the cone number", "Adds the field.\n\n**Future work**\n1. Fill it in: #11", False),
    ],
)
def test_naming_an_issue_is_not_fixing_it(title, words, is_fixed):
    wish = replace(OPEN, title="Show the cone number", body="The status line has the heat but not the cone.")
    assert bool(fixed(wish, pull(20, title, words))) == is_fixed


def test_one_of_many_pull_requests_does_not_complete_a_plan():
    steps = [pull(number, f"Step {number}", "For #11") for number in (21, 22, 23)]
    assert fixed(OPEN, NAMING, *steps) == []
    assert fixed(issue(11, "Roadmap for the spring"), NAMING) == []


@pytest.mark.parametrize(
    ("words", "association", "count"),
    [
        ("Fixed by #20.", "MEMBER", 1),
        ("Fixed by #20.", "NONE", 0),
        ("Was this fixed by #20?", "MEMBER", 0),
        ("Fixed by #20. It still fails on cone 7.", "MEMBER", 0),
    ],
)
def test_a_fix_that_a_comment_names(words, association, count):
    assert fixed(said(OPEN, 21, words, association), pull(20, "Tidy up")) == [(11, 20, "named")] * count


def test_a_row_quotes_the_tie_and_the_last_comment():
    thread = said(said(OPEN, 21, "Sorry for the wait. Fixed by #20."), 22, "> Fixed\n\nThanks!", "NONE")
    (row,) = as_json(backlog_of(said(thread, 70, "It is back."), pull(20, "Tidy up")))["fixed"]
    assert row["said"] == {
        "text": "Fixed by #20.",
        "author": "max",
        "role": "maintainer",
        "number": 11,
        "created_at": day(21).isoformat(),
        "url": f"https://github.com/{REPO}/issues/11#issuecomment-21",
    }
    assert (row["last_comment"]["text"], row["last_comment"]["role"]) == ("Thanks!", "other")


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


@pytest.mark.parametrize(
    ("reply", "count"),
    [
        ("It still crashes.", 0),
        ("Thanks, but I get the crash on 1.2.0 too.", 0),
        ("Same problem here.", 0),
        (crash(GLAZE), 0),
        ("That solved it, thanks.", 1),
    ],
)
def test_what_the_reporter_said_after_the_merge_wins(reply, count):
    reported = replace(OPEN, author="max")
    assert len(fixed(said(reported, 21, reply, "NONE"), NAMING)) == count


def test_a_maintainers_word_settles_what_was_discussed_before_it():
    thread = said(said(OPEN, 21, "We could also cache the table."), 22, "Fixed by #20.")
    assert fixed(thread, pull(20, "Tidy up")) == [(11, 20, "named")]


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
