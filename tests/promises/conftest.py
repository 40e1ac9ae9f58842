from tests.service.fixtures import replica  # noqa: F401
