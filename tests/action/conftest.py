import pytest

from tests.action.runner import Runner
from tests.fake_github import FakeGitHub
from tests.service.reports import tracker


@pytest.fixture(scope="session")
def shared_github():
    with FakeGitHub(check=False) as fake:
        yield fake


@pytest.fixture
def execute(dejabug, monkeypatch):
    def in_this_process(state, variables):
        with monkeypatch.context() as patch:
            for name, value in (
                {"DEJABUG_WRITE_SECONDS": "0", "DEJABUG_RETRY_SECONDS": "0.01"} | variables
            ).items():
                patch.setenv(name, value)
            return dejabug("action", "--state", state)

    return in_this_process


@pytest.fixture
def runner(shared_github, tmp_path, execute):
    """With no cache yet, on a repository whose issue 1 is the crash."""
    yield Runner(shared_github, tracker(shared_github), tmp_path, execute)
    shared_github.faults.clear()
    shared_github.page_size = 100
