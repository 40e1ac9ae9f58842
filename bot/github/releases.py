"""A repository's releases: listing them, and proving which hold a merged pull request."""

from asyncio import to_thread
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from bot.github.errors import Forbidden, Invalid, NotFound, Unavailable
from bot.github.repo import RemoteRepo
from bot.store import Store
from bot.tracker.records import Release, ReleaseProof
from bot.triage.versions import parse_version, release_for

_MAX_RELEASES = 1000
# The first release after a merge nearly always holds it. The rest allow for patch releases of older branches.
_MAX_CANDIDATES = 8
_NO_ANSWER = (Unavailable, Forbidden, NotFound, Invalid)


async def refresh_releases(store: Store, repo: RemoteRepo, most: int | None = None) -> None:
    """The first that GitHub lists, up to a limit. It promises no order, so all of those are read.

    Where `most` or a failure cuts the list short, the stored ones stay. Nothing has to wait for releases.
    """
    seen_at, listed, has_more = datetime.now(UTC), [], True
    with suppress(*_NO_ANSWER):
        async for page in repo.pages("/releases"):
            listed += page.data
            has_more = page.next is not None
            if len(listed) >= (most or _MAX_RELEASES):
                break
    found = [_release(data) for data in listed if data["published_at"] and not data.get("draft")]
    if has_more and len(listed) < _MAX_RELEASES:
        if not listed:
            return
        if stored := await to_thread(store.releases.get, repo.id):
            found, has_more = [*stored, *found], await to_thread(store.releases.has_older, repo.id)
    distinct = list({release.tag: release for release in found}.values())
    await to_thread(store.releases.put, repo.id, distinct, seen_at, has_more)


def _release(data: dict[str, Any]) -> Release:
    return Release(
        data["tag_name"], datetime.fromisoformat(data["published_at"]), bool(data.get("prerelease"))
    )


async def find_release_proof(
    store: Store, repo: RemoteRepo, number: int, version: str | None = None
) -> ReleaseProof:
    """The first release that holds a stored pull request, and whether the release of `version` does.

    Answers are stored, so asking again costs no call. What GitHub cannot answer is left unproved.
    """
    pull = await to_thread(store.threads.get, repo.id, number)
    if pull is None or pull.merged_at is None:
        return ReleaseProof()
    releases = await to_thread(store.releases.get, repo.id)
    known = await to_thread(store.releases.proofs, repo.id, number)
    reported = release_for(version, releases)
    is_cut = len(releases) >= _MAX_RELEASES or await to_thread(store.releases.has_older, repo.id)
    commit, first = _MergeCommit(repo, number, known), None
    try:
        with suppress(*_NO_ANSWER):
            for tag in _candidates(releases, pull.merged_at, is_cut):
                if await commit.is_in(tag):
                    first = tag
                    break
        with suppress(*_NO_ANSWER):
            if reported and reported.published_at >= pull.merged_at:
                await commit.is_in(reported.tag)
    finally:
        if commit.proofs:
            await to_thread(store.releases.put_proofs, repo.id, number, commit.proofs, first)
    return ReleaseProof(first, frozenset(tag for tag, holds in commit.proofs.items() if holds))


def _candidates(releases: Sequence[Release], merged_at: datetime, is_cut: bool) -> list[str]:
    """Oldest first. Not in order of holding it, because of release branches, so they cannot be bisected."""
    if is_cut and releases and releases[0].published_at > merged_at:
        return []
    # A nightly or another component's tag is no release to send a user to, unless there is no other kind.
    versions = [release for release in releases if parse_version(release.tag)] or releases
    stable = [release for release in versions if not release.prerelease] or versions
    return [release.tag for release in stable if release.published_at >= merged_at][:_MAX_CANDIDATES]


class _MergeCommit:
    def __init__(self, repo: RemoteRepo, number: int, proofs: dict[str, bool]) -> None:
        self._repo = repo
        self._number = number
        self._sha: str | None = None
        self.proofs = proofs

    async def is_in(self, tag: str) -> bool:
        if tag not in self.proofs:
            self._sha = self._sha or (await self._repo.get("/pulls/{n}", n=self._number)).get(
                "merge_commit_sha"
            )
            if not self._sha:
                raise NotFound(f"#{self._number} has no merge commit")
            # Only the first page carries the diff, which can be megabytes.
            compared = await self._repo.get(
                "/compare/{sha}...{tag}?per_page=1&page=2", sha=self._sha, tag=tag
            )
            self.proofs[tag] = compared["status"] in ("ahead", "identical")
        return self.proofs[tag]
