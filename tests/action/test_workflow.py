import json
from pathlib import Path

import pytest
import yaml

from bot.action.environment import ISSUE_EVENTS, UPKEEP_EVENTS

WORKFLOW = Path(".github/workflows/dejabug.yml")


def test_init_writes_one_file_with_least_permissions(dejabug):
    assert dejabug("init", "--action", "--uses", "acme/dejabug@v1").returncode == 0
    assert list(Path().rglob("*.yml")) == [WORKFLOW]
    workflow = yaml.load(WORKFLOW.read_text(), yaml.BaseLoader)
    assert workflow["permissions"] == {"contents": "read", "issues": "write", "pull-requests": "read"}
    assert set(ISSUE_EVENTS) < set(workflow["on"]) <= {*ISSUE_EVENTS, *UPKEEP_EVENTS}
    assert workflow["jobs"]["dejabug"]["steps"] == [{"uses": "acme/dejabug@v1"}]


@pytest.mark.parametrize(
    ("origin", "uses"),
    [
        (
            {"url": "https://github.com/acme/deja.bug.git", "vcs_info": {"commit_id": "abc"}},
            "acme/deja.bug@abc",
        ),
        ({"url": "ssh://git@github.com/acme/dejabug", "vcs_info": {"commit_id": "abc"}}, "acme/dejabug@abc"),
        ({"url": "file:///src/dejabug", "dir_info": {}}, "YOUR-ORG/dejabug@main"),
    ],
)
def test_the_workflow_uses_the_commit_that_is_installed(dejabug, monkeypatch, origin, uses):
    monkeypatch.setattr("importlib.metadata.PathDistribution.read_text", lambda *_: json.dumps(origin))
    done = dejabug("init", "--action")
    assert WORKFLOW.read_text().endswith(f"uses: {uses}\n")
    assert ("replace YOUR-ORG" in done.stdout) == ("vcs_info" not in origin)


def test_an_existing_workflow_is_kept(dejabug):
    WORKFLOW.parent.mkdir(parents=True)
    WORKFLOW.write_text("mine")
    assert "already exists" in dejabug("init", "--action").stderr
    assert WORKFLOW.read_text() == "mine"


@pytest.mark.parametrize(
    "arguments", [(), ("--action", "--uses", "a/b@v1\nrun: x"), ("a/b", "--uses", "a/b@v1")]
)
def test_bad_arguments_write_nothing(dejabug, arguments):
    assert dejabug("init", *arguments).returncode == 2
    assert not Path(".github").exists()
