"""One repository on GitHub: finding it, and reading from it."""

import base64
import math
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal, Self

from bot.files import InputError, decode, too_large
from bot.github.client import Client
from bot.github.errors import Forbidden, Moved, NotFound, Unavailable
from bot.github.transport import Page
from bot.store.tracker.labels import Label
from bot.store.tracker.repositories import RepoFacts
from bot.tracker.records import Item
from bot.tracker.rest import item_from_rest
from bot.triage.config import CONFIG_PATH, MAX_CONFIG

ListName = Literal["items", "comments"]

NEWEST_FIRST = {
    "items": "/issues?state=all&sort=updated&direction=desc{&since}",
    "comments": "/issues/comments?sort=updated&direction=desc{&since}",
}
# GitHub answers 502 for a page that takes it too long to build. A smaller one may get through.
PAGE_SIZES = (100, 25, 5)

_QUERY = "query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { %s } }"
_FORMS, _MOST_FORMS = ".github/ISSUE_TEMPLATE", 12
_FORM_NAME = re.compile(r"(?!config\.)[\w .-]+\.(?:md|ya?ml)")


@dataclass(frozen=True, slots=True)
class Thread:
    item: Item
    """As written: with secrets, and with dejabug's own comments."""
    comments: list[dict[str, Any]]
    """As GitHub gave them."""
    seen_at: datetime
    data: Mapping[str, Any] = field(default_factory=dict)
    """The item as GitHub gave it."""


def facts_of(data: dict[str, Any], web_url: str) -> RepoFacts:
    # An enterprise's "internal" repositories are private too. Where GitHub does not say, assume so.
    return RepoFacts(
        data["id"], data["full_name"], data.get("private", True), bool(data.get("archived")), web_url
    )


async def installed_repos(client: Client) -> list[RepoFacts]:
    """Those that an installation's client was given."""
    listed = client.each("/installation/repositories?per_page=100", "repositories")
    return [facts_of(data, client.web_url) async for data in listed]


