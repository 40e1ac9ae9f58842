"""Starting, stopping and dying."""

import re
import socket
import sqlite3
from contextlib import closing

import pytest

from bot.store import Store
from tests.fake_github import wait_for
from tests.service.reports import CRASH, TITLE, after_installation, days_ago, fix, report, said, tracker


def test_kill_9_at_any_point_loses_nothing_and_doubles_nothing(github, database_url, replica):
    service = replica(database_url, DEJABUG_TIMEOUT_SECONDS=15).start()
    points = [
        ("GET", "/issues/3", False),
        ("GET", "/issues/comments", False),
        ("GET", "/issues/3/events", True),
        ("POST", "/issues/3/comments", False),
        ("POST", "/issues/3/comments", True),
        ("POST", "/issues/3/labels", False),
        ("POST", "/issues/3/labels", True),
    ]
    issues = []
    for method, path, after in points:
        repo = tracker(github)
        issues.append(repo.open_issue(TITLE, CRASH))
        hold = github.faults.hold(method, f"/repos/{repo.name}{path}$", after=after)
        assert github.webhooks.deliver("issues", "opened", issues[-1]).status == 202
        hold.wait()
    service.kill()
    service.start().settle()
    for issue in issues:
        assert "/issues/1" in said(issue)
        assert issue.labels == ["bug"]
    assert not service.jobs("failed")


def test_sigterm_finishes_the_job_in_hand_and_leaves_the_rest_stored(github, database_url, replica):
    service, repo = replica(database_url, DEJABUG_TIMEOUT_SECONDS=60).start(), tracker(github)
    issue, posting = repo.open_issue(TITLE, CRASH), github.faults.hold("POST", "/comments$")
    github.webhooks.deliver("issues", "opened", issue)
    posting.wait()
    command = issue.comment("/triage dismiss", issue.author)
    github.webhooks.deliver("issue_comment", "created", command)
    service.terminate()
    wait_for(lambda: service.get("/readyz")[0] == 0)
    posting.release()
    assert service.process.wait(60) == 0
    assert issue.labels == ["bug"]
    assert not service.jobs("running")
    assert not service.logs(level="error")
    service.start().settle()
    assert not issue.bot_comments


def test_after_downtime_missed_deliveries_and_changes_are_made_up_for(github, database_url, replica):
    service, repo = replica(database_url).start(), tracker(github)
    dismissed = report(service, repo)
    service.kill()
    command = dismissed.comment("/triage dismiss", dismissed.author)
    missed = github.webhooks.deliver("issue_comment", "created", command)
    pull = fix(repo)
    unannounced = repo.open_issue(TITLE, CRASH, "zoe", at=after_installation())
    installed = tracker(github)
    service.start()
    wait_for(lambda: command.reactions)
    service.settle()
    assert missed.status == 0
    assert not dismissed.bot_comments
    assert f"/pull/{pull.number}" in said(unannounced)
    assert service.logs("imported", repo=installed.id)
    assert len(github.calls_to("POST", "/attempts$")) == 1


def test_schedules_redeliver_sync_and_prune(github, database_url, replica):
    often = "*/3 * * * * *"
    service = replica(
        database_url, DEJABUG_REDELIVER_CRON=often, DEJABUG_CATCH_UP_CRON=often, DEJABUG_KEEP_JOBS_DAYS=0
    ).start()
    repo = tracker(github)
    wait_for(lambda: service.logs("imported", repo=repo.id))
    missed = repo.open_issue(TITLE, CRASH, at=days_ago(1))
    guid = github.webhooks.miss(github.webhooks.event("issues", "opened", missed)).event.guid
    unannounced = repo.open_issue(TITLE, CRASH, at=after_installation())
    wait_for(lambda: missed.bot_comments and unannounced.bot_comments)
    wait_for(lambda: not re.search(f"^workflow_.*{guid}", service.stored(), re.MULTILINE))


def test_a_large_import_resumes_where_it_stopped_and_starves_no_one(github, database_url, replica):
    github.page_size = 5
    service = replica(database_url, DEJABUG_TIMEOUT_SECONDS=60).start()
    service.settle()
    large = [tracker(github) for _ in range(5)]
    for repo in large:
        for minute in range(60):
            repo.open_issue(f"Note {minute}", at=days_ago(20 - minute / 1440))
    pages = "|".join(f"/repos/{repo.name}/issues$" for repo in large)
    for repo in large:
        github.webhooks.deliver("installation", "created", repo.installation)
    small = tracker(github)
    issue = small.open_issue(TITLE, CRASH)
    github.webhooks.deliver("issues", "opened", issue)
    wait_for(lambda: len(github.calls_to("GET", pages)) > 50)
    service.kill()
    service.start().settle()
    assert said(issue)
    assert github.calls_to("GET", f"/repos/{small.name}/issues$")[0].at < github.calls_to("GET", pages)[-1].at
    store = Store(database_url)
    assert [store.threads.count(repo.id)[0] for repo in large] == [62] * 5
    store.close()
    # Each page repeats the last two items of the one before, so 21 pages list a repository.
    assert len(github.calls_to("GET", pages)) < 5 * 21 + 30


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"GH_SECRET": " "}, "GH_SECRET: not set"),
        ({"DATABASE_URL": "sqlite:///no/such/folder/x.sqlite"}, "DATABASE_URL: cannot use no/such"),
    ],
)
def test_it_will_not_start_with_settings_that_cannot_work(replica, tmp_path, settings, complaint):
    result = replica(f"sqlite:///{tmp_path}/x.sqlite", **settings).cli("serve")
    assert result.returncode == 1
    assert result.stderr.startswith(f"error: {complaint}")


def test_a_port_in_use_is_named(replica, tmp_path):
    service = replica(f"sqlite:///{tmp_path}/x.sqlite")
    with socket.create_server(("127.0.0.1", service.port)):
        assert f"cannot listen on 127.0.0.1:{service.port}" in service.cli("serve").stderr


@pytest.mark.parametrize("part", ["items", "comments", "ledger"])
def test_a_damaged_table_fails_readiness_and_doctor(github, replica, tmp_path, part):
    path = tmp_path / "x.sqlite"
    service = replica(f"sqlite:///{path}").start()
    report(service, tracker(github))
    service.kill()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part]).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert service.start(until="/healthz").get("/readyz")[0] == 503
    assert re.search(r"fail +database .*(damaged|malformed)", service.cli("doctor").stdout)
