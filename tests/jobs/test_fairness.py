"""A new issue goes first, and one repository's trouble is its own."""

from tests.fake_github import wait_for
from tests.service.reports import CRASH, TITLE, days_ago, report, said, tracker

STALE = "stale[bot]"


def old_issues(service, count):
    repo = tracker(service.github)
    issues = [repo.open_issue(f"Note {n}", at=days_ago(20)) for n in range(count)]
    service.tell("installation", "created", repo.installation)
    return repo, issues


def sweep(github, issues):
    for issue in issues:
        github.webhooks.deliver("issues", "labeled", issue, STALE, label=issue.label("stale", STALE))
        github.webhooks.deliver("issue_comment", "created", issue.comment("Is this still wanted?", STALE))


def test_a_sweep_leaves_quota_for_a_new_issue_and_history_catches_up(service):
    github = service.github
    repo, issues = old_issues(service, 12)
    unskipped = report(service, repo)
    github.set_quota(repo.installation, github.hourly_quota // 2 + 10, resets_in=5)
    quota = github.access.quotas[repo.installation]
    sweep(github, issues)
    unskipped.unlabel("bug")
    github.webhooks.deliver("issues", "unlabeled", unskipped, "maintainer")
    wait_for(lambda: not service.jobs("queued", "running"))
    assert quota.remaining > github.hourly_quota // 2 - 30

    issue = repo.open_issue(TITLE, CRASH)
    github.webhooks.deliver("issues", "opened", issue)
    wait_for(lambda: issue.labels)
    assert not service.logs("job put off", repo=repo.id, number=issue.number)
    service.settle()
    assert all(str(each.comments[0].id) in service.stored() for each in (issues[0], issues[-1]))
    assert len(github.calls_to("GET", f"/repos/{repo.name}/issues/{unskipped.number}$")) == 2


def test_a_new_issue_passes_the_events_that_wait(service):
    github = service.github
    repo, issues = old_issues(service, 16)
    old = f"/repos/{repo.name}/issues/({'|'.join(str(issue.number) for issue in issues)})$"
    hold = github.faults.hold("GET", old, times=None)
    for issue in issues:
        github.webhooks.deliver("issues", "closed", issue.close(), STALE)
    wait_for(lambda: len(service.jobs("running")) == 4)
    issue = repo.open_issue(TITLE, CRASH)
    github.webhooks.deliver("issues", "opened", issue)
    waiting = [
        service.metric("dejabug_queue_depth", queue=name, state="queued") for name in ("issues", "updates")
    ]
    assert waiting == [1, 12]
    hold.release()
    service.settle()
    assert said(issue)
    calls = github.calls_to("GET", rf"/repos/{repo.name}/issues/\d+$")
    read = [int(call.path.rpartition("/")[2]) for call in calls]
    rivals = {each.number for each in issues if each.number % 4 == issue.number % 4}
    # Of the four in its partition, it waited only for the one that was running.
    assert len(rivals.intersection(read[: read.index(issue.number)])) == 1


def test_a_repository_that_does_not_answer_leaves_workers_for_the_others(service, repo):
    github, other = service.github, tracker(service.github)
    service.tell("installation", "created", other.installation)
    hold = github.faults.hold("GET", f"/repos/{repo.name}$", times=None)
    stuck = [repo.open_issue("Thanks", "It works.") for _ in range(14)]
    for issue in stuck:
        github.webhooks.deliver("issues", "opened", issue)
    issue = other.open_issue(TITLE, CRASH)
    github.webhooks.deliver("issues", "opened", issue)
    wait_for(lambda: issue.bot_comments)
    assert not service.logs("try failed", repo=repo.id)
    hold.release()
    service.settle()
    assert len(service.logs("triaged", repo=repo.id)) == len(stuck)


def test_an_event_that_is_tried_again_gives_way_again(service):
    github = service.github
    repo, (issue,) = old_issues(service, 1)
    path = f"/repos/{repo.name}/issues/{issue.number}$"
    github.faults.run("GET", f"/repos/{repo.name}$", lambda _: github.set_quota(repo.installation, 2000, 2))
    github.faults.fail("GET", path, 422)
    service.tell("issues", "closed", issue.close(), STALE)
    assert [call.status for call in github.calls_to("GET", path)] == [422]
