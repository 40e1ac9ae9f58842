import hmac
import json
from urllib.parse import urlencode

import pytest

from bot.service.routes import MAX_BODY
from tests.service.reports import CRASH, TITLE, said


def post(service, body, **headers):
    signature = hmac.digest(service.github.webhooks.secret.encode(), body, "sha256").hex()
    sent = {
        "Content-Type": "application/json",
        "X-GitHub-Event": "issues",
        "X-GitHub-Delivery": "1",
        "X-Hub-Signature-256": f"sha256={signature}",
    } | {name.replace("_", "-"): value for name, value in headers.items()}
    return service.request(
        "/webhook", body, {name: value for name, value in sent.items() if value is not None}
    )


@pytest.mark.parametrize("signature", [None, "", "sha256=", "sha256=" + "0" * 64, "sha256=\xe9", "sha1=00"])
def test_a_wrong_signature_is_refused(service, signature):
    assert post(service, b"{}", X_Hub_Signature_256=signature)[0] == 401


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000, b'{"installation": {"id": 1e40}}', b'{"issue": 3}'],
    ids=lambda body: repr(body[:20]),
)
def test_a_signed_body_that_is_no_webhook_is_refused_with_the_cause(service, body):
    assert post(service, body) == (400, "the body is not a webhook's JSON\n")


def test_a_missing_header_is_named(service):
    status, text = post(service, b"{}", X_GitHub_Event=None)
    assert (status, "X-GitHub-Event" in text) == (400, True)


def test_a_body_past_the_limit_is_refused_unread(service):
    assert post(service, b"{}", Content_Length=str(MAX_BODY + 1))[0] == 413
    assert post(service, b"{}".ljust(MAX_BODY))[0] == 200


def test_a_ping_is_answered(service):
    assert post(service, b'{"zen": "Keep it simple."}', X_GitHub_Event="ping")[0] == 200


def test_a_form_encoded_delivery_is_triaged(service, repo):
    issue = repo.open_issue(TITLE, CRASH)
    form = urlencode(
        {"payload": json.dumps(service.github.webhooks.event("issues", "opened", issue).payload)}
    )
    assert post(service, form.encode(), Content_Type="application/x-www-form-urlencoded")[0] == 202
    service.settle()
    assert said(issue)


@pytest.mark.parametrize("header", ["", "Bearer ", "Bearer guess", "Bearer \xe9"])
def test_metrics_need_the_token(service, header):
    status, text = service.request("/metrics", headers={"Authorization": header})
    assert (status, "dejabug_" in text) == (401, False)


def test_metrics_are_closed_until_a_token_is_set(replica, tmp_path):
    service = replica(f"sqlite:///{tmp_path / 'a.sqlite'}", DEJABUG_METRICS_TOKEN="").start()
    assert service.request("/metrics")[0] == service.get("/metrics")[0] == 401


def test_metrics_show_the_queue_the_time_to_comment_and_the_quota(service, repo):
    comments = service.metric("dejabug_time_to_comment_seconds_count")
    holding = service.github.faults.hold("POST", f"/repos/{repo.name}/")
    issue = repo.open_issue(TITLE, CRASH)
    for _ in range(2):
        service.github.webhooks.deliver("issues", "opened", issue)
    holding.wait()
    assert service.metric("dejabug_queue_depth", queue="issues", state="running") == 1
    assert service.metric("dejabug_queue_depth", queue="issues", state="queued") == 1
    assert service.metric("dejabug_queue_age_seconds", queue="issues") > 0
    holding.release()
    service.settle()
    assert service.metric("dejabug_time_to_comment_seconds_count") == comments + 1
    quota = service.metric("dejabug_github_quota_remaining", installation=str(repo.installation.id))
    assert quota == service.github.access.quotas[repo.installation].remaining
