import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from yarl import URL

from bot.cli import setup as command
from bot.github.manifest import EVENTS, PERMISSIONS
from bot.settings.service import load_settings
from bot.settings.sources import variables_in
from tests.fake_github import FakeGitHub

ENV = Path(".env")


def press_the_button(url):
    with urlopen(url) as response:
        page = response.read().decode()
    action, manifest = (html.unescape(re.search(f'{name}="(.*?)"', page)[1]) for name in ("action", "value"))
    try:
        with urlopen(action, urlencode({"manifest": manifest}).encode()) as response:
            return response.read().decode()
    except HTTPError as error:
        error.close()
        return ""


@pytest.fixture
def setup(dejabug, monkeypatch):
    """Runs the command, with a person at a browser who first does `before`."""

    def run(*arguments, before=lambda url: None):
        def person(url):
            try:
                before(url)
            finally:
                page = press_the_button(url)
            return page

        with ThreadPoolExecutor(1) as pool:
            visits = []
            monkeypatch.setattr(command, "_show_page", lambda url: visits.append(pool.submit(person, url)))
            done = dejabug("setup", "--webhook-url", "bot.example.com", *arguments)
        done.pages = [visit.result() for visit in visits]
        return done

    return run


def manifest_sent(github):
    (call,) = github.calls_to("POST", "/apps/new")
    return call.path, json.loads(call.data["manifest"])


def test_it_registers_an_app_that_doctor_accepts(setup, dejabug, github):
    done = setup()
    path, manifest = manifest_sent(github)
    assert (done.returncode, path, manifest["public"]) == (0, "/settings/apps/new", False)
    assert (manifest["default_permissions"], manifest["default_events"]) == (PERMISSIONS, list(EVENTS))
    assert manifest["hook_attributes"]["url"] == "https://bot.example.com/webhook"
    settings = load_settings()
    assert (settings.app_id(), settings.private_key().strip(), settings.secret()) == (
        str(github.app_id),
        github.private_key.strip(),
        github.webhooks.secret,
    )
    assert ENV.stat().st_mode & 0o777 == 0o600
    assert "installations/new" in done.pages[0]
    assert github.webhooks.secret not in done.stdout + done.stderr + done.pages[0]
    assert dejabug("doctor").returncode == 0


def test_an_organization_on_enterprise_server(setup):
    with FakeGitHub("/api/v3") as github:
        done = setup("--org", "acme", "--host", github.web_url, "--public")
        path, manifest = manifest_sent(github)
    assert (path, manifest["public"]) == ("/organizations/acme/settings/apps/new", True)
    assert variables_in(ENV)["GITHUB_API_URL"] == f"{github.web_url}/api/v3"
    assert "GITHUB_API_URL is set in the environment too" in done.stderr


def test_an_answer_with_the_wrong_state_is_refused(setup, github):
    def forge(url):
        for path in ("/done?code=forged&state=guess", "/done?code=forged&state=%E6%80%A7", "/done", "/"):
            with pytest.raises(HTTPError) as caught:
                urlopen(f"{URL(url).origin()}{path}")
            caught.value.close()

    assert setup(before=forge).returncode == 0
    assert github.calls_to("POST", "forged") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_other_lines_of_the_env_file_are_kept(setup, github, encoding):
    ENV.write_text("# mine\r\nGH_SECRET=\r\nPORT=9000", encoding)
    setup()
    assert ENV.read_text().startswith("# mine\nGH_SECRET=\nPORT=9000\n")
    assert (load_settings().secret(), ENV.stat().st_mode & 0o777) == (github.webhooks.secret, 0o600)


@pytest.mark.parametrize(
    "line", ["GH_APP_ID=7", "export gh_secret=old", "GITHUB_API_URL=https://other.invalid"]
)
def test_existing_credentials_stop_it_before_anything_is_registered(setup, github, line):
    ENV.write_text(line)
    assert (setup().returncode, ENV.read_text(), github.calls) == (1, line, [])


def test_credentials_that_appear_meanwhile_are_kept_and_so_is_the_new_key(setup, github):
    setup(before=lambda _: ENV.write_text("GH_APP_ID=7"))
    assert ENV.read_text() == "GH_APP_ID=7"
    assert variables_in(Path(".env.4242"))["GH_PRIVATE_KEY"] == github.private_key.strip()


def test_a_failed_exchange_says_what_to_do_and_writes_nothing(setup, github):
    github.faults.fail("POST", "/conversions", times=None)
    failed = setup()
    assert (failed.returncode, ENV.exists()) == (1, False)
    assert "/settings/apps" in failed.stderr
    assert next(iter(github.manifests)) not in failed.stderr


@pytest.mark.parametrize("option", [("--org", "a/b"), ("--host", "ftp://x"), ("--webhook-url", "not a url")])
def test_bad_options_are_refused(setup, github, option):
    assert (setup(*option).returncode, github.calls) == (2, [])
