import pytest

from tests.review.fake_model import FakeModel


@pytest.fixture
def endpoint(monkeypatch):
    with FakeModel() as fake:
        for name, value in fake.environment().items():
            monkeypatch.setenv(name, value)
        yield fake
