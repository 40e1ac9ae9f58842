from tests.action.conftest import execute, runner, shared_github  # noqa: F401
from tests.service.fixtures import _shared_service, service  # noqa: F401
