"""Stored data is erased only on GitHub's clear and repeated word."""

import pytest

from tests.fake_github.exchange import Reply
from tests.service.reports import CRASH, TITLE, after_installation, days_ago, report, said, say, tracker


def dismissed_issue(service, repo):
    issue = report(service, repo, body=f"{CRASH}\n\nWritten in {repo.name}.")
    say(service, issue, "/triage dismiss")
    return issue


def assert_still_dismissed(service, issue):
    issue.edit(body=f"{issue.body} More detail.")
    service.tell("issues", "opened", issue)
    assert not issue.bot_comments


def is_stored(service, repo):
    return f"Written in {repo.name}." in service.stored()


def absent_for(service, days):
    for table in ("absent_installations", "absent_repositories"):
        service.execute(table, lambda it: it.update().values(since=days_ago(days).replace(tzinfo=None)))


@pytest.mark.parametrize("action", ["new_permissions_accepted", "deleted"])
def test_an_installation_that_github_still_has_loses_nothing(service, repo, action):
    issue = dismissed_issue(service, repo)
    if action != "deleted":
        service.github.faults.fail("GET", f"/app/installations/{repo.installation.id}$", 404)
    service.tell("installation", action, repo.installation)
    assert is_stored(service, repo)
    assert_still_dismissed(service, issue)
    assert said(report(service, repo))


def test_a_command_survives_one_wrong_404(service, repo):
    issue = report(service, repo)
    service.github.expire_tokens()
    service.github.faults.fail("POST", f"/installations/{repo.installation.id}/access_tokens", 404)
    say(service, issue, "/triage dismiss")
    assert not issue.bot_comments


@pytest.mark.parametrize("what", ["installation", "repository"])
def test_an_absence_pauses_and_coming_back_catches_up_and_restarts_the_count(service, repo, what):
    issue, installation = dismissed_issue(service, repo), repo.installation
    absent = installation if what == "installation" else repo
    absent.deleted = True
    service.tell("installation", "new_permissions_accepted", installation)
    absent_for(service, 2.9)
    service.tell("installation", "new_permissions_accepted", installation)
    assert is_stored(service, repo)

    absent_for(service, 4)
    absent.deleted = False
    missed = repo.open_issue(TITLE, CRASH, "zoe", at=after_installation())
    assert_still_dismissed(service, issue)
    assert said(missed)
    absent.deleted = True
    service.tell("installation", "new_permissions_accepted", installation)
    assert is_stored(service, repo)


@pytest.mark.parametrize("what", ["installation", "repository"])
def test_three_days_of_absence_erase_and_even_then_it_can_come_back(service, repo, what):
    dismissed_issue(service, repo)
    absent = repo.installation if what == "installation" else repo
    absent.deleted = True
    service.tell("installation", "new_permissions_accepted", repo.installation)
    absent_for(service, 3.1)
    service.tell("installation", "new_permissions_accepted", repo.installation)
    assert not is_stored(service, repo)
    absent.deleted = False
    assert said(report(service, repo))


def test_a_repository_that_slides_between_pages_is_not_taken_for_absent(service, repo, monkeypatch):
    github, installation = service.github, repo.installation
    _, third, _ = (tracker(github, f"{repo.owner}/{name}") for name in ("second", "third", "fourth"))
    issue = dismissed_issue(service, third)
    monkeypatch.setattr(github, "page_size", 2)
    github.faults.run(
        "GET", "/installation/repositories", lambda _: setattr(repo, "installation", None), after=True
    )
    service.tell("installation", "new_permissions_accepted", installation)
    assert f"absent_repositories {third.id}" not in service.stored()
    assert_still_dismissed(service, issue)


@pytest.mark.parametrize("event", ["removed", "deleted"])
def test_a_stale_event_and_an_incomplete_list_together_erase_nothing(service, repo, event):
    issue = dismissed_issue(service, repo)
    nothing = Reply(200, {"total_count": 0, "repositories": []})
    service.github.faults.reply("GET", "/installation/repositories", nothing, times=None)
    if event == "removed":
        service.tell("installation_repositories", "removed", repo.installation, repositories_removed=[repo])
    else:
        service.tell("repository", "deleted", repo)
    service.github.faults.clear()
    assert_still_dismissed(service, issue)


def test_a_repository_removed_by_its_transfer_keeps_its_dismissals(service, repo):
    issue, former = dismissed_issue(service, repo), repo.installation
    repo.installation = service.github.install(f"heir-of-{repo.owner}")
    repo.rename(f"{repo.installation.account}/engine")
    service.tell("installation_repositories", "removed", former, repositories_removed=[repo])
    assert_still_dismissed(service, issue)


def test_a_deleted_repository_is_erased_though_another_has_taken_its_name(service, repo):
    dismissed_issue(service, repo)
    repo.deleted = True
    tracker(service.github, repo.name)
    service.tell("repository", "deleted", repo)
    assert not is_stored(service, repo)


@pytest.mark.parametrize("what", ["comment", "issue"])
def test_a_deletion_takes_our_quotes_with_it(service, repo, what):
    earlier = repo.issues[1]
    advice = earlier.comment("As a workaround, pass `--wipe-pool`.", "maintainer", association="MEMBER")
    service.tell("issue_comment", "created", earlier.comment("Thanks, that fixed it!", "olga"))
    told = report(service, repo)
    assert "--wipe-pool" in said(told)
    gone, event = (advice, "issue_comment") if what == "comment" else (earlier, "issues")
    gone.delete()
    service.tell(event, "deleted", gone)
    assert "--wipe-pool" not in "".join(each.body for each in told.bot_comments) + service.stored()
