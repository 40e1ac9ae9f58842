from tests.service.fixtures import _shared_service, replica, repo, service  # noqa: F401
