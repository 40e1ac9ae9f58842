"""Reading a period's threads from GitHub. It goes by the repository's lists, so most issues cost nothing."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.apply.recovery import DELETION_MARK
from bot.apply.stamps import WORKFLOW_LOGIN
from bot.github.errors import Forbidden, Gone, Moved, NotFound, Unauthorized
from bot.github.paging import Progress, advance, fetch_page
from bot.github.people import commands_among
from bot.github.repo import ListName, RemoteRepo
from bot.github.sync import originals_of
from bot.history.digest import mentions_of
from bot.stats.comments import own_comments
from bot.tracker.records import Comment, Item
from bot.tracker.references import Claim
from bot.tracker.relations import Relations
from bot.tracker.rest import issue_number_of, item_from_rest
from bot.tracker.slash_commands import find_command
from bot.tracker.thread_facts import thread_facts

_EVENT_PAGES = 99
_SETTLING = (Claim.DUPLICATE_OF, Claim.FIXED_BY, Claim.MAYBE_FIXED_BY)


@dataclass(frozen=True, slots=True)
class LabelEvent:
    name: str
    is_added: bool
    actor: str


@dataclass(frozen=True, slots=True)
class Activity:
    since: datetime
    now: datetime
    issues: Sequence[Item]
    """Those opened in the period, and older ones where dejabug wrote or was objected to in it."""
    items: Mapping[int, Item]
    """Also the pull requests that changed, and whatever the issues were said to repeat or be fixed by."""
    relations: Relations
    logins: frozenset[str]
    """The workflows' login, and any other that dejabug commented under."""
    reactions: Mapping[int | None, Mapping[str, int]]
    """By comment id."""
    deleted: frozenset[int]
    """The issues that bear our mark of a comment that a person deleted."""
    label_events: Mapping[int, Sequence[LabelEvent]]
    """By issue, oldest first."""
    labels_since: datetime
    """Later than `since` where GitHub's list of events ends too soon."""


async def fetch_activity(remote: RemoteRepo, since: datetime, reserve: float = 0) -> Activity:
    """Raises GitHubError, which is RateLimited rather than use the last `reserve` of the quota."""
    return await _Reader(remote, since, reserve).read()


