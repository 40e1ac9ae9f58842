import base64
import re
from pathlib import Path

import pytest
import yaml

from bot.files import InputError
from bot.settings import secret_manager as cloud_secret
from bot.settings.service import Settings, load_settings
from tests.fake_github.access import app_key
from tests.fake_github.exchange import Reply

ROOT = Path(__file__).parents[2]
SECRET = "projects/acme/secrets/dejabug-env/versions/latest"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("form", ["lines", "escaped", "file"])
def test_an_env_file_reads_the_same_however_it_was_saved(encoding, newline, form):
    key = app_key()[0]
    Path("app.pem").write_text(key, encoding, newline=newline)
    line = {
        "lines": f'GH_PRIVATE_KEY="{key}"',
        "escaped": "GH_PRIVATE_KEY=" + key.replace("\n", "\\n"),
        "file": "GH_PRIVATE_KEY_FILE=app.pem",
    }[form]
    Path(".env").write_text(
        f"GH_APP_ID=12\nexport gh_secret='pa${{ss}}'\n{line}\n", encoding, newline=newline
    )
    settings = load_settings()
    assert (settings.app_id(), settings.secret()) == ("12", "pa${ss}")
    assert settings.private_key().strip() == key.strip()
    assert "pa$" not in repr(settings)


def test_the_environment_wins_unless_it_is_blank(monkeypatch):
    Path(".env").write_text("PORT=1\nHOST=::1\n")
    monkeypatch.setenv("PORT", "2")
    monkeypatch.setenv("HOST", "")
    assert (load_settings().port, load_settings().host) == (2, "::1")


@pytest.mark.parametrize("name", ["PORT", "GITHUB_API_URL", "DEJABUG_CATCH_UP_CRON", "GH_PRIVATE_KEY"])
def test_a_bad_value_is_named_but_not_repeated(monkeypatch, name):
    monkeypatch.setenv(name, "hunter2")
    with pytest.raises(InputError, match=f"^{name}: ") as caught:
        load_settings().private_key()
    assert "hunter2" not in str(caught.value)


def test_the_env_file_can_come_from_secret_manager(github, monkeypatch):
    monkeypatch.setattr(cloud_secret, "TOKEN_URL", f"{github.url}/token")
    monkeypatch.setattr(cloud_secret, "API_URL", f"{github.url}/v1")
    monkeypatch.setenv(cloud_secret.VARIABLE, SECRET)
    github.faults.reply("GET", "^/token$", Reply(200, {"access_token": "pass"}), times=None)
    payload = {"data": base64.b64encode(b"GH_SECRET=from-the-cloud\n").decode()}
    github.faults.reply("GET", f"^/v1/{SECRET}:access$", Reply(200, {"payload": payload}))
    assert load_settings().secret() == "from-the-cloud"
    assert github.calls[0].headers["metadata-flavor"] == "Google"
    assert github.calls[1].headers["authorization"] == "Bearer pass"

    github.faults.fail("GET", ":access$", 403)
    with pytest.raises(InputError, match=r"403.*Secret Accessor"):
        load_settings()


@pytest.mark.parametrize("place", ["environment", "cloud"])
@pytest.mark.parametrize(
    ("address", "url", "secret"),
    [
        ("GITHUB_API_URL", "https://git.invalid/api/v3", "GH_PRIVATE_KEY"),
        ("GITHUB_API_URL", "https://git.invalid/api/v3", "GH_PRIVATE_KEY_FILE"),
        ("DEJABUG_REVIEW_URL", "https://model.invalid/v1", "DEJABUG_REVIEW_KEY"),
        ("DATABASE_URL", "postgresql://me@db.invalid/bot", "PGPASSWORD"),
    ],
)
def test_an_env_file_names_no_host_for_a_secret_from_elsewhere(monkeypatch, place, address, url, secret):
    monkeypatch.delenv("GITHUB_API_URL")
    if place == "cloud":
        monkeypatch.setenv(cloud_secret.VARIABLE, SECRET)
        monkeypatch.setattr(cloud_secret, "read_secret", lambda _: f"{secret}=mine")
    else:
        monkeypatch.setenv(secret, "mine")
    Path(".env").write_text(f"{address}={url}\nDEJABUG_REVIEW_MODEL=judge")
    with pytest.raises(InputError, match=f"it sets {address}, but {secret} comes from elsewhere"):
        load_settings()
    monkeypatch.setenv(address, url)
    assert getattr(load_settings(), address.lower()).startswith(url)


def test_a_files_key_stays_with_the_files_address(monkeypatch):
    Path(".env").write_text(
        "DEJABUG_REVIEW_URL=https://a.invalid\nDEJABUG_REVIEW_KEY=k\nDEJABUG_REVIEW_MODEL=m"
    )
    assert load_settings().dejabug_review_key.get_secret_value() == "k"
    monkeypatch.setenv("DEJABUG_REVIEW_URL", "https://b.invalid")
    assert load_settings().dejabug_review_key is None


def test_github_is_not_reached_unencrypted():
    with pytest.raises(ValueError, match="https://"):
        Settings(github_api_url="http://api.github.com")


def test_the_manual_and_the_deployment_files_name_real_settings():
    real = {name.upper() for name in Settings.model_fields} | {cloud_secret.VARIABLE}
    table = (ROOT / "docs/reference.md").read_text().partition("## Settings")[2].partition("## Routes")[0]
    assert set(re.findall(r"`([A-Z_]{4,})`", table)) == real
    app_engine = yaml.safe_load((ROOT / "app.yaml").read_text())
    assert app_engine["env_variables"].keys() == {cloud_secret.VARIABLE}
    compose = yaml.safe_load((ROOT / "compose.yaml").read_text())
    assert compose["services"]["dejabug"]["environment"].keys() <= real | {"PGPASSWORD"}


def test_the_image_is_built_with_a_pinned_uv():
    assert re.search(r"pip install .*\buv==[\d.]+$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
