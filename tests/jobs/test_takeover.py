"""Replicas on PostgreSQL, and the database going away."""

import itertools
import re
import signal
from contextlib import closing

import pytest

from tests.fake_github import wait_for
from tests.service.relay import Relay
from tests.service.reports import CRASH, TITLE, after_installation, report, said, tracker, writes

pytestmark = pytest.mark.database


def test_replicas_share_the_work_one_line_of_writes_and_one_history(github, postgres_url, replica):
    pair = [replica(postgres_url, DEJABUG_WRITE_SECONDS=0.3).start(until=None) for _ in range(2)]
    wait_for(lambda: all(each.get("/readyz")[0] == 200 for each in pair), 120)
    repo = tracker(github)
    issues = [repo.open_issue(TITLE, CRASH, f"user{n}") for n in range(6)]
    for issue, each in itertools.product(issues, pair):
        github.webhooks.url = f"{each.url}/webhook"
        assert github.webhooks.deliver("issues", "opened", issue).status == 202
    pair[0].settle()
    assert all(said(issue) for issue in issues)
    assert len(writes(github, repo)) == 12
    # They took their turns in the line that is stored.
    assert re.search(rf"^paces {repo.installation.id} [1-9]", pair[0].stored(), re.MULTILINE)

    # Whichever did the work has the history loaded, and must see what the other stores.
    loaded, other = sorted(pair, key=lambda each: not each.logs("triaged"))
    loaded.process.send_signal(signal.SIGSTOP)
    github.webhooks.url = f"{other.url}/webhook"
    novel = (
        "[Bug] Quota ledger overflows",
        CRASH.replace("PageLeak", "LedgerOverflow").replace("evict", "tally"),
    )
    earlier = report(other, repo, *novel)
    other.kill()
    loaded.process.send_signal(signal.SIGCONT)
    github.webhooks.url = f"{loaded.url}/webhook"
    assert f"/issues/{earlier.number})" in said(
        report(loaded, repo, *novel, author="zoe", at=after_installation())
    )


def test_the_work_of_an_earlier_release_that_never_returns_is_taken_over(github, postgres_url, replica):
    first = replica(postgres_url, DEJABUG_TIMEOUT_SECONDS=8, DBOS__APPVERSION="earlier").start()
    issue, posted = (
        tracker(github).open_issue(TITLE, CRASH),
        github.faults.hold("POST", "/comments$", after=True),
    )
    github.webhooks.deliver("issues", "opened", issue)
    posted.wait()
    first.kill()
    second = replica(postgres_url).start()
    second.settle()
    assert said(issue)
    assert issue.labels == ["bug"]
    assert second.metric("dejabug_takeovers_total") >= 1


def test_a_replica_given_up_for_dead_that_wakes_does_not_comment_again(github, postgres_url, replica):
    sleeper = replica(postgres_url, DEJABUG_TIMEOUT_SECONDS=300).start()
    issue, deciding = (
        tracker(github).open_issue(TITLE, CRASH),
        github.faults.hold("GET", "/events$", after=True),
    )
    sleeper.settle()
    github.webhooks.deliver("issues", "opened", issue)
    deciding.wait()
    sleeper.process.send_signal(signal.SIGSTOP)
    replica(postgres_url).start()
    wait_for(lambda: issue.labels, 120)
    deciding.release()
    sleeper.process.send_signal(signal.SIGCONT)
    wait_for(lambda: sleeper.logs("job put off", reason="another replica has begun to comment"))
    sleeper.settle()
    assert said(issue)


def test_while_the_database_is_down_it_says_so_and_then_recovers_unaided(github, postgres_url, replica):
    with closing(Relay(postgres_url)) as relay:
        relay.cut()
        service = replica(postgres_url, DATABASE_URL=relay.url, DEJABUG_REDELIVER_CRON="*/2 * * * * *")
        service.start(until="/healthz")
        assert service.get("/readyz")[0] == 503
        relay.mend()
        wait_for(lambda: service.get("/readyz")[0] == 200)

        repo = tracker(github)
        in_hand, posted = repo.open_issue(TITLE, CRASH), github.faults.hold("POST", "/comments$", after=True)
        github.webhooks.deliver("issues", "opened", in_hand)
        posted.wait()
        relay.cut()
        posted.release()
        refused = repo.open_issue(TITLE, CRASH, "zoe")
        assert github.webhooks.deliver("issues", "opened", refused).status == 503
        assert [service.get(path)[0] for path in ("/healthz", "/readyz", "/metrics")] == [200, 503, 200]
        wait_for(lambda: service.logs("database failed", number=in_hand.number))

        relay.mend()
        wait_for(lambda: in_hand.labels and refused.labels, 120)
        assert said(in_hand)
        assert said(refused)
        assert service.get("/readyz")[0] == 200
        assert not service.jobs("failed")
        service.kill()


def test_a_busy_replica_opens_at_most_ten_connections(github, postgres_url, replica):
    with closing(Relay(postgres_url)) as relay:
        issues = [tracker(github).open_issue(TITLE, CRASH) for _ in range(12)]
        service = replica(postgres_url, DATABASE_URL=relay.url).start()
        for issue in issues:
            github.webhooks.start(github.webhooks.event("issues", "opened", issue))
        wait_for(lambda: service.get("/metrics") and all(issue.labels for issue in issues), 120)
        assert 5 < relay.most_connections <= 10
        service.kill()
