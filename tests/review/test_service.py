"""The review and attached logs in a running service."""

from tests.fake_github.attachments import attach, downloads
from tests.fake_github.exchange import Reply
from tests.report.attached_logs import CAUSE, TRACEBACK, chatter
from tests.review.fake_model import completion
from tests.service.fixtures import replica  # noqa: F401
from tests.service.reports import report, said, say, tracker


def test_grades_and_attached_logs_reach_the_comment(replica, github, endpoint, tmp_path):  # noqa: F811
    service = replica(f"sqlite:///{tmp_path / 'service.sqlite'}").start()
    repo, private = tracker(github), tracker(github, private=True)
    for each in (repo, private):
        service.tell("installation", "created", each.installation)

    assert "PageLeakError when evicting" in said(report(service, private))
    assert endpoint.requests == []

    rejected = report(service, repo)
    endpoint.grades = {"#1": 2}
    rejected.edit(body=f"{rejected.body}\n\nAlso on Linux.")
    service.tell("issues", "edited", rejected)
    assert not any("PageLeakError when evicting" in each.body for each in rejected.bot_comments)

    endpoint.replies = [completion("Say hello to @everyone")]
    assert "PageLeakError when evicting" in said(report(service, repo))
    outcomes = ("graded", "reused", "bad_reply")
    assert [service.metric("dejabug_reviews_total", outcome=each) for each in outcomes] == [1, 1, 1]

    endpoint.replies = [(500, {})]
    rejected.edit(body=rejected.body.replace("is still pinned", "was left pinned"))
    service.tell("issues", "edited", rejected)
    assert (rejected.bot_comments, endpoint.replies) == ([], [])

    issue = report(service, repo, "[Bug] It crashes on start", attach(github, "gone.log", Reply(404)))
    assert not any("gone.log" in each.body for each in issue.bot_comments)
    say(service, issue, attach(github, "server.log", chatter(500) + TRACEBACK))
    assert CAUSE in said(issue)
    assert "server.log" in said(issue)
    assert downloads(github) == ["gone.log", "server.log"]
    assert "Decode batch" not in service.stored()

    log = TRACEBACK.replace("slot", "lease")
    first = report(service, repo, "[Bug] It stops", attach(github, "first.log", log))
    endpoint.replies = [(500, {})]
    assert f"/issues/{first.number}" in said(report(service, repo, "[Bug] Aborts kill it", f"```\n{log}```"))
