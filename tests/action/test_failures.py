import sqlite3
from contextlib import closing

import pytest

from tests.action.runner import ours, said
from tests.fake_github.exchange import Reply
from tests.service.reports import CRASH, TITLE


def alter(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def overwrite_later_pages(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192].ljust(len(data), b"\xa5"))


DAMAGE = {
    "empty folder": lambda path: path.unlink(),
    "empty file": lambda path: path.write_bytes(b""),
    "no database": lambda path: path.write_bytes(b"not a database" * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "overwritten pages": overwrite_later_pages,
    "a folder in its place": lambda path: (path.unlink(), path.mkdir()),
    "a newer release": lambda path: alter(path, "UPDATE dejabug_version SET version_num = '9999'"),
    "a missing table": lambda path: alter(path, "DROP TABLE digests"),
    "a damaged value": lambda path: alter(path, "UPDATE repositories SET progress = '{'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_run_does_its_job_whatever_the_cache_holds(runner, damage):
    runner.schedule()
    DAMAGE[damage](runner.cache / "dejabug.sqlite")
    assert "#1" in said(runner.open(TITLE, CRASH))
    assert "It is up to date" in runner.schedule().summary


def test_a_bug_of_ours_does_not_cost_the_cache(runner, monkeypatch):
    def reads_every_comment(run):
        return any("since" not in call.query for call in run.calls if call.path.endswith("/issues/comments"))

    runner.repo.issues[1].comment("Seen here too.")
    assert reads_every_comment(runner.schedule())
    errors = [KeyError("slip")]

    def fails_once(*_):
        if errors:
            raise errors.pop()

    monkeypatch.setattr("bot.action.upkeep_run._report_backlog", fails_once)
    dropped = runner.repo.open_issue(TITLE, CRASH)
    assert "unexpected KeyError" in runner.schedule(succeeds=False).log
    assert "#1" in said(dropped)
    assert not reads_every_comment(runner.schedule())


def test_a_schedule_does_its_work_where_only_small_pages_get_through(runner, monkeypatch):
    monkeypatch.setattr("bot.github.client._TRIES", 1)
    runner.schedule()
    issue = runner.open(TITLE, CRASH)
    issue.comment("/triage dismiss", "maintainer")
    dropped = runner.repo.open_issue(TITLE, CRASH, "zoe")
    runner.github.faults.run(
        "GET", "", lambda call: int(call.query.get("per_page", 0)) > 5 and Reply(502), times=None
    )
    runner.github.faults.fail("GET", "/(releases|issues/events)$", times=None)
    runner.schedule()
    assert (len(ours(issue)), len(ours(dropped))) == (0, 1)


def test_a_used_up_quota_names_the_remedy_and_the_schedule_makes_up(runner):
    runner.schedule()
    runner.github.set_quota(runner.repo.installation, 0)
    issue = runner.repo.open_issue(TITLE, CRASH)
    run = runner.event("issues", "opened", issue, succeeds=False)
    for text in (run.log, run.summary):
        assert "rate limit" in text
        assert "Re-run this job after" in text
    assert len(run.rest_calls) == 1
    runner.github.set_quota(runner.repo.installation, 1000)
    runner.schedule()
    assert "#1" in said(issue)


@pytest.mark.parametrize(("name", "level"), [("issues", "read"), ("issues", None), ("contents", None)])
def test_a_missing_permission_is_named(runner, name, level):
    runner.repo.private, runner.repo.installation.permissions[name] = True, level
    run = runner.event("issues", "opened", runner.repo.open_issue(TITLE, CRASH), succeeds=False)
    assert f"it needs the permission {name}=" in run.log
    assert "`permissions:`" in run.log
    assert "Traceback" not in run.log


@pytest.mark.parametrize("after", [True, False])
def test_a_post_that_fails_leaves_one_comment(runner, after):
    runner.github.faults.fail("POST", "/comments$", after=after)
    assert "#1" in said(runner.open(TITLE, CRASH))


def test_an_issue_that_the_api_does_not_show_yet_is_waited_for(runner):
    runner.github.faults.fail("GET", r"/issues/\d+$", 404, "Not Found")
    assert "#1" in said(runner.open(TITLE, CRASH))


@pytest.mark.parametrize("path", ["/releases$", "/issues/comments$", "/permission$"])
def test_an_optional_call_may_answer_404(runner, path):
    runner.github.faults.fail("GET", path, 404, "Not Found", times=None)
    assert "#1" in said(runner.open(TITLE, CRASH))


def test_a_broken_config_fails_the_run_and_its_issues_wait(runner):
    runner.repo.files[".github/dejabug.yml"] = "talk: loudly"
    assert "dejabug.yml:1" in runner.schedule(succeeds=False).summary
    issue = runner.repo.open_issue(TITLE, CRASH)
    assert "talk" in runner.event("issues", "opened", issue, succeeds=False).log
    assert ours(issue) == []
    runner.repo.files.clear()
    runner.run("push", {})
    assert "#1" in said(issue)


def test_a_persons_token_is_refused(runner):
    runner.token = runner.github.personal_token()
    runner.github.faults.reply("GET", "^/user$", Reply(200, {"login": "maintainer"}))
    assert "it is a person's" in runner.schedule(succeeds=False).log


@pytest.mark.parametrize(
    "name", ["GITHUB_TOKEN", "GITHUB_REPOSITORY", "GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH"]
)
def test_a_missing_variable_is_named(runner, name):
    runner.variables = {name: ""}
    assert f"{name}: not set" in runner.run("issues", {}, succeeds=False).log


@pytest.mark.parametrize(
    ("payload", "cause"),
    [("{", "not valid JSON"), ("[]", "the whole"), ({}, "names no issue"), ({"issue": {}}, "issue.number")],
)
def test_a_bad_event_file_is_explained(runner, payload, cause):
    assert cause in runner.run("issues", payload, succeeds=False).log
