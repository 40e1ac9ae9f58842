"""Proving which releases hold a merged pull request."""

from asyncio import to_thread
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from bot.github.errors import Forbidden, Invalid, NotFound, Unavailable
from bot.github.repo import RemoteRepo
from bot.github.sync import MAX_RELEASES
from bot.history.records import Release, Shipment
from bot.history.store import Store
from bot.triage.versions import parse_version, release_for

# The first release after a merge nearly always holds it. The rest allow for patch releases of older branches.
_MAX_CANDIDATES = 8


async def prove_shipment(store: Store, repo: RemoteRepo, number: int, version: str | None = None) -> Shipment:
    """The first release that holds a stored pull request, and whether the release of `version` does.

    Answers are stored, so asking again costs no call. What GitHub cannot answer is left unproved.
    """
    pull = await to_thread(store.threads.get, repo.id, number)
    if pull is None or pull.merged_at is None:
        return Shipment()
    releases = await to_thread(store.releases.get, repo.id)
    known = await to_thread(store.releases.proofs, repo.id, number)
    candidates = _candidates(releases, pull.merged_at)
    reported = release_for(version, releases)
    commit = _MergeCommit(repo, number, dict(known))
    try:
        with suppress(Unavailable, Forbidden, NotFound):
            if reported and reported.published_at >= pull.merged_at:
                await commit.is_in(reported.tag)
            for tag in candidates:
                if await commit.is_in(tag):
                    break
    finally:
        # A release is the first only once every one before it is shown to lack the commit.
        undecided = next((tag for tag in candidates if commit.proofs.get(tag) is not False), None)
        first = undecided if undecided in commit.proofs else None
        if commit.proofs:
            await to_thread(store.releases.put_proofs, repo.id, number, commit.proofs, first)
    return Shipment(first, frozenset(tag for tag, holds in commit.proofs.items() if holds))


def _candidates(releases: Sequence[Release], merged_at: datetime) -> list[str]:
    """Oldest first. Not in order of holding it, because of release branches, so they cannot be bisected."""
    if len(releases) >= MAX_RELEASES and releases[0].published_at > merged_at:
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
            try:
                # Only the first page carries the diff, which can be megabytes.
                path = "/compare/{sha}...{tag}?per_page=1&page=2"
                status = (await self._repo.get(path, sha=self._sha, tag=tag))["status"]
            except (NotFound, Invalid):
                status = "no such tag, or no common ancestor"
            self.proofs[tag] = status in ("ahead", "identical")
        return self.proofs[tag]
