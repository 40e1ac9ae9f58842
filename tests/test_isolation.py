import os
import subprocess
import sys
from pathlib import Path

import pytest
from yarl import URL

from bot.settings.service import load_settings
from tests.isolation.sitecustomize import DEVELOPERS_ENV, IsolationError

# `sys.audit` only announces an event, so these tests open nothing even if the fence is broken.


def test_the_api_host_is_on_loopback_and_there_are_no_credentials():
    settings = load_settings()
    assert URL(settings.github_api_url).host == "127.0.0.1"
    assert (settings.gh_app_id, settings.gh_secret) == (None, None)
    assert not {"GITHUB_TOKEN", "GH_TOKEN"} & set(os.environ)
    assert list(Path.cwd().iterdir()) == []


def test_gh_has_no_login():
    assert Path(os.environ["PATH"].split(os.pathsep)[0], "gh").is_file()
    assert subprocess.run(["gh", "auth", "token"]).returncode == 1


@pytest.mark.parametrize(
    "event",
    [
        ("socket.getaddrinfo", "github.invalid", 443, 0, 0, 0),
        ("open", str(DEVELOPERS_ENV), "r", 0),
        ("subprocess.Popen", None, ["dejabug", "serve"], None, {}),
    ],
)
def test_the_fence_stands_here_and_in_a_child(event):
    with pytest.raises(IsolationError):
        sys.audit(*event)
    child = subprocess.run([sys.executable, "-c", f"import sys; sys.audit{event}"], capture_output=True)
    assert b"IsolationError" in child.stderr
