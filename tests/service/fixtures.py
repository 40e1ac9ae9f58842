"""Running services for tests. A folder gets them by importing them in its conftest.py."""

import os
from contextlib import ExitStack, closing

import pytest

from tests.fake_github import FakeGitHub
from tests.service.harness import QUICK, Service, empty_database
from tests.service.reports import tracker

_SERVERS = {"sqlite": None}
if os.environ.get("TEST_DATABASE_URL"):
    _SERVERS["postgresql"] = os.environ["TEST_DATABASE_URL"]


@pytest.fixture(scope="session", params=[pytest.param(kind, marks=pytest.mark.database) for kind in _SERVERS])
def _shared_service(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("service")
    with (
        FakeGitHub() as github,
        empty_database(folder, _SERVERS[request.param]) as url,
        closing(Service(github, url, folder, **QUICK, DEJABUG_COMMANDS_PER_HOUR=1000)) as service,
    ):
        yield service.start()


@pytest.fixture
def service(_shared_service):
    """One process for the tests that need not stop it. Each keeps to installations of its own."""
    failed_before = _shared_service.jobs("failed")
    yield _shared_service
    _shared_service.github.faults.clear()
    _shared_service.settle()
    assert _shared_service.jobs("failed") == failed_before
    assert not _shared_service.github.problems


@pytest.fixture
def repo(service):
    """An imported tracker."""
    repo = tracker(service.github)
    service.tell("installation", "created", repo.installation)
    return repo


@pytest.fixture
def replica(github, tmp_path):
    """Makes a process of the test's own, not yet started."""
    with ExitStack() as stack:
        yield lambda url, **settings: stack.enter_context(
            closing(Service(github, url, tmp_path, **QUICK | settings))
        )
