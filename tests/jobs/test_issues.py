"""Triage, commands and follow-ups inside the running service. tests/apply covers their rules."""

import pytest

from bot.apply.stamps import split_stamp
from tests.fake_github import wait_for
from tests.ranking.tracker import ORIGINAL, REWORDINGS
from tests.service.reports import (
    CRASH,
    TITLE,
    after_installation,
    days_ago,
    fix,
    report,
    said,
    say,
    tracker,
    writes,
)


def test_a_repeat_delivered_twice_gets_its_label_and_one_comment_naming_the_issue_and_its_fix(service):
    repo = tracker(service.github)
    pull = fix(repo, days_ago(20))
    issue = repo.open_issue(TITLE, CRASH)
    event = service.github.webhooks.event("issues", "opened", issue)
    deliveries = [service.github.webhooks.start(event) for _ in range(2)]
    assert [delivery.result().status for delivery in deliveries] == [202, 202]
    service.settle()
    assert f"/{repo.name}/issues/1" in said(issue)
    assert f"/{repo.name}/pull/{pull.number}" in said(issue)
    assert issue.labels == ["bug"]
    assert len(writes(service.github, repo)) == 2
    assert service.logs("triaged", delivery=event.guid, number=issue.number)


def test_the_webhook_is_answered_before_github_is_asked_anything(service, repo):
    hold = service.github.faults.hold("GET", f"/repos/{repo.name}$", times=None)
    issue = repo.open_issue(TITLE, CRASH)
    assert service.github.webhooks.deliver("issues", "opened", issue).status == 202
    assert not issue.bot_comments
    hold.release()
    wait_for(lambda: issue.bot_comments)


def test_an_issue_opened_during_the_import_waits_for_history(service):
    repo = tracker(service.github)
    hold = service.github.faults.hold("GET", f"/repos/{repo.name}/issues$", times=None)
    service.github.webhooks.deliver("installation", "created", repo.installation)
    hold.wait()
    issue = repo.open_issue(TITLE, CRASH)
    service.github.webhooks.deliver("issues", "opened", issue)
    wait_for(lambda: service.logs("job put off", repo=repo.id, reason="history is being imported"))
    assert not writes(service.github, repo)
    hold.release()
    service.settle()
    assert "/issues/1" in said(issue)


def test_our_own_events_start_no_job(service, repo):
    issue = report(service, repo)
    assert service.tell("issue_comment", "created", issue.bot_comments[0]).status == 200


def test_history_follows_edits_and_merges(service, repo):
    repo.issues[1].edit(title="[Bug] PageLeakError, retitled")
    service.tell("issues", "edited", repo.issues[1])
    pull = fix(repo, days_ago(1))
    service.tell("pull_request", "closed", pull)
    comment = said(report(service, repo))
    assert "retitled" in comment
    assert f"/pull/{pull.number}" in comment


def test_observing_decides_and_logs_but_writes_nothing(service):
    repo = tracker(service.github, config="mode: observe")
    issue = report(service, repo)
    for command in ("/triage", "/triage help", "/triage dismiss"):
        say(service, issue, command)
    assert service.logs("triaged", repo=repo.id, mode="observe", shown=[f"{repo.name}#1"])
    assert not writes(service.github, repo)


def test_a_broken_config_stops_triage_and_is_reported_with_its_line_and_key(service):
    repo = tracker(service.github, config="talk: quiet\nmoed: observe\n")
    service.tell("installation", "created", repo.installation)
    counted = service.metric("dejabug_broken_configs_total")
    issue = report(service, repo, at=after_installation())
    assert not writes(service.github, repo)
    assert ".github/dejabug.yml:2: moed" in service.logs("broken config", repo=repo.id)[0]["error"]
    assert service.metric("dejabug_broken_configs_total") > counted

    say(service, issue, "/triage")
    assert ".github/dejabug.yml:2: moed" in said(issue)
    assert issue.labels == []

    repo.files.clear()
    service.tell("repository", "edited", repo)
    assert "/issues/1" in said(issue)
    assert "moed" not in said(issue)


def test_quoted_commands_and_those_of_bots_or_on_pull_requests_do_nothing(service, repo):
    issue = report(service, repo)
    before = writes(service.github, repo)
    repo.roles["helper[bot]"] = "write"
    say(service, issue, "> /triage dismiss\n\n```\n/triage dismiss\n```")
    say(service, issue, "/triage dismiss", "helper[bot]")
    say(service, repo.open_pull(TITLE, CRASH), "/triage")
    assert writes(service.github, repo) == before


