import asyncio
from contextlib import closing

import pytest

from bot.github.client import GitHub
from bot.store import Store
from tests.apply.driver import Driver, World
from tests.fake_github import FakeGitHub


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    """Shared by all tests, each of which keeps to repositories of its own."""
    url = f"sqlite:///{tmp_path_factory.mktemp('apply') / 'store.sqlite'}"
    with (
        FakeGitHub(check=False) as fake,
        closing(Store(url)) as store,
        closing(asyncio.new_event_loop()) as loop,
    ):
        client = GitHub(fake.url, str(fake.app_id), fake.private_key)
        yield World(fake, store, client, loop)
        loop.run_until_complete(client.close())
        loop.run_until_complete(loop.shutdown_default_executor())


@pytest.fixture
def app(world):
    yield Driver(world, in_workflow=False)
    world.fake.faults.clear()


@pytest.fixture
def workflow(world):
    """It loses its ledger before every event."""
    yield Driver(world, in_workflow=True)
    world.fake.faults.clear()


@pytest.fixture
def restored_app(world):
    """An App whose database is new before every event."""
    yield Driver(world, in_workflow=False, forgets=True)
    world.fake.faults.clear()


@pytest.fixture(params=["app", "workflow"])
def bot(request):
    return request.getfixturevalue(request.param)
