import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from bot.action.environment import ISSUE_EVENTS, UPKEEP_EVENTS

WORKFLOW = Path(".github/workflows/dejabug.yml")
SCHEDULE = WORKFLOW.with_stem("dejabug-schedule")


def installed(monkeypatch, origin):
    monkeypatch.setattr("importlib.metadata.PathDistribution.read_text", lambda *_: json.dumps(origin))


def test_init_writes_the_schedule_apart_and_with_least_permissions(dejabug):
    assert dejabug("init", "--action", "--uses", "acme/dejabug@v1").returncode == 0
    assert set(Path().rglob("*.yml")) == {WORKFLOW, SCHEDULE}
    events, schedule = (yaml.load(path.read_text(), yaml.BaseLoader) for path in (WORKFLOW, SCHEDULE))
    assert set(ISSUE_EVENTS) < set(events["on"]) <= {*ISSUE_EVENTS, *UPKEEP_EVENTS} - {"schedule"}
    assert set(schedule["on"]) == {"schedule"}
    for workflow in (events, schedule):
        assert workflow["permissions"] == {"contents": "read", "issues": "write", "pull-requests": "read"}
        assert workflow["jobs"]["dejabug"]["steps"] == [{"uses": "acme/dejabug@v1"}]


def test_in_a_subfolder_it_writes_at_the_top_of_the_repository(dejabug, monkeypatch, tmp_path):
    for folder in (".git", "src/deep"):
        Path(folder).mkdir(parents=True)
    monkeypatch.chdir("src/deep")
    dejabug("init", "--action", "--uses", "acme/dejabug@v1")
    assert set(tmp_path.rglob("*.yml")) == {tmp_path / WORKFLOW, tmp_path / SCHEDULE}


def test_the_action_pins_what_it_uses_to_commits():
    action = yaml.safe_load((Path(__file__).parents[2] / "action.yml").read_text())
    used = [step["uses"] for step in action["runs"]["steps"] if "uses" in step]
    assert {bool(re.search(r"@[0-9a-f]{40}$", each)) for each in used} == {True}


@pytest.mark.parametrize(
    ("origin", "uses"),
    [
        (
            {"url": "https://github.com/acme/deja.bug.git", "vcs_info": {"commit_id": "abc"}},
            "acme/deja.bug@abc",
        ),
        ({"url": "ssh://git@github.com/acme/dejabug", "vcs_info": {"commit_id": "abc"}}, "acme/dejabug@abc"),
    ],
)
def test_the_workflow_uses_the_commit_that_is_installed(dejabug, monkeypatch, origin, uses):
    installed(monkeypatch, origin)
    dejabug("init", "--action")
    assert WORKFLOW.read_text().endswith(f"uses: {uses}\n")


def test_a_clone_gives_its_commit_once_that_is_pushed(dejabug, monkeypatch, tmp_path):
    def git(words):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@a.test", *words.split()]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    installed(monkeypatch, {"url": tmp_path.as_uri(), "dir_info": {}})
    for words in ("init", "remote add origin git@github.com:acme/dejabug.git", "commit --allow-empty -m a"):
        git(words)
    assert "--uses: needed" in dejabug("init", "--action").stderr
    git("update-ref refs/remotes/origin/main HEAD")
    dejabug("init", "--action")
    assert WORKFLOW.read_text().endswith(f"uses: acme/dejabug@{git('rev-parse HEAD')}")


@pytest.mark.parametrize("path", [WORKFLOW, SCHEDULE])
def test_an_existing_workflow_is_kept(dejabug, path):
    path.parent.mkdir(parents=True)
    path.write_text("mine")
    assert "already exists" in dejabug("init", "--action", "--uses", "acme/dejabug@v1").stderr
    assert [each.read_text() for each in path.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("--action", "--uses", "a/b@v1\nrun: x"),
        ("--action", "--uses", "OWNER/dejabug@main"),
        ("--action", "--uses", "acme/dejabug@COMMIT"),
        ("a/b", "--uses", "a/b@v1"),
    ],
)
def test_bad_arguments_write_nothing(dejabug, arguments):
    assert dejabug("init", *arguments).returncode == 2
    assert not Path(".github").exists()
