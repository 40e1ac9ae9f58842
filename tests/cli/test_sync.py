import signal
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.service.reports import days_ago

SUMMARY = "acme/engine is up to date: 12 issues and pull requests, 12 comments.\n"


@pytest.fixture
def repo(github, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", github.personal_token())
    monkeypatch.setenv("DEJABUG_RETRY_SECONDS", "0.01")
    github.page_size = 5
    repo = github.add_repo(installation=None)
    for number in range(12):
        at = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)
        repo.open_issue(f"Issue {number}", at=at).comment("Same here", at=at)
    return repo


def test_it_imports_with_only_a_token(dejabug, github, repo, database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    done = dejabug("sync", "Acme/Engine")
    assert (done.returncode, done.stdout) == (0, SUMMARY)
    assert {(call.method, call.login) for call in github.calls} == {("GET", "maintainer")}


def test_without_a_token_it_works_and_says_how_to_go_faster(dejabug, repo, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")
    done = dejabug("sync", "acme/engine")
    assert done.stdout == SUMMARY
    assert "gh auth login" in done.stderr


def test_it_waits_out_limits_and_outages(dejabug, github, repo):
    github.faults.secondary_limit("GET", "/engine$", 1)
    github.faults.run("GET", "/labels", lambda _: github.set_quota("maintainer", 0, resets_in=2))
    github.faults.fail("GET", "/comments", times=4)
    done = dejabug("sync", "acme/engine")
    assert done.stdout == SUMMARY
    assert "secondary rate limit" in done.stderr
    assert "Trying again" in done.stderr


def test_a_lasting_outage_ends_it_and_loses_nothing(dejabug, github, repo):
    github.faults.fail("GET", "/comments", times=None)
    failed = dejabug("sync", "acme/engine")
    assert (failed.returncode, "502" in failed.stderr) == (1, True)
    github.faults.clear()
    assert "Resuming with 12 issues" in dejabug("sync", "acme/engine").stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_it_resumes_where_it_was_stopped(dejabug, github, repo, stop):
    hold = github.faults.hold("GET", "/comments")
    # A shell that starts tests in the background leaves SIGINT ignored.
    code = "import signal as s, bot.cli.main as m; s.signal(s.SIGINT, s.default_int_handler); m.main()"
    with subprocess.Popen(
        [sys.executable, "-c", code, "sync", "acme/engine"], stderr=subprocess.PIPE
    ) as first:
        hold.wait()
        first.send_signal(stop)
        assert b"Traceback" not in first.communicate(timeout=60)[1]
    github.calls.clear()
    repo.open_issue("Opened meanwhile")
    assert "13 issues and pull requests, 12 comments" in dejabug("sync", "acme/engine").stdout
    assert len(github.calls_to("GET", "/issues$")) == 1


def test_full_drops_what_was_deleted(dejabug, repo):
    dejabug("sync", "acme/engine")
    repo.issues[3].delete()
    assert "11 issues and pull requests, 11 comments" in dejabug("sync", "acme/engine", "--full").stdout


@pytest.mark.parametrize(
    ("name", "variables", "words"),
    [
        ("acme/typo", {}, "no such repository, or GITHUB_TOKEN has no access"),
        ("acme/engine", {"GITHUB_TOKEN": "expired"}, "does not accept GITHUB_TOKEN"),
        ("acme/engine", {"GITHUB_TOKEN": "two\nlines"}, "GITHUB_TOKEN: not a token"),
        ("acme/engine", {"DATABASE_URL": "sqlite:///no/folder/h.sqlite"}, "h.sqlite: unable to open"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_file(dejabug, repo, monkeypatch, name, variables, words):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    failed = dejabug("sync", name)
    assert (failed.returncode, list(Path.cwd().iterdir())) == (1, [])
    assert words in failed.stderr


@pytest.mark.parametrize("what", ["comment", "comment replaced by ours", "issue"])
def test_it_drops_deleted_text_without_listing_every_comment(
    dejabug, github, repo, tmp_path, monkeypatch, what
):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'synced.sqlite'}")
    secret = repo.issues[3].comment("Log in as tangerine-walrus.", at=days_ago(20))
    repo.issues[2].comment("Restart the quince-otter.", at=days_ago(9))
    repo.issues[2].comment("Thanks.", at=days_ago(8))
    dejabug("sync", "acme/engine")
    (repo.issues[3] if what == "issue" else secret).delete()
    if what == "comment replaced by ours":
        repo.issues[3].comment("Similar issues\n<!-- dejabug -->", "dejabug-test[bot]")
    dejabug("sync", "acme/engine")
    assert not any(b"tangerine-walrus" in path.read_bytes() for path in tmp_path.glob("synced.*"))
    assert b"quince-otter" in (tmp_path / "synced.sqlite").read_bytes()
    before = len(github.calls)
    dejabug("sync", "acme/engine")
    assert not any("/issues/3" in call.path for call in github.calls[before:])
    assert all("since" in call.query for call in github.calls[before:] if "/comments" in call.path)
