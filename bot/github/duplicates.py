"""Which issue another was closed as a duplicate of. Only GitHub's GraphQL API tells."""

from asyncio import to_thread
from collections.abc import Sequence
from typing import Any

from bot.github.errors import GitHubError
from bot.github.repo import RemoteRepo
from bot.store import Store

_PER_QUERY = 100
_QUERY = "query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { %s } }"
_ISSUE = "i%d: issue(number: %d) { duplicateOf { number repository { nameWithOwner } } }"


async def fetch_originals(store: Store, repo: RemoteRepo, number: int | None = None) -> None:
    """Fill in `duplicate_of` for the stored duplicates that lack it, or for one.

    Where GraphQL does not answer, they are left for the next time.
    """
    numbers = await to_thread(store.threads.unexplained_duplicates, repo.id, number)
    for start in range(0, len(numbers), _PER_QUERY):
        if not (originals := await _ask(repo, numbers[start : start + _PER_QUERY])):
            return
        await to_thread(store.threads.put_originals, repo.id, originals)


async def _ask(repo: RemoteRepo, numbers: Sequence[int]) -> dict[int, int | None]:
    owner, _, name = repo.facts.name.partition("/")
    query = _QUERY % " ".join(_ISSUE % (number, number) for number in numbers)
    try:
        issues = (await repo.client.graphql(query, owner=owner, name=name)).get("repository") or {}
    except GitHubError:
        return {}
    return {n: _original_in(issues[f"i{n}"], repo.facts.name) for n in numbers if f"i{n}" in issues}


def _original_in(issue: dict[str, Any] | None, repo: str) -> int | None:
    """An original in another repository is left out, as its number means something else here."""
    original = (issue or {}).get("duplicateOf")
    is_here = original and original["repository"]["nameWithOwner"].lower() == repo.lower()
    return original["number"] if original and is_here else None
