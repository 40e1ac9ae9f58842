import re
from pathlib import Path

import pytest

from bot.store import Store
from bot.triage.config import CONFIG_PATH
from tests.fake_github.access import new_key


@pytest.fixture
def repo(github, monkeypatch):
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    github.webhooks.url = f"{github.web_url}/webhook"
    repo = github.add_repo(files={CONFIG_PATH: "talk: quiet"})
    answered(github, repo, 202)
    return repo


def answered(github, repo, status):
    github.webhooks.miss(github.webhooks.event("repository", "edited", repo)).status = status


def assert_finds(done, level, subject, words):
    """With how to mend it."""
    found = re.search(rf"^{level} +{subject} +((?:.|\n )*)", done.stdout, re.MULTILINE)
    assert found, done.stdout
    assert words in found[1]
    assert "-> " in found[1]
    assert done.returncode == (level == "fail")


def test_a_healthy_installation_passes_and_nothing_is_changed(dejabug, github, repo):
    done = dejabug("doctor", "acme/engine")
    assert done.returncode == 0
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["ok"] * 10
    assert list(Path.cwd().iterdir()) == []
    assert github.calls_to("POST") == github.calls_to("POST", "access_tokens")
    assert github.webhooks.secret not in done.stdout


def test_the_database_is_checked_and_not_migrated(dejabug, repo, database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    for _ in range(2):
        assert re.search(r"ok +database .* (first|next) start", dejabug("doctor").stdout)
    Store(database_url).close()
    assert "up to date" in dejabug("doctor").stdout


def test_a_missing_postgres_database_is_named(dejabug, repo, postgres_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres_url.replace("dejabug_test_", "absent_"))
    assert_finds(dejabug("doctor"), "fail", "database", "does not exist")


@pytest.mark.parametrize(
    ("name", "value", "level", "subject", "words"),
    [
        ("GH_SECRET", "", "fail", "secret", "not set"),
        ("GH_SECRET", "short", "warn", "secret", "guess"),
        ("GH_PRIVATE_KEY", "half a key", "fail", "key", "not an RSA private key"),
        ("GH_PRIVATE_KEY", None, "fail", "key", "not this App's"),
        ("GH_APP_ID", "7", "fail", "key", "no such App"),
        ("PORT", "eighty", "fail", "settings", "PORT"),
        ("DATABASE_URL", "mysql:///history", "fail", "database", "not supported"),
        ("DATABASE_URL", "sqlite:///no/folder/h.sqlite", "fail", "database", "cannot be written"),
    ],
)
def test_bad_settings(dejabug, repo, monkeypatch, name, value, level, subject, words):
    monkeypatch.setenv(name, new_key()[0] if value is None else value)
    assert_finds(dejabug("doctor"), level, subject, words)


def test_a_damaged_database_and_an_open_env_file(dejabug, repo):
    Path(".env").touch()
    Path(".env").chmod(0o644)
    assert_finds(dejabug("doctor"), "warn", "settings", "chmod 600")
    Path("dejabug.sqlite").write_text("not a database, " * 100)
    assert_finds(dejabug("doctor"), "fail", "database", "not a database")


@pytest.mark.parametrize(
    ("spoil", "level", "subject", "words"),
    [
        (lambda gh, _: gh.permissions.update(issues="read"), "fail", "permissions", "issues: write"),
        (lambda gh, _: gh.permissions.update(contents="write"), "warn", "permissions", "contents: write"),
        (lambda gh, _: gh.events.remove("release"), "fail", "events", "release"),
        (lambda gh, _: setattr(gh.webhooks, "url", None), "fail", "webhook", "no webhook"),
        (lambda gh, _: setattr(gh.webhooks, "url", gh.web_url), "warn", "webhook", "/webhook"),
        (lambda gh, _: setattr(gh.webhooks, "secret", ""), "fail", "webhook", "no secret"),
        (lambda gh, repo: answered(gh, repo, 401), "fail", "deliveries", "GH_SECRET"),
        (lambda gh, repo: answered(gh, repo, 0), "fail", "deliveries", "dejabug serve"),
        (lambda gh, _: gh.faults.fail("GET", "/app$", times=None), "fail", "GitHub", "502"),
        (lambda _, repo: setattr(repo, "installation", None), "fail", "repository", "not installed"),
        (lambda _, repo: setattr(repo.installation, "suspended", True), "fail", "repository", "suspended"),
        (lambda _, repo: repo.installation.permissions.pop("contents"), "fail", "repository", "contents"),
        (lambda _, repo: setattr(repo, "archived", True), "fail", "repository", "archived"),
        (lambda _, repo: setattr(repo, "has_issues", False), "fail", "repository", "turned off"),
    ],
)
def test_faults_on_github(dejabug, github, repo, spoil, level, subject, words):
    spoil(github, repo)
    assert_finds(dejabug("doctor", "acme/engine"), level, subject, words)


def test_a_team_among_the_owners_needs_the_members_permission(dejabug, github, repo):
    repo.files[".github/dejabug.yml"], github.teams["acme/core"] = "owners: {bug: [acme/core, olga]}", {}
    assert_finds(dejabug("doctor", "acme/engine"), "warn", "config", "would not notify acme/core")
    github.permissions["members"] = repo.installation.permissions["members"] = "read"
    assert "members" not in dejabug("doctor", "acme/engine").stdout.lower()


@pytest.mark.parametrize(
    ("files", "level", "words"),
    [
        ({CONFIG_PATH: "mode: act\ntalks: quiet"}, "fail", "dejabug.yml:2: talks"),
        ({".github/dejabug.yaml": "talk: quiet"}, "fail", "Rename"),
        ({CONFIG_PATH: "mode: observe"}, "warn", "mode: act"),
        ({CONFIG_PATH: "related: acme/secret"}, "warn", "acme/secret"),
    ],
)
def test_faults_in_the_config(dejabug, github, repo, files, level, words):
    github.add_repo("acme/secret", private=True)
    repo.files = files
    assert_finds(dejabug("doctor", "acme/engine"), level, "config", words)


def test_a_config_is_checked_before_there_is_an_app(dejabug, github):
    github.add_repo(installation=None, files={CONFIG_PATH: "talk: loud"})
    done = dejabug("doctor", "acme/engine")
    assert_finds(done, "fail", "key", "dejabug setup")
    assert_finds(done, "fail", "config", "dejabug.yml:1: talk")
