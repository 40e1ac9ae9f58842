"""A database that the release's service wrote opens whole, and today's service carries on from it."""

import json
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from bot.store import Store
from bot.store.index.history_cache import Histories
from tests.promises import github_state, interface
from tests.promises.test_interface import FOLDER, holds, released
from tests.service.reports import CRASH, said

COMMENTED, DISMISSED, UNLABELLED, RETRIED, RUNNING, FAILED = range(4, 10)


def as_if_just_stopped(dump, saved_at):
    """The jobs' times, in seconds and in milliseconds, moved up to now. A job gives up after a day."""

    def moved(found):
        scale = 1000 if len(found[0]) == 13 else 1
        is_time = abs(int(found[0]) / scale - saved_at) < 3600
        return str(int(found[0]) + int(time.time() - 60 - saved_at) * scale) if is_time else found[0]

    return re.sub(r"(?<![\w.])\d{10}(?:\d{3})?\b", moved, dump)


@pytest.fixture
def saved(database_url):
    """Fills the database, and gives the state of GitHub that goes with it."""
    kind = database_url.partition(":")[0]
    state = released(f"{kind}/github.json")

    def dump(name):
        return as_if_just_stopped((FOLDER / kind / f"{name}.sql").read_text("utf-8"), state["saved_at"])

    if kind == "sqlite":
        history = Path(database_url.removeprefix("sqlite:///"))
        for name, path in (("history", history), ("jobs", history.with_stem(f"{history.stem}.jobs"))):
            with closing(sqlite3.connect(path)) as connection:
                connection.executescript(dump(name))
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute(dump("database"))
    return state


def test_the_history_is_all_there(saved, database_url):
    repo_id = saved["repo"]["id"]
    with closing(Store(database_url)) as store, Histories(store).borrow(repo_id) as history:
        assert store.repositories.get(repo_id).installation_id == saved["installation"]["id"]
        for issue in saved["issues"][:UNLABELLED]:
            item = history[issue["number"]]
            people = [each["body"] for each in issue["comments"] if not each["author"].endswith("[bot]")]
            assert (item.title, item.body) == (issue["title"], issue["body"])
            assert [each.body for each in item.comments] == people
        assert history[1].label_names(history[1].closed_at) == ["bug"]
        assert history.fixed_by(1, history[COMMENTED].created_at) == (3,)
        assert "PageLeakError" in history.cause_of(1)[1]
        repository = store.repository(repo_id)
        assert (repository.labels, repository.release_proofs[3].first_release) == ({"bug", "pager"}, "v0.5.0")


def test_jobs_and_feedback_are_reported_as_they_were(saved, database_url, dejabug, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    printed = {name: dejabug(*arguments) for name, arguments in interface.REPORTS.items()}
    for name, finished in printed.items():
        assert set(released("interface.json")[f"{name} JSON"]) - interface.fields_printed(finished) == set()
    assert holds(json.loads(printed["stats"].stdout), saved["stats"])
    jobs = {
        (job["state"], job["number"]) for job in map(json.loads, printed["jobs list"].stdout.splitlines())
    }
    assert jobs >= {("waiting", RETRIED), ("running", RUNNING), ("queued", RUNNING), ("failed", FAILED)}


def test_the_service_runs_the_waiting_jobs_and_undoes_nothing_that_people_did(
    saved, database_url, github, replica
):
    repo = github_state.restore(github, saved)
    repo.files[".github/dejabug.yml"] = (FOLDER / "installed.yml").read_text()
    issues = repo.issues
    ours = issues[COMMENTED].bot_comments[0]
    service = replica(database_url).start()
    service.settle()
    assert "/issues/1" in said(issues[RETRIED])
    assert len(said(issues[RUNNING])) > len(said(issues[RETRIED]))
    assert [each.content for each in issues[RUNNING].comments[0].reactions] == ["+1"]
    assert not issues[FAILED].bot_comments
    assert service.cli("jobs", "retry", "--all").returncode == 0
    service.settle()
    assert "/issues/1" in said(issues[FAILED])

    for number in (COMMENTED, DISMISSED, UNLABELLED):
        issues[number].edit(body=f"{CRASH}\n\nIt happens every night.")
        service.tell("issues", "edited", issues[number])
    # The release's own words are not taken for a person's correction, so they are written afresh.
    assert (issues[COMMENTED].bot_comments, github.web_url in ours.body) == ([ours], True)
    assert not issues[DISMISSED].bot_comments
    assert ["pager" in issues[number].labels for number in (COMMENTED, UNLABELLED)] == [True, False]
    assert not service.jobs("failed")
