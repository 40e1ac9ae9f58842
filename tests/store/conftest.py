import pytest

from bot.store.service.installations import Installation
from bot.store.tracker.repositories import RepoFacts
from tests.store.samples import REPO, at


@pytest.fixture
def store(store):
    """With one installation and its repository."""
    store.installations.put(Installation(1, "acme"), at(0))
    store.repositories.put(RepoFacts(REPO, "acme/engine"), at(0), 1)
    return store
