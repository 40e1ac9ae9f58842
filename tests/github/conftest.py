import pytest

from bot.github.client import GitHub
from bot.github.repo import RemoteRepo
from bot.store.service.installations import Installation


@pytest.fixture
def repo(github):
    return github.add_repo(labels=["bug"])


@pytest.fixture
async def api(github):
    async with GitHub(github.url, str(github.app_id), github.private_key) as connected:
        yield connected


@pytest.fixture
def client(api, repo):
    return api.installation(repo.installation.id)


@pytest.fixture
async def remote(client, repo):
    return await RemoteRepo.find(client, repo.name, repo.id)


@pytest.fixture
def store(store, repo, remote):
    """With the repository in it."""
    store.installations.put(Installation(repo.installation.id), remote.seen_at)
    store.repositories.put(remote.facts, remote.seen_at, repo.installation.id)
    return store
