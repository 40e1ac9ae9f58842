"""Fixtures for every test, and the fence that keeps tests from the real GitHub and a developer's setup."""

import gc
import os
import socket
import uuid
from functools import cache
from subprocess import CompletedProcess
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from bot.history.embeddings import load_embedder
from bot.store import Store
from bot.store.database import parse_url
from tests.fake_github import FakeGitHub
from tests.isolation import sitecustomize
from tests.migrated import share_migration

_SETTINGS = ("GH_", "GITHUB_", "DEJABUG_", "DBOS")
_OTHER_SETTINGS = {"DATABASE_URL", "HOST", "PORT", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"}


def pytest_configure():
    share_migration()
    # The hub's client reads it once, when it is imported.
    os.environ["HF_HUB_OFFLINE"] = "1"
    # Importing makes a million objects that all stay, and by default they are searched for garbage often.
    gc.set_threshold(50_000)


def pytest_xdist_auto_num_workers():
    """Two more than the cores, since a service's tests mostly wait for DBOS's next poll."""
    return None if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else (os.cpu_count() or 1) + 2


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _isolated_session(tmp_path_factory):
    """No credentials, no `gh` login and no browser. GITHUB_API_URL is a port of ours that refuses."""
    home = tmp_path_factory.mktemp("isolated")
    gh = home / "gh"
    gh.write_text("#!/bin/sh\nexit 1\n")
    gh.chmod(0o755)
    with pytest.MonkeyPatch.context() as patch, socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        for name in list(os.environ):
            if name.upper().startswith(_SETTINGS) or name.upper() in _OTHER_SETTINGS:
                patch.delenv(name)
        patch.setenv("GITHUB_API_URL", f"http://127.0.0.1:{refusing.getsockname()[1]}")
        patch.setenv("GH_CONFIG_DIR", str(home))
        patch.setenv("DEJABUG_EMBEDDINGS", "off")
        patch.setenv("DEJABUG_CACHE_DIR", str(home / "cache"))
        patch.setenv("BROWSER", "true")
        patch.setenv("PATH", str(home), prepend=os.pathsep)
        patch.setenv("PYTHONPATH", str(sitecustomize.FOLDER), prepend=os.pathsep)
        patch.chdir(home)
        yield


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Each test has an empty cache, and an empty working folder for `.env` and the default database."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DEJABUG_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "caches" / uuid.uuid4().hex))


def pytest_generate_tests(metafunc):
    if "database_url" in metafunc.fixturenames:
        kinds = ["sqlite", "postgresql"] if os.environ.get("TEST_DATABASE_URL") else ["sqlite"]
        marked = [pytest.param(kind, marks=pytest.mark.database) for kind in kinds]
        metafunc.parametrize("database_url", marked, indirect=True)


@pytest.fixture
def database_url(request, tmp_path):
    """An empty SQLite database, and an empty PostgreSQL one when TEST_DATABASE_URL names a server."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.sqlite'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def postgres_url():
    """An empty PostgreSQL database. The test is skipped without TEST_DATABASE_URL."""
    if not os.environ.get("TEST_DATABASE_URL"):
        pytest.skip("TEST_DATABASE_URL is not set")
    server = parse_url(os.environ["TEST_DATABASE_URL"])
    name = f"dejabug_test_{uuid.uuid4().hex}"
    engine = sa.create_engine(server, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    yield server.set(drivername="postgresql", database=name).render_as_string(hide_password=False)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def store(database_url):
    opened = Store(database_url)
    yield opened
    opened.close()


@pytest.fixture
def github(monkeypatch):
    """The fake GitHub, with GITHUB_API_URL pointing at it."""
    with FakeGitHub() as fake:
        monkeypatch.setenv("GITHUB_API_URL", fake.url)
        yield fake


@pytest.fixture(scope="session")
def model_folder():
    """The real sentence model. The test is skipped without TEST_MODEL."""
    if not os.environ.get("TEST_MODEL"):
        pytest.skip("TEST_MODEL is not set")
    return os.environ["TEST_MODEL"]


@pytest.fixture(scope="session", params=["words", "meaning"])
def embedder(request):
    """None, and then the real sentence model."""
    if request.param == "words":
        return None
    model = load_embedder(request.getfixturevalue("model_folder"))
    return SimpleNamespace(version=model.version, embed=cache(model.embed))


@pytest.fixture
def dejabug(monkeypatch, capsys):
    """Runs a command in this process, and gives its `returncode`, `stdout` and `stderr`."""
    from bot.cli.main import main

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["dejabug", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return CompletedProcess(arguments, stopped.value.code, *capsys.readouterr())

    return run
