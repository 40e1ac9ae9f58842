"""GitHub failing, and jobs that fail."""

import json

import pytest

from tests.fake_github import FakeGitHub, wait_for
from tests.service.reports import CRASH, TITLE, report, said, tracker, writes


@pytest.mark.parametrize("fault", ["fail", "drop"])
@pytest.mark.parametrize("after", [False, True])
def test_a_failed_write_is_neither_lost_nor_doubled(service, repo, fault, after):
    for what in ("comments", "labels"):
        getattr(service.github.faults, fault)("POST", f"/repos/{repo.name}/.*/{what}$", after=after)
    issue = report(service, repo)
    assert said(issue)
    assert issue.labels == ["bug"]

    issue.edit(title="Thanks", body="Please ignore this.")
    service.tell("issues", "edited", issue)
    assert (issue.bot_comments, issue.labels) == ([], [])


def test_failed_reads_are_tried_again(service, repo):
    for path in ("$", "/contents/", "/issues/.*/comments"):
        service.github.faults.fail("GET", f"/repos/{repo.name}{path}", 503, times=3)
    assert said(report(service, repo))


def test_a_comment_whose_answer_times_out_is_not_doubled(service, repo):
    service.github.faults.hold("POST", f"/repos/{repo.name}/.*/comments$", after=True)
    issue = report(service, repo)
    assert "no answer" in service.logs("try failed", repo=repo.id)[0]["error"]
    assert said(issue)


def test_an_expired_token_is_renewed(service, repo):
    service.github.faults.run("POST", f"/repos/{repo.name}/", lambda _: service.github.expire_tokens())
    assert said(report(service, repo))
    assert [call.status for call in writes(service.github, repo)] == [401, 201, 200]


def test_a_spent_quota_is_waited_out_while_other_installations_go_on(service, repo):
    github, issue = service.github, repo.open_issue(TITLE, CRASH)
    other = tracker(github)
    service.tell("installation", "created", other.installation)
    github.set_quota(repo.installation, 2, resets_in=4)
    github.webhooks.deliver("issues", "opened", issue)
    wait_for(lambda: service.logs("job put off", repo=repo.id))
    assert said(report(service, other))
    assert said(issue)
    assert [call.status for call in github.calls_to("*", f"/repos/{repo.name}")].count(403) in (1, 2)
    assert not service.logs("try failed", repo=repo.id)


@pytest.mark.parametrize("status", [403, 429])
def test_a_secondary_limit_is_obeyed(service, repo, status):
    service.github.faults.secondary_limit("POST", f"/repos/{repo.name}/", 2, status=status)
    assert said(report(service, repo))
    put_off = service.logs("job put off", repo=repo.id)[0]
    assert (put_off["reason"], put_off["seconds"]) == ("GitHub's secondary rate limit was reached", 2)
    assert not service.logs("try failed", repo=repo.id)


def test_a_job_that_always_fails_stops_holds_up_nothing_and_can_be_retried(service, repo):
    github, doomed = service.github, repo.open_issue(TITLE, CRASH)
    fault = github.faults.fail("POST", f"/repos/{repo.name}/issues/{doomed.number}/comments", 422, times=None)
    delivery = github.webhooks.deliver("issues", "opened", doomed)
    assert said(report(service, repo))
    assert fault.hits == service.settings["DEJABUG_TRIES"]
    assert service.metric("dejabug_queue_depth", state="failed") == 1
    assert service.metric("dejabug_jobs_total", outcome="failed") >= 1

    (failed,) = map(json.loads, service.cli("jobs", "list", "--failed", "--json").stdout.splitlines())
    assert (failed["repo"], failed["number"], failed["error"]) == (repo.name, doomed.number, "Invalid 422")
    assert failed["delivery"] == delivery.event.guid
    mistyped = service.cli("jobs", "retry", failed["id"], "12/34")
    assert (mistyped.returncode, "12/34" in mistyped.stderr) == (1, True)

    github.faults.clear()
    assert service.cli("jobs", "retry", failed["id"]).returncode == 0
    service.settle()
    assert said(doomed)


def test_an_import_leaves_quota_for_new_issues(service, repo):
    github = service.github
    large = tracker(github, f"{repo.owner}/large")
    github.set_quota(repo.installation, 900, resets_in=8)
    github.webhooks.deliver(
        "installation_repositories", "added", repo.installation, repositories_added=[large]
    )
    wait_for(lambda: service.logs("job put off", repo=large.id))
    issue = repo.open_issue(TITLE, CRASH)
    github.webhooks.deliver("issues", "opened", issue)
    service.settle()
    assert said(issue)
    assert not service.logs("job put off", repo=repo.id)
    assert service.logs("imported", repo=large.id)


def test_a_token_is_not_sent_to_a_host_that_a_reply_names(service, repo):
    with FakeGitHub() as elsewhere:
        location = {"location": f"{elsewhere.url}/repositories/{repo.id}"}
        service.github.faults.fail("GET", f"/repos/{repo.name}$", 301, headers=location)
        assert said(report(service, repo))
        assert not elsewhere.calls


def test_no_secret_reaches_the_log(service, repo):
    github = service.github
    tokens = list(github.access.tokens)
    github.faults.fail("POST", f"/repos/{repo.name}/", 500, f"{github.webhooks.secret} {tokens[-1]}")
    report(service, repo)
    log = service.log_file.read_text()
    assert "[redacted]" in log
    bearers = {
        call.headers["authorization"].split()[1] for call in github.calls if "authorization" in call.headers
    }
    for secret in (github.webhooks.secret, github.private_key.split("\n")[1], *bearers):
        assert secret[:60] not in log
