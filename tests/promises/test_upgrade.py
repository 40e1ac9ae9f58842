"""The App and the Action carry on from a release's threads, and from its jobs or its cache."""

import json

import pytest

from tests.action.runner import Runner
from tests.fake_github.exchange import Reply
from tests.promises import scenario
from tests.promises.scenario import ANSWER, CORRECTION, QUOTA
from tests.promises.stored import released, restore_cache, restore_database, restore_repo
from tests.service.reports import CRASH, TITLE, said

RELEASE = "7740348"


def ours(issue):
    return [comment for comment in issue.comments if comment.author.endswith("[bot]")]


def holding(issue, text):
    """Which of our comments hold the text."""
    return [text in comment.body for comment in ours(issue)]


def check_that_people_are_still_obeyed(tell, repo, web_url):
    issues = repo.issues
    before = {number: ours(issues[number]) for number in scenario.SETTLED}
    correction = before[scenario.CORRECTED][0].body
    for number in before:
        issues[number].edit(title=f"{issues[number].title} at night")
        tell("issues", "edited", issues[number])
    assert {number: ours(issues[number]) for number in before} == before
    assert before[scenario.DISMISSED] == before[scenario.UNCOMMENTED] == []
    assert ours(issues[scenario.CORRECTED])[0].body == correction
    assert CORRECTION in correction
    assert ["pager" in issues[each].labels for each in (scenario.COMMENTED, scenario.UNLABELLED)] == [
        True,
        False,
    ]
    assert issues[scenario.JOINED].labels == ["twin"]

    # The release's own words are not taken for a person's correction, so they are written afresh.
    assert holding(issues[scenario.COMMENTED], web_url) == [True]
    tell("issue_comment", "created", issues[scenario.DISMISSED].comment("/triage", "user5"))
    assert not ours(issues[scenario.DISMISSED])

    assert holding(issues[scenario.ANSWERED], ANSWER) == [False, True]
    later = repo.open_issue(*QUOTA, "zoe")
    tell("issues", "opened", later)
    assert holding(later, ANSWER) == [True]
    tell("issue_comment", "created", issues[scenario.KNOWN].comment("/triage known off", "maintainer"))
    assert not any(holding(issues[scenario.ANSWERED], ANSWER))


def check_who_heard_of_the_late_fix(repo):
    assert holding(repo.issues[scenario.AWAITING], f"/pull/{scenario.LATE_FIX}") == [False, True]
    assert not ours(repo.issues[scenario.REJECTING])


def check_that_the_interrupted_jobs_run(service, issues):
    retried, running, failed = (issues[n] for n in (scenario.RETRIED, scenario.RUNNING, scenario.FAILED))
    service.start().settle()
    assert "/issues/1" in said(retried)
    assert "v0.5.0" in said(retried)
    assert len(said(running)) > len(said(retried))
    assert [each.content for each in running.comments[0].reactions] == ["+1"]
    assert not ours(failed)
    assert json.loads(service.cli("jobs", "list", "--json").stdout)["number"] == failed.number
    assert service.cli("jobs", "retry", "--all").returncode == 0
    service.settle()
    assert "/issues/1" in said(failed)


def test_the_app_carries_on_from_the_first_release(database_url, github, replica):
    issues = restore_repo("1b7b5b7", github, restore_database("1b7b5b7", database_url)).issues
    commented, dismissed, unlabelled = (
        issues[number] for number in (scenario.COMMENTED, scenario.DISMISSED, scenario.UNLABELLED)
    )
    (comment,), service = ours(commented), replica(database_url)
    check_that_the_interrupted_jobs_run(service, issues)
    for issue in (commented, dismissed, unlabelled):
        issue.edit(body=scenario.EDITED_CRASH)
        service.tell("issues", "edited", issue)
    # The release's own words are not taken for a person's correction, so they are written afresh.
    assert (ours(commented), github.web_url in comment.body) == ([comment], True)
    assert not ours(dismissed)
    assert ["pager" in issue.labels for issue in (commented, unlabelled)] == [True, False]
    assert not service.jobs("failed")


def test_the_app_runs_the_jobs_of_every_kind_and_carries_on(database_url, github, replica):
    repo = restore_repo(RELEASE, github, restore_database(RELEASE, database_url))
    issues, service = repo.issues, replica(database_url)
    assert "It names a customer." in service.stored()
    check_that_the_interrupted_jobs_run(service, issues)
    check_who_heard_of_the_late_fix(repo)
    assert not ours(issues[scenario.TO_DISMISS])
    assert "It names a customer." not in service.stored()
    assert holding(issues[scenario.TO_EDIT], "/orchard/pager/issues/1") == [True]
    issues[scenario.TO_OVERRULE].edit(title=f"{TITLE} at night")
    service.tell("issues", "edited", issues[scenario.TO_OVERRULE])
    assert not ours(issues[scenario.TO_OVERRULE])

    check_that_people_are_still_obeyed(service.tell, repo, github.web_url)
    check_who_heard_of_the_late_fix(repo)
    assert not service.jobs("failed")


@pytest.fixture
def runner(github, tmp_path, execute):
    repo = restore_repo(RELEASE, github, released(RELEASE, "action/github.json"))
    runner = Runner(github, repo, tmp_path, execute)
    restore_cache(RELEASE, runner.cache)
    return runner


@pytest.mark.parametrize("has_cache", [True, False])
def test_the_action_searches_the_cache_that_the_release_saved(runner, has_cache):
    """GitHub lists nothing here, so only the cache can tell of issue 1."""
    if not has_cache:
        runner.lose_cache()
    runner.github.faults.reply("GET", "/issues(/comments)?$", Reply(200, []), times=None)
    issue = runner.open(TITLE, CRASH, author="zoe")
    assert any(holding(issue, "/pull/3")) == has_cache
    assert "could not be used" not in runner.last.summary


@pytest.mark.parametrize("has_cache", [True, False])
def test_the_action_carries_on(runner, has_cache):
    repo = runner.repo
    if not has_cache:
        runner.lose_cache()
    before = {number: ours(issue) for number, issue in repo.issues.items()}
    assert "could not be used" not in runner.schedule().summary
    assert {number: ours(issue) for number, issue in repo.issues.items()} == before

    repo.open_pull(
        "Close the gap in the ring", f"Fixes #{scenario.UNFIXED}", number=scenario.LATE_FIX
    ).merge()
    runner.event("issues", "closed", repo.issues[scenario.UNFIXED].close())
    check_who_heard_of_the_late_fix(repo)
    check_that_people_are_still_obeyed(runner.event, repo, runner.github.web_url)
    runner.schedule()
    check_who_heard_of_the_late_fix(repo)
