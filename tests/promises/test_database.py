"""A database that a release's service wrote opens whole. test_upgrade.py carries on from it."""

import json

import pytest

from tests.promises import interface
from tests.promises.scenario import FAILED, RETRIED, RUNNING, TO_DISMISS, UNLABELLED
from tests.promises.stored import RELEASES, holds, released, restore_database, restore_repo

pytestmark = pytest.mark.parametrize("release", RELEASES)


@pytest.fixture
def saved(release, database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    return restore_database(release, database_url)


def printed(finished):
    assert finished.returncode == 0, finished.stderr
    return list(map(json.loads, finished.stdout.splitlines()))


def test_the_history_is_all_there(release, saved, dejabug):
    items = {item["number"]: item for item in printed(dejabug("export", "acme/engine"))}
    assert items.keys() >= {item["number"] for item in released(release, "archive.read.json")}
    for issue in (each for each in saved["issues"] if each["number"] <= UNLABELLED):
        item = items[issue["number"]]
        people = [each["body"] for each in issue["comments"] if not each["author"].endswith("[bot]")]
        assert (item["title"], item["body"]) == (issue["title"], issue["body"])
        assert [each["body"] for each in item["comments_data"]] == people
    assert [label["name"] for label in items[1]["labels"]] == ["bug"]

    (backlog,) = printed(dejabug("backlog", "acme/engine", "--json"))
    (leak,) = (each for each in backlog["recurring"] if "PageLeakError" in each["error"])
    assert (leak["issues"][0], leak["fix"]) == (1, 3)


def test_jobs_are_reported_as_they_were(saved, dejabug):
    jobs = dejabug(*interface.REPORTS["jobs list"])
    states = {(job["state"], job["number"]) for job in printed(jobs)}
    assert states >= {("waiting", RETRIED), ("running", RUNNING), ("queued", RUNNING), ("failed", FAILED)}


def test_the_releases_comments_are_counted_from_their_threads(release, saved, dejabug, github, monkeypatch):
    restore_repo(release, github, saved)
    monkeypatch.setenv("GITHUB_TOKEN", github.personal_token())
    stats, then = printed(dejabug(*interface.REPORTS["stats"], "--since", "2020")), saved["stats"]
    # One dismissal and one deletion were still waiting as jobs, so the release had counted neither.
    if any(issue["number"] == TO_DISMISS for issue in saved["issues"]):
        for counts in (then["total"], *then["signatures"].values()):
            counts["dismissed"] += 1
            counts["comments"] -= 1
    assert holds(stats, [then])
