"""Asking GitHub again for the deliveries that failed."""

import pytest

from bot.jobs.job import Job
from tests.fake_github import wait_for
from tests.service.reports import CRASH, TITLE, days_ago, said


def miss(service, repo):
    issue = repo.open_issue(TITLE, CRASH, at=days_ago(1))
    return issue, service.github.webhooks.miss(service.github.webhooks.event("issues", "opened", issue))


def redeliver(service):
    """Run the job, and wait for the deliveries that it asks for."""
    github = service.github
    service.run(Job(kind="redeliver"))
    accepted = sum(call.status == 202 for call in github.calls_to("POST", "/attempts$"))
    wait_for(lambda: sum(each.redelivery for each in github.webhooks.deliveries) >= accepted)
    service.settle()


def test_a_delivery_that_is_always_refused_is_asked_for_three_times(service, repo, monkeypatch):
    webhooks = service.github.webhooks
    monkeypatch.setattr(webhooks, "secret", "another secret")
    _, missed = miss(service, repo)
    for _ in range(5):
        redeliver(service)
    assert [each.status for each in webhooks.deliveries if each.event is missed.event] == [0, 401, 401, 401]


@pytest.mark.parametrize("status", [400, 403, 422, 500])
def test_one_that_github_will_not_send_holds_up_no_other(service, repo, status):
    (stuck, oldest), *others = (miss(service, repo) for _ in range(3))
    service.github.faults.fail("POST", f"/deliveries/{oldest.id}/attempts", status, times=None)
    redeliver(service)
    assert all(said(issue) for issue, _ in others)
    service.github.faults.clear()
    redeliver(service)
    assert said(stuck)