class _Reader:
    def __init__(self, remote: RemoteRepo, since: datetime, reserve: float) -> None:
        self._remote, self._since, self._reserve = remote, since, reserve
        self._reactions: dict[int | None, Mapping[str, int]] = {}

    async def read(self) -> Activity:
        listed = {data["number"]: data for data in await self._changed("items")}
        comments = defaultdict(list)
        for data in await self._changed("comments"):
            comments[issue_number_of(data)].append(data)
        items = {number: self._item(data, comments[number]) for number, data in listed.items()}
        issues = []
        for number in sorted(number for number, item in items.items() if self._is_counted(item)):
            if listed[number]["comments"] > len(comments[number]):
                with suppress(Gone, Moved, NotFound):
                    path = "/issues/{number}/comments"
                    whole = [data async for data in self._repo().each(path, number=number)]
                    items[number] = self._item(listed[number], whole)
            issues.append(items[number])
        issues = await self._with_originals(await self._with_permissions(issues))
        items |= {issue.number: issue for issue in issues}
        # GitHub's clock may be ahead of ours.
        now = max([datetime.now(UTC), *(each.updated_at or each.created_at for each in items.values())])
        now += timedelta(seconds=1)
        items |= await self._named_by(issues, items, now)
        relations = Relations(items, items.__getitem__, self._remote.facts.name)
        for item in items.values():
            relations.put(item, mentions_of(item, self._remote.facts.name))
        logins = frozenset({WORKFLOW_LOGIN, *(each.author for one in issues for each in own_comments(one))})
        deleted = [each.number for each in issues if await self._has_mark(listed[each.number], logins)]
        events, reached = await self._label_events() if issues else ({}, self._since)
        return Activity(
            self._since,
            now,
            issues,
            items,
            relations,
            logins,
            self._reactions,
            frozenset(deleted),
            events,
            reached,
        )

    def _repo(self) -> RemoteRepo:
        """For one more request."""
        self._remote.client.limits.check(self._reserve)
        return self._remote

    async def _changed(self, kind: ListName) -> list[dict[str, Any]]:
        progress = Progress(stage=kind, since={kind: self._since - timedelta(seconds=1)})
        found: dict[int, dict[str, Any]] = {}
        while True:
            page = await fetch_page(self._repo(), progress)
            found |= {data["id"]: data for data in page.data}
            if not advance(progress, page):
                return sorted(found.values(), key=lambda data: data["id"])

    def _item(self, data: dict[str, Any], comments: list[dict[str, Any]]) -> Item:
        self._reactions |= {each["id"]: each.get("reactions") or {} for each in comments}
        return item_from_rest(data | {"comments_data": comments}, datetime.now(UTC))

    def _is_counted(self, item: Item) -> bool:
        if item.is_pull:
            return False
        objections = (each for each in item.comments if find_command(each.body) in ("dismiss", "not"))
        written: list[Item | Comment] = [item, *own_comments(item), *objections]
        return any(each.created_at >= self._since for each in written)

    async def _with_permissions(self, issues: list[Item]) -> list[Item]:
        """A token without push access may not ask, and then the author's association stands in."""
        commands = (each for issue in issues for each in commands_among(issue.comments))
        allowed: dict[str, bool] = {}
        with suppress(Forbidden, Unauthorized):
            for login in sorted({each.author for each in commands if each.author and not each.is_bot}):
                allowed[login] = await self._repo().can_triage(login)
        return [
            replace(one, comments=tuple(replace(c, can_triage=allowed.get(c.author)) for c in one.comments))
            for one in issues
        ]

    async def _with_originals(self, issues: list[Item]) -> list[Item]:
        closed = [issue.number for issue in issues if issue.state_reason == "duplicate"]
        originals = await originals_of(self._remote, closed)
        return [replace(issue, duplicate_of=originals.get(issue.number)) for issue in issues]

    async def _named_by(self, issues: list[Item], held: Mapping[int, Item], now: datetime) -> dict[int, Item]:
        name, wanted, found = self._remote.facts.name, set[int](), {}
        for issue in issues:
            wanted |= thread_facts(issue, now, name).same
            if issue.closed_at:
                claims = (each for each in mentions_of(issue, name) if each.in_comment)
                wanted |= {each.target for each in claims if each.claim in _SETTLING}
                wanted |= {issue.duplicate_of or issue.number}
        for number in sorted(wanted - held.keys()):
            with suppress(Gone, Moved, NotFound):
                found[number] = self._item(await self._repo().get("/issues/{number}", number=number), [])
        return found

    async def _has_mark(self, data: dict[str, Any], logins: frozenset[str]) -> bool:
        if (data.get("reactions") or {}).get(DELETION_MARK):
            with suppress(Gone, Moved, NotFound):
                path = "/issues/{number}/reactions?content={content}"
                given = self._repo().each(path, number=data["number"], content=DELETION_MARK)
                return not logins.isdisjoint([(each["user"] or {}).get("login") async for each in given])
        return False

    async def _label_events(self) -> tuple[dict[int, list[LabelEvent]], datetime]:
        events: defaultdict[int, list[LabelEvent]] = defaultdict(list)
        reached = self._since
        async for page in self._repo().pages("/issues/events", _EVENT_PAGES):
            for event in page.data:
                reached = datetime.fromisoformat(event["created_at"])
                if reached < self._since:
                    return events, self._since
                if event["event"] in ("labeled", "unlabeled") and event["issue"]:
                    actor = (event["actor"] or {}).get("login", "")
                    made = LabelEvent(event["label"]["name"], event["event"] == "labeled", actor)
                    events[event["issue"]["number"]].insert(0, made)
            if not page.next:
                return events, self._since
            self._repo()
        return events, reached