@pytest.mark.parametrize(("command", "comments"), [("/triage", 1), ("/triage dismiss", 0)])
def test_a_command_racing_an_edit_ends_in_the_right_state(service, repo, command, comments):
    webhooks, issue = service.github.webhooks, repo.open_issue(TITLE, CRASH)
    posting = service.github.faults.hold("POST", f"/repos/{repo.name}/issues/{issue.number}/comments")
    webhooks.deliver("issues", "opened", issue)
    posting.wait()
    issue.edit(body=f"It happens daily.\n\n{CRASH}")
    events = [
        webhooks.event("issues", "edited", issue),
        webhooks.event("issue_comment", "created", issue.comment(command, issue.author)),
    ]
    for delivery in [webhooks.start(event) for event in events]:
        assert delivery.result().status == 202
    posting.release()
    service.settle()
    assert len(issue.bot_comments) == comments
    assert len(service.github.calls_to("POST", f"/repos/{repo.name}/issues/{issue.number}/comments")) == 1


def test_an_open_issue_is_told_once_when_the_issue_it_was_shown_gets_a_fix(service, repo):
    issue = report(service, repo)
    first = issue.bot_comments[0].body
    pull = repo.open_pull("Unpin a page before evicting it", "Fixes #1")
    service.tell("pull_request", "opened", pull)
    assert len(issue.bot_comments) == 1

    service.github.faults.fail("POST", f"/repos/{repo.name}/issues/{issue.number}/comments", after=True)
    repo.issues[1].close()
    for _ in range(2):
        service.tell("pull_request", "closed", pull.merge())
    service.tell("pull_request", "closed", fix(repo))
    triage, follow_up = issue.bot_comments
    assert triage.body == first
    assert f"/pull/{pull.number}" in follow_up.body

    say(service, issue, "/triage")
    assert issue.bot_comments == [triage, follow_up]
    say(service, issue, "/triage dismiss")
    assert not issue.bot_comments


def test_a_command_edited_into_a_comment_runs(service, repo):
    issue = report(service, repo)
    typo = say(service, issue, "/triage dismis")
    typo.edit("/triage dismiss")
    service.tell("issue_comment", "edited", typo, changes={"body": {"from": "/triage dismis"}})
    assert not issue.bot_comments


@pytest.mark.parametrize("order", [1, -1])
def test_a_deletion_follows_its_issue_to_another_repository(service, repo, order):
    other, issue = tracker(service.github, f"{repo.owner}/other"), report(service, repo)
    service.tell("installation_repositories", "added", repo.installation, repositories_added=[other])
    issue.bot_comments[0].delete()
    moved = issue.transfer(other)
    old = {"old_repository": {"id": repo.id}, "old_issue": {"number": issue.number}}
    new = {"new_repository": {"id": other.id}, "new_issue": {"number": moved.number}}
    for action, subject, changes in [("transferred", issue, new), ("opened", moved, old)][::order]:
        service.tell("issues", action, subject, changes=changes)
    assert not moved.bot_comments


def test_an_answer_reaches_an_open_report_and_follows_the_release_of_its_fix(service, repo):
    issue = report(service, repo)
    command = say(service, repo.issues[1], "/triage known Start with --no-evict.", "maintainer")
    follow_up = issue.bot_comments[1]
    assert "--no-evict" in follow_up.body
    service.tell("pull_request", "closed", fix(repo))
    service.tell("release", "published", repo.release("v0.6.0"))
    assert "released in v0.6.0" in follow_up.body
    command.delete()
    service.tell("issue_comment", "deleted", command)
    assert "--no-evict" not in said(issue)


def test_an_edit_keeps_the_comment_after_copies_were_filed(github, replica, model_folder):
    service, repo = (
        replica("sqlite:///dejabug.sqlite", DEJABUG_EMBEDDINGS=model_folder).start(),
        tracker(github),
    )
    original = repo.open_issue(ORIGINAL.title, ORIGINAL.body, "olga", at=days_ago(9))
    service.tell("installation", "created", repo.installation)
    first, *copies = (report(service, repo, each.title, each.body, author=each.author) for each in REWORDINGS)
    _, before = split_stamp(said(first))
    first.edit(body=f"{first.body} Thanks!")
    service.tell("issues", "edited", first)
    assert split_stamp(said(first))[1] == before
    assert all(f"#{original.number}" in said(each) for each in (first, *copies))