class RemoteRepo:
    """Paths are relative to the repository: `get("/issues/{number}", number=7)`."""

    def __init__(self, client: Client, facts: RepoFacts, seen_at: datetime) -> None:
        self.client = client
        self.facts = facts
        self.seen_at = seen_at
        self.hides_permissions = False
        """GitHub has refused to tell this caller what others may do."""

    @classmethod
    async def find(cls, client: Client, name: str, repo_id: int | None = None) -> Self:
        """The repository that is or was called `name`. Raises NotFound.

        An installation gives `repo_id` too, since another repository can take over an old name.
        """
        seen_at = datetime.now(UTC)
        try:
            facts = await _facts_by_name(client, name)
            if repo_id in (None, facts.id):
                return cls(client, facts, seen_at)
        except NotFound:
            if repo_id is None:
                raise
        for facts in await installed_repos(client):
            if facts.id == repo_id:
                return cls(client, facts, seen_at)
        raise NotFound(f"{name} is deleted, or no longer in this installation", 404)

    @classmethod
    async def find_public(cls, client: Client, name: str) -> Self | None:
        """None unless GitHub says now that it is public: what we stored may since have been made private."""
        try:
            remote = await cls.find(client, name)
        except (Forbidden, NotFound):
            return None
        return None if remote.facts.private else remote

    @property
    def id(self) -> int:
        return self.facts.id

    async def request(self, method: str, path: str, data: Any = None, /, **values: Any) -> Page:
        """As `Client.request`. A rename is followed, and a transferred issue raises Moved."""
        name = self.facts.name
        try:
            return await self.client.request(method, f"/repos/{name}{path}", data, **values)
        except Moved:
            seen_at, facts = datetime.now(UTC), await _facts_by_name(self.client, name)
            if facts.id != self.id or facts.name == name:
                raise
        self.facts, self.seen_at = facts, seen_at
        return await self.client.request(method, f"/repos/{facts.name}{path}", data, **values)

    async def graphql(self, fields: str) -> dict[str, Any]:
        """Those of these fields of the repository that GitHub gives."""
        owner, _, name = self.facts.name.partition("/")
        return (await self.client.graphql(_QUERY % fields, owner=owner, name=name)).get("repository") or {}

    async def refresh(self) -> None:
        seen_at = datetime.now(UTC)
        self.facts, self.seen_at = facts_of(await self.get(""), self.facts.web_url), seen_at

    async def get(self, path: str, /, **values: Any) -> Any:
        return (await self.request("GET", path, **values)).data

    async def each(self, path: str, /, most: float = math.inf, **values: Any) -> AsyncIterator[Any]:
        """The entries of a list, up to the page that brings them to `most`."""
        async for page in self.pages(path, **values):
            for entry in page.data:
                yield entry
            if (most := most - len(page.data)) <= 0:
                return

    async def pages(self, path: str, /, most: float = math.inf, **values: Any) -> AsyncIterator[Page]:
        """Up to `most` pages of a list. From one that fails, it goes on in smaller ones."""
        seen: set[int] = set()
        path += "{&per_page,page}" if "?" in path else "{?per_page,page}"
        for size in PAGE_SIZES:
            start = len(seen) // size + 1 if seen else None
            try:
                first = await self.request("GET", path, per_page=size, page=start, **values)
                async for page in self.client.pages_from(first, most):
                    yield replace(page, data=[entry for entry in page.data if entry["id"] not in seen])
                    seen.update(entry["id"] for entry in page.data)
                    most -= 1
                return
            except Unavailable:
                if size == PAGE_SIZES[-1]:
                    raise

    async def thread(self, number: int) -> Thread:
        """An issue or pull request with its comments. Raises NotFound, Gone or Moved."""
        seen_at = datetime.now(UTC)
        data = await self.get("/issues/{number}", number=number)
        # Listed even where the count says 0: it can lag, and missing our own comment would double it.
        comments = [comment async for comment in self.each("/issues/{number}/comments", number=number)]
        return Thread(item_from_rest(data | {"comments_data": comments}, seen_at), comments, seen_at, data)

    async def labels(self) -> list[Label]:
        listed = self.each("/labels")
        return [Label(data["id"], data["name"], bool(data.get("archived_at"))) async for data in listed]

    async def config_text(self, path: str = CONFIG_PATH) -> str | None:
        """From the default branch, or None if there is no such file. Raises InputError."""
        try:
            file = await self.get("/contents/{+file}", file=path)
        except NotFound:
            return None
        if not isinstance(file, dict) or file.get("type", "file") != "file":
            raise InputError(path, "not a file")
        if file.get("size", 0) > MAX_CONFIG:
            raise too_large(path, MAX_CONFIG)
        return decode(base64.b64decode(file["content"]))

    async def form_files(self) -> dict[str, str]:
        """The text of its issue forms and templates, by name. One that cannot be read is left out."""
        files = {}
        with suppress(NotFound, Forbidden):
            listed = await self.get("/contents/{+file}", file=_FORMS)
            names = [each["name"] for each in listed] if isinstance(listed, list) else []
            for name in [each for each in names if _FORM_NAME.fullmatch(each)][:_MOST_FORMS]:
                with suppress(InputError):
                    files[name] = await self.config_text(f"{_FORMS}/{name}") or ""
        return files

    async def can_mention(self, owner: str) -> bool:
        """Whether our mention of a login or `org/team` notifies. A team must be one that we can see."""
        org, _, slug = owner.partition("/")
        if not slug:
            return True
        try:
            team = await self.client.get("/orgs/{org}/teams/{slug}", org=org, slug=slug)
        except (Forbidden, NotFound):
            return False
        return bool(
            team.get("privacy") != "secret" and team.get("notification_setting") != "notifications_disabled"
        )

    async def can_triage(self, login: str) -> bool:
        """Whether they have the triage role or more. `author_association` cannot tell: it hides members."""
        try:
            access = await self.get("/collaborators/{login}/permission", login=login)
        except NotFound:
            return False
        # `permission` reports triage as read, and a custom role has a name of its own.
        by_custom_role = ((access.get("user") or {}).get("permissions") or {}).get("triage", False)
        return (
            access["permission"] in ("write", "admin")
            or access.get("role_name") == "triage"
            or by_custom_role
        )


async def _facts_by_name(client: Client, name: str) -> RepoFacts:
    try:
        data = await client.get("/repos/{+name}", name=name)
    except Moved as moved:
        data = await client.get(moved.location)
    return facts_of(data, client.web_url)
