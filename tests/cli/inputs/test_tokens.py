import os
from pathlib import Path

import pytest

from bot.cli.inputs.tokens import personal_token
from bot.settings.service import load_settings

SERVER = "GITHUB_API_URL=https://git.invalid/api/v3"


@pytest.mark.parametrize(
    ("environment", "file", "token"),
    [
        ("GH_TOKEN=a GH_ENTERPRISE_TOKEN=b", "", "a"),
        ("GH_TOKEN=a", "GITHUB_API_URL=https://api.github.com/", "a"),
        (f"{SERVER} GH_TOKEN=a", "GITHUB_TOKEN=c", None),
        (f"{SERVER} GH_TOKEN=a GITHUB_ENTERPRISE_TOKEN=b", "", "b"),
        ("GITHUB_API_URL=https://proxy.invalid GH_TOKEN=a", "", "a"),
        ("GH_TOKEN=a GH_ENTERPRISE_TOKEN=b", SERVER, None),
        ("GH_TOKEN=a", "GITHUB_API_URL=https://api.stranger.ghe.com", None),
        ("GH_TOKEN=a GH_ENTERPRISE_TOKEN=b GH_HOST=git.invalid", SERVER, "b"),
        ("GH_TOKEN=a", f"{SERVER} GH_TOKEN=c", "c"),
        ("GITHUB_API_URL=https://api.github.com", f"{SERVER} GH_TOKEN=c", None),
    ],
)
def test_a_token_is_chosen_only_for_its_own_host(monkeypatch, environment, file, token):
    monkeypatch.delenv("GITHUB_API_URL")
    for each in environment.split():
        monkeypatch.setenv(*each.split("="))
    Path(".env").write_text(file.replace(" ", "\n"))
    assert personal_token(load_settings().github_api_url)[0] == token


def test_a_stray_env_file_draws_no_token_from_the_environment_or_gh(github, dejabug, monkeypatch, tmp_path):
    Path("gh").write_text('#!/bin/sh\necho "$GH_ENTERPRISE_TOKEN"\n')
    Path("gh").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delenv("GITHUB_API_URL")
    for name in ("GH_TOKEN", "GH_ENTERPRISE_TOKEN"):
        monkeypatch.setenv(name, "mine")
    Path(".env").write_text(f"GITHUB_API_URL={github.url}")
    assert "set GITHUB_TOKEN in .env, which names 127.0.0.1" in dejabug("sync", "acme/engine").stderr
    assert {call.headers.get("authorization") for call in github.calls} == {None}
