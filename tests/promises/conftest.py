from tests.action.conftest import execute  # noqa: F401
from tests.service.fixtures import _shared_service, replica, service  # noqa: F401
