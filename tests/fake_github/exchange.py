"""One request and its reply, as routes and faults see them."""

from dataclasses import dataclass, field
from typing import Any

from yarl import URL

from tests.fake_github.model import BOT, Installation, Repo


@dataclass
class Reply(Exception):
    """A route returns one, or raises it to refuse."""

    status: int
    data: Any = None
    headers: dict[str, str] = field(default_factory=dict)


def refusal(status, message, headers=None):
    return Reply(status, {"message": message, "documentation_url": "/rest"}, headers or {})


def not_found():
    return refusal(404, "Not Found")


@dataclass(eq=False)
class Call:
    method: str
    path: str
    """Decoded, without the query, and with /repos/OWNER/NAME where the request gave an id."""
    url: URL
    headers: dict[str, str] = field(repr=False)
    data: Any = field(repr=False)
    at: float
    """By time.monotonic."""
    status: int | None = None
    """None while it is unanswered, and if the connection was dropped."""
    installation: Installation | None = field(default=None, repr=False)
    login: str | None = None
    """For a personal token."""
    repo: Repo | None = field(default=None, repr=False)

    @property
    def query(self):
        return self.url.query

    @property
    def actor(self):
        return self.login or BOT


def page_of(github, call, values, shape):
    """By offset, so that a list which changes between two requests shifts as it does on GitHub."""
    size = min(int(call.query.get("per_page", 30)), github.page_size)
    page = int(call.query.get("page", 1))
    if page > github.max_pages:
        raise refusal(422, "Pagination with the page parameter is not supported for large datasets")
    headers = {}
    if page * size < len(values):
        path = (
            call.path.replace(f"/repos/{call.repo.name}", f"/repositories/{call.repo.id}")
            if call.repo
            else call.path
        )
        following = URL(github.url + path).with_query(call.query).update_query(page=page + 1)
        headers["link"] = f'<{following}>; rel="next", <{following.update_query(page=1)}>; rel="first"'
    return Reply(200, [shape(value) for value in values[(page - 1) * size : page * size]], headers)
