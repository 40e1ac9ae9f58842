import os
from pathlib import Path

import pytest

from bot.cli.inputs import remote
from bot.files import InputError
from bot.github.repo import RemoteRepo
from tests.fake_github import FakeGitHub


@pytest.fixture
def repo(github):
    return github.add_repo(installation=None, labels=["bug"], files={".github/dejabug.yml": "talk: eager"})


def test_an_issue_labels_and_config_are_fetched(github, repo):
    repo.add_label("retired", archived=True)
    repo.open_issue("Crash").comment("Log follows")
    issue = remote.fetch_issue("acme/engine", 1, github.web_url.removeprefix("http://"))
    assert (issue.title, issue.comments[0].body) == ("Crash", "Log follows")
    assert (remote.fetch_labels("acme/engine"), remote.on_repo("acme/engine", RemoteRepo.config_text)) == (
        ["bug"],
        "talk: eager",
    )


def test_the_token_comes_from_the_environment_then_the_env_file_then_gh(github, repo, monkeypatch, tmp_path):
    def caller():
        remote.on_repo("acme/engine", RemoteRepo.config_text)
        return github.calls[-1].login

    assert caller() is None
    host = github.web_url.removeprefix("http://")
    Path("gh").write_text(
        f'#!/bin/sh\n[ "$*" = "auth token --hostname {host}" ] && echo {github.personal_token("gh")}\n'
    )
    Path("gh").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert caller() == "gh"
    Path(".env").write_text(f"GH_TOKEN={github.personal_token('file')}\r\n", "utf-16")
    assert caller() == "file"
    for name in ("GITHUB_TOKEN", "GH_TOKEN"):
        monkeypatch.setenv(name, github.personal_token(name) + "\n")
        assert caller() == name


def test_a_link_to_another_host_is_not_followed(github, repo):
    with FakeGitHub() as other:
        with pytest.raises(InputError, match="GITHUB_API_URL"):
            remote.fetch_issue("acme/engine", 1, other.web_url.removeprefix("http://"))
        assert other.calls + github.calls == []


@pytest.mark.parametrize(
    ("number", "words"), [(1, "deleted"), (2, "transferred to .*other"), (3, "no such issue")]
)
def test_a_missing_issue_says_what_became_of_it(github, repo, number, words):
    repo.open_issue("Deleted").delete()
    repo.open_issue("Moved").transfer(github.add_repo("acme/other"))
    with pytest.raises(InputError, match=f"acme/engine#{number}: .*{words}"):
        remote.fetch_issue("acme/engine", number)


def test_a_limit_says_when_to_come_back(github, repo):
    github.set_quota(None, 0)
    with pytest.raises(InputError, match=r"try again at \d\d:\d\d, or set GITHUB_TOKEN"):
        remote.fetch_labels("acme/engine")
