"""What can go wrong in a call to GitHub. No message holds a token or issue text."""

from datetime import UTC, datetime, timedelta


class GitHubError(Exception):
    def __init__(self, message: str, status_code: int = 0) -> None:
        super().__init__(message)
        self.status_code = status_code
        """0 where GitHub did not answer."""


class Unavailable(GitHubError):
    """A 5xx, a time-out or a broken connection. A write may still have taken effect."""


class RateLimited(GitHubError):
    """Nothing was done. Until `resume_at`, the same caller gets this again without a request."""

    def __init__(self, message: str, seconds: float, status_code: int = 0) -> None:
        super().__init__(message, status_code)
        self.seconds = seconds
        self.resume_at = datetime.now(UTC) + timedelta(seconds=seconds)


class Unauthorized(GitHubError):
    """The token, or the App's id and key, are not accepted."""


class Forbidden(GitHubError):
    """A missing permission, a locked issue or an archived repository."""


class Suspended(Forbidden):
    """The installation is suspended."""


class NotFound(GitHubError):
    """It does not exist, or is hidden from this caller."""


class Uninstalled(GitHubError):
    """The installation no longer exists. This says nothing of what was asked for."""


class Gone(GitHubError):
    """The issue was deleted, or the repository has turned issues off."""


class Moved(GitHubError):
    """A redirect. From a RemoteRepo, it means that the issue was transferred."""

    def __init__(self, message: str, status_code: int, location: str) -> None:
        super().__init__(message, status_code)
        self.location = location


class Invalid(GitHubError):
    """GitHub refused what was sent, and would again."""
