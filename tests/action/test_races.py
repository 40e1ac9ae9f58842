"""What people, and GitHub's limits, do while a run is under way."""

from contextlib import closing

import pytest

from bot.action.cache import open_cache
from bot.store.activity.bookmarks import Bookmarks
from tests.action.runner import ACTIONS, ours, said
from tests.service.reports import CRASH, QUESTION, TITLE, days_ago, tracker

ENDINGS = {
    "locked": lambda runner, issue: setattr(issue, "locked", True),
    "deleted": lambda runner, issue: issue.delete(),
    "transferred": lambda runner, issue: issue.transfer(tracker(runner.github)),
    "archived": lambda runner, issue: setattr(runner.repo, "archived", True),
}


@pytest.mark.parametrize("author", ["ana", "maintainer"])
def test_a_dismissal_during_the_opening_run_holds(runner, author):
    issue = runner.repo.open_issue(TITLE, CRASH)
    runner.github.faults.run("POST", "/comments$", lambda _: issue.comment("/triage dismiss", author))
    runner.event("issues", "opened", issue)
    assert not ours(issue)


def test_a_strangers_dismissal_during_the_opening_run_does_not(runner):
    issue = runner.repo.open_issue(TITLE, CRASH)
    runner.github.faults.run("POST", "/comments$", lambda _: issue.comment("/triage dismiss", "mallory"))
    runner.event("issues", "opened", issue)
    assert "#1" in said(issue)


@pytest.mark.parametrize("method", ["POST", "PATCH"])
def test_a_link_that_is_rejected_during_a_run_goes(runner, method):
    issue = runner.repo.open_issue(TITLE, CRASH)
    runner.github.faults.run(method, "/comments", lambda _: issue.comment("/triage not #1", "maintainer"))
    runner.event("issues", "opened", issue)
    if method == "PATCH":
        runner.edit(issue)
    assert not any("/issues/1" in each.body for each in ours(issue))


def test_a_comment_that_is_dismissed_just_before_its_edit_stays_away(runner):
    issue = runner.open(TITLE, CRASH)

    def dismiss(_):
        issue.comment("/triage dismiss", "maintainer")
        ours(issue)[0].delete()

    runner.github.faults.run("PATCH", "/comments/", dismiss)
    runner.edit(issue)
    assert not ours(issue)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("method", "path"), [("GET", "/events$"), ("POST", "/comments$")])
def test_an_issue_that_is_taken_away_during_a_run_does_not_fail_it(runner, ending, method, path):
    issue = runner.repo.open_issue(TITLE, CRASH)
    fault = runner.github.faults.run(method, path, lambda _: ENDINGS[ending](runner, issue))
    run = runner.event("issues", "opened", issue)
    assert (fault.hits, ours(issue), run.verdict) == (1, [], None)


def test_a_label_that_a_rate_limit_kept_back_is_added_later(runner):
    runner.schedule()
    issue = runner.repo.open_issue(TITLE, CRASH)
    runner.github.faults.secondary_limit("POST", "/labels$", 3600, times=2)
    runner.event("issues", "opened", issue, succeeds=False)
    runner.schedule(succeeds=False)
    assert (len(ours(issue)), issue.labels) == (1, [])
    runner.schedule()
    assert (len(ours(issue)), "bug" in issue.labels) == (1, True)


def test_a_label_whose_removal_a_rate_limit_kept_back_is_removed_later(runner):
    runner.schedule()
    issue = runner.open(TITLE, CRASH)
    issue.edit(title=QUESTION[0], body=QUESTION[1])
    runner.github.faults.secondary_limit("DELETE", "/labels/", 3600)
    runner.event("issues", "edited", issue, succeeds=False)
    runner.schedule()
    assert (ours(issue), issue.labels) == ([], [])


def test_a_dismissal_holds_though_the_run_that_posted_failed_before_it_saw_that(runner):
    runner.schedule()
    issue = runner.repo.open_issue(TITLE, CRASH)

    def dismiss(_):
        issue.comment("/triage dismiss", "maintainer").react("+1", ACTIONS)
        runner.github.faults.secondary_limit("GET", f"/issues/{issue.number}$", 3600)

    runner.github.faults.run("POST", "/comments$", dismiss)
    runner.event("issues", "opened", issue, succeeds=False)
    assert ours(issue)
    runner.schedule()
    assert not ours(issue)


def test_an_edit_that_the_quota_left_for_the_next_schedule_is_triaged_then(runner):
    runner.schedule()
    issue = runner.open(*QUESTION)
    runner.schedule()
    with closing(open_cache(runner.cache)) as store:
        for name in ("first run", "recovered"):
            Bookmarks(store.database, runner.repo.id).put(name, days_ago(1))
    issue.edit(title=TITLE, body=CRASH)
    issue.updated_at = days_ago(0.5)
    runner.github.set_quota(runner.repo.installation, 150)
    assert "to spare the quota: 1 issues" in runner.schedule().summary
    runner.github.set_quota(runner.repo.installation, 1000)
    runner.schedule()
    assert "#1" in said(issue)
