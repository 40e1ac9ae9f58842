"""The writes that bring an issue to what a Verdict wants. dejabug makes no others."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from bot.github.errors import Forbidden, Invalid, NotFound

if TYPE_CHECKING:  # So that bot/apply can be imported without an HTTP client.
    from bot.github.repo import RemoteRepo

_DELETIONS = """issue(number: %d) {
  timelineItems(last: 100, itemTypes: [COMMENT_DELETED_EVENT]) { nodes { ... on CommentDeletedEvent {
    actor { __typename login } deletedCommentAuthor { __typename login }
} } } }"""


@dataclass(frozen=True, slots=True)
class LabelHistory:
    """Who last touched each label of an issue. Names are case-folded."""

    ours: frozenset[str]
    theirs: frozenset[str]
    declined: frozenset[str]
    """Taken off by someone else."""

    @classmethod
    def of(cls, events: Iterable[dict[str, Any]], own_login: str) -> Self:
        last = {
            event["label"]["name"].casefold(): (
                event["event"],
                (event["actor"] or {}).get("login") == own_login,
            )
            for event in sorted(events, key=lambda event: (event["created_at"], event["id"]))
            if event["event"] in ("labeled", "unlabeled")
        }

        def where(action: str, by_us: bool) -> frozenset[str]:
            return frozenset(name for name, touch in last.items() if touch == (action, by_us))

        return cls(where("labeled", True), where("labeled", False), where("unlabeled", False))


@dataclass(frozen=True, slots=True)
class IssueEvents:
    labels: LabelHistory
    deleted_comments: int
    """How many comments under our login others have deleted. Where GitHub hides whose, all count."""

    @classmethod
    async def fetch(cls, repo: "RemoteRepo", number: int, own_login: str) -> Self:
        events = [event async for event in repo.each("/issues/{number}/events", number=number)]
        # GitHub lists this event, but does not document it.
        deleters = [
            (each["actor"] or {}).get("login") for each in events if each["event"] == "comment_deleted"
        ]
        deleted = sum(login != own_login for login in deleters)
        if deleted and (deletions := await _deletions(repo, number)):
            deleted = sum(author == own_login != deleter for author, deleter in deletions)
        return cls(LabelHistory.of(events, own_login), deleted)


async def _deletions(repo: "RemoteRepo", number: int) -> list[tuple[str, str]]:
    """The author and the deleter of each deleted comment. Only GraphQL tells, so none without it."""
    try:
        issue = (await repo.graphql(_DELETIONS % number)).get("issue")
    except (Forbidden, NotFound):
        return []
    nodes = filter(None, issue["timelineItems"]["nodes"] if issue else ())
    return [(_login(each["deletedCommentAuthor"]), _login(each["actor"])) for each in nodes]


def _login(actor: dict[str, str] | None) -> str:
    """As the REST API spells it. Empty for an account that is gone."""
    if actor and actor["__typename"] == "Bot":
        return f"{actor['login'].removesuffix('[bot]')}[bot]"
    return actor["login"] if actor else ""


def without(names: Iterable[str], others: Iterable[str]) -> list[str]:
    """GitHub ignores letter case in the names of labels."""
    folded = {name.casefold() for name in others}
    return [name for name in names if name.casefold() not in folded]


class IssueWriter:
    """`take_turn` is awaited before each write. Only `post` is unsafe to repeat."""

    def __init__(self, repo: "RemoteRepo", number: int, take_turn: Callable[[], Awaitable[None]]) -> None:
        self._repo = repo
        self._issue = f"/issues/{number}"
        self._take_turn = take_turn

    async def post(self, body: str, just_before: Callable[[], Awaitable[None]]) -> int:
        """The new comment's id. If this raises Unavailable, the comment may exist nonetheless."""
        await self._take_turn()
        await just_before()
        return int((await self._repo.request("POST", f"{self._issue}/comments", {"body": body})).data["id"])

    async def edit(self, comment_id: int, body: str) -> None:
        await self._write("PATCH", f"/issues/comments/{comment_id}", {"body": body})

    async def delete(self, comment_id: int) -> None:
        with suppress(NotFound):
            await self._write("DELETE", f"/issues/comments/{comment_id}")

    async def react(self, comment_id: int | None, content: str) -> None:
        """To a comment, or to the issue itself."""
        subject = f"/issues/comments/{comment_id}" if comment_id else self._issue
        with suppress(NotFound):
            await self._write("POST", f"{subject}/reactions", {"content": content})

    async def create_label(self, name: str) -> None:
        with suppress(Invalid):  # It exists already.
            await self._write("POST", "/labels", {"name": name})

    async def add_labels(self, names: Collection[str]) -> None:
        """Never the whole set at once, which would undo what a person did meanwhile."""
        if names:
            await self._write("POST", f"{self._issue}/labels", {"labels": list(names)})

    async def remove_label(self, name: str) -> None:
        with suppress(NotFound):
            await self._write("DELETE", self._issue + "/labels/{name}", name=name)

    async def _write(self, method: str, path: str, data: Any = None, **values: str) -> None:
        await self._take_turn()
        await self._repo.request(method, path, data, **values)
