"""Repositories and issues that are renamed, moved, frozen or deleted, and what we keep of them."""

import pytest

from tests.service.reports import CRASH, TITLE, after_installation, report, said, say, tracker, writes


def test_a_renamed_repository_is_followed_even_when_another_takes_its_name(service, repo):
    old = repo.name
    repo.rename(f"{repo.owner}/motor")
    assert f"/{repo.name}/issues/1" in said(report(service, repo))

    taken = repo.name
    repo.rename(f"{repo.owner}/drive")
    usurper = tracker(service.github, taken)
    bystanders = [usurper.open_issue(TITLE, CRASH) for _ in range(3)]
    comment = said(report(service, repo))
    assert f"/{repo.name}/issues/" in comment
    assert old not in comment
    assert not any(issue.bot_comments for issue in bystanders)


def test_a_rename_just_before_we_write_loses_nothing(service, repo):
    service.github.faults.run("POST", f"/repos/{repo.name}/", lambda _: repo.rename(f"{repo.owner}/motor"))
    issue = report(service, repo)
    assert said(issue)
    assert issue.labels == ["bug"]


def test_a_transferred_repository_keeps_its_dismissals_and_its_late_events(service, repo):
    dismissed = report(service, repo)
    say(service, dismissed, "/triage dismiss")
    late = service.github.webhooks.event("issues", "opened", issue := repo.open_issue(TITLE, CRASH, "zoe"))
    repo.installation = service.github.install(f"heir-of-{repo.owner}")
    repo.rename(f"{repo.installation.account}/engine")
    service.tell("repository", "transferred", repo)
    service.github.webhooks.send(late)
    dismissed.edit(body=f"{CRASH}\n\nMore detail.")
    service.tell("issues", "edited", dismissed)
    assert f"/{repo.name}/issues/" in said(issue)
    assert not dismissed.bot_comments


def test_a_transferred_issue_is_forgotten_here_and_keeps_one_comment_there(service, repo):
    other = tracker(service.github, f"{repo.owner}/other")
    issue = report(service, repo)
    moved = issue.transfer(other)
    service.tell("issues", "transferred", issue)
    service.tell("issues", "opened", moved)
    assert f"/{other.name}/issues/1" in said(moved)
    assert f"/{repo.name}/issues/{issue.number}" not in said(report(service, repo))


@pytest.mark.parametrize("just_before_writing", [False, True])
@pytest.mark.parametrize("change", ["locked", "archived", "deleted", "transferred", "repository deleted"])
def test_an_issue_that_cannot_be_written_to_fails_no_job(service, repo, change, just_before_writing):
    issue = repo.open_issue(TITLE, CRASH)
    opened = service.github.webhooks.event("issues", "opened", issue)
    happen = {
        "locked": lambda: issue.edit(locked=True),
        "archived": lambda: setattr(repo, "archived", True),
        "deleted": issue.delete,
        "transferred": lambda: issue.transfer(tracker(service.github)),
        "repository deleted": lambda: setattr(repo, "deleted", True),
    }[change]
    if just_before_writing:
        service.github.faults.run("POST", f"/repos/{repo.name}/", lambda _: happen())
    else:
        happen()
    service.github.webhooks.send(opened)
    service.settle()
    assert not issue.bot_comments
    assert len(writes(service.github, repo)) == just_before_writing


def test_an_issue_is_triaged_once_it_is_unlocked(service, repo):
    issue = report(service, repo, locked=True)
    issue.edit(locked=False)
    service.tell("issues", "unlocked", issue)
    assert said(issue)


@pytest.mark.parametrize("announced", [True, False])
def test_a_suspended_installation_is_left_alone_and_catches_up_afterwards(service, repo, announced):
    repo.installation.suspended = True
    if announced:
        service.tell("installation", "suspend", repo.installation)
    issue = report(service, repo, at=after_installation())
    assert not writes(service.github, repo)
    repo.installation.suspended = False
    service.tell("installation", "unsuspend", repo.installation)
    assert said(issue)


def test_a_stale_removal_or_suspension_changes_nothing(service, repo):
    issue = report(service, repo)
    say(service, issue, "/triage dismiss")
    service.tell("installation_repositories", "removed", repo.installation, repositories_removed=[repo])
    service.tell("installation", "suspend", repo.installation)
    service.tell("issues", "opened", issue)
    assert not issue.bot_comments
    assert said(report(service, repo))


@pytest.mark.parametrize("how", ["uninstalled", "removed", "deleted"])
def test_all_that_we_stored_of_a_repository_goes_with_it(service, repo, how):
    issue = report(service, repo, body=f"{CRASH}\n\nWritten in {repo.owner}.")
    say(service, issue, "/triage explain")
    late = service.github.webhooks.event("issues", "edited", issue)
    installation = repo.installation
    if how == "removed":
        repo.installation = None
        service.tell("installation_repositories", "removed", installation, repositories_removed=[repo])
    elif how == "deleted":
        repo.deleted = True
        service.tell("repository", "deleted", repo)
    else:
        installation.deleted = True
        service.tell("installation", "deleted", installation)
    # An id stays behind, so that a late event cannot bring the repository back.
    rows = [row for row in service.stored().split("\n") if not row.startswith("removals ")]
    assert [row for row in rows if str(repo.id) in row] == []
    assert installation.deleted != any(str(installation.id) in row for row in rows)

    service.github.webhooks.send(late)
    service.settle()
    assert f"Written in {repo.owner}." not in service.stored()


def test_a_deleted_comment_or_issue_is_forgotten_with_its_jobs(service, repo):
    issue = report(service, repo, body=f"{CRASH}\n\nRegretted issue of {repo.owner}.")
    comment = say(service, issue, f"/triage\nRegretted comment of {repo.owner}.")
    scope = f"{repo.installation.id}/{repo.id}/{issue.number}/"
    assert all(text in service.stored() for text in (scope, comment.body[8:], f"{scope}{comment.id}/"))

    comment.delete()
    service.tell("issue_comment", "deleted", comment)
    assert comment.body[8:] not in service.stored()
    assert f"{scope}{comment.id}/" not in service.stored()

    issue.delete()
    service.tell("issues", "deleted", issue)
    assert scope not in service.stored()
    words = f"Regretted issue of {repo.owner}."
    assert words not in service.stored()
    assert not any(words.encode() in file.read_bytes() for file in service.log_file.parent.iterdir())
    assert f"/issues/{issue.number}" not in said(report(service, repo))


def test_a_job_holds_keys_and_no_text(service, repo):
    say(service, report(service, repo), "/triage explain")
    jobs = [row for row in service.stored().split("\n") if row.startswith(("workflow_", "operation_"))]
    assert any(f'"repo":{repo.id}' in row for row in jobs)
    assert not [row for row in jobs if "Scheduler" in row or "explain" in row or "py_pickle" in row]
