import json
from datetime import UTC, datetime

import pytest

from tests.triage.scenes import TRACEBACK


@pytest.fixture
def repo(github, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", github.personal_token("maintainer"))
    files = {".github/dejabug.yml": "labels: {aliases: {bug: broken}}"}
    repo = github.add_repo(installation=None, labels=["broken"], files=files)
    for day in (1, 2):
        repo.open_issue("[Bug] A slot is released twice", TRACEBACK, at=datetime(2026, 1, day, tzinfo=UTC))
    return repo


def test_an_issue_on_github_uses_its_config_and_the_synced_history(github, repo, dejabug):
    assert dejabug("sync", "acme/engine").returncode == 0
    for name in ("acme/engine#2", f"{github.web_url}/acme/engine/issues/2#issuecomment-1"):
        verdict = json.loads(dejabug("dry-run", "--json", name).stdout)
        assert verdict["labels"] == ["broken"]
        assert [link["number"] for link in verdict["similar"] if link["shown"]] == [1]
    assert {call.method for call in github.calls} == {"GET"}


def test_without_a_sync_it_says_how_to_get_one(repo, dejabug):
    result = dejabug("dry-run", "--json", "acme/engine#2")
    assert json.loads(result.stdout)["labels"] == ["broken"]
    assert "dejabug sync acme/engine" in result.stderr


def test_a_missing_issue_does_not_stop_the_next(repo, dejabug):
    result = dejabug("dry-run", "--json", "acme/engine#9", "acme/engine#1")
    assert (result.returncode, json.loads(result.stdout)["number"]) == (1, 1)
    assert "acme/engine#9: there is no such issue" in result.stderr
