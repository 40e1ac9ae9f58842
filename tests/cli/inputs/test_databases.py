import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.cli.inputs.databases import synced


@pytest.fixture
def repo(github):
    return github.add_repo(installation=None, labels=["bug"])


def test_looking_for_history_creates_no_database():
    assert synced("acme/engine") is None
    assert list(Path.cwd().iterdir()) == []


def test_a_dry_run_uses_the_synced_history(dejabug, repo):
    body = "Loading stops:\n```\nValueError: shard 3 of the checkpoint has no rotary table\n```"
    repo.open_issue("Checkpoint fails to load", body, at=datetime(2024, 1, 1, tzinfo=UTC))
    dejabug("sync", "acme/engine")
    repo.open_issue("Cannot load a checkpoint", body, "ben")
    verdict = json.loads(dejabug("dry-run", "acme/engine#2", "--json").stdout)
    assert [link["number"] for link in verdict["similar"]] == [1]
    assert synced("acme/other") is None


@pytest.mark.parametrize("command", [["sync", "acme/engine"], ["dry-run", "acme/engine#1"]])
def test_a_cache_folder_that_cannot_be_made_holds_no_history(dejabug, repo, monkeypatch, command):
    repo.open_issue("Crash")
    Path("file").touch()
    monkeypatch.setenv("DEJABUG_CACHE_DIR", "file/cache")
    done = dejabug(*command)
    assert done.returncode == 0, done.stderr
