"""Comparing the reporter's version with a repository's releases."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from packaging.version import InvalidVersion, Version

from bot.report.model import Environment
from bot.report.packs.projects import project_of
from bot.tracker.records import Item, Release, ReleaseProof, Repository

SEVERAL_RELEASES = 3
# A project that tags every build is always several releases ahead, so there age decides.
SEVERAL_BUILDS = timedelta(days=30)

_BUILD_NUMBER = re.compile(r"b?(\d+)")


@dataclass(frozen=True, slots=True)
class FixStatus:
    """What can be proved about where a merged fix is."""

    claim: Literal["released", "unreleased", "regression"]
    release: str | None = None


@dataclass(frozen=True, slots=True)
class FixRelease:
    tag: str | None
    """None if nothing has been released since the merge."""
    is_proved: bool
    """Otherwise it is only the first release after the merge, which may come from another branch."""


def parse_version(text: str | None) -> Version | None:
    """None for what cannot be ordered: a commit, or a tag of another component such as `router-v0.2`."""
    text = (text or "").strip()
    build = _BUILD_NUMBER.fullmatch(text)
    try:
        version = Version(build[1] if build else text)
    except InvalidVersion:
        return None
    # A checkout without tags builds as 0.1.devN or 0.0.0, whatever its age.
    return (
        None if not any(version.release) or (version.is_devrelease and version.release == (0, 1)) else version
    )


def same_project(project: str | None, repo: str | None) -> bool:
    """Whether a package such as `deep-ep` is the one that a repository such as `x/DeepEP` builds."""
    own = project_of(repo)
    return own is not None and own.name == project


def own_version(environment: Environment, repository: Repository) -> str | None:
    """The reporter's version, if it is of this repository's package and not of an engine beside it."""
    return environment.version if same_project(environment.project, repository.name) else None


def release_for(version: str | None, releases: Iterable[Release]) -> Release | None:
    """The release that is exactly `version`. A local suffix such as `+cu124` names a build of it."""
    wanted = parse_version((version or "").partition("+")[0])
    return next((release for release in releases if wanted and parse_version(release.tag) == wanted), None)


def latest_if_far_behind(version: str | None, repository: Repository, as_of: datetime) -> Release | None:
    reported = parse_version(version)
    if reported is None:
        return None
    newer = {
        parsed: release
        for release in repository.releases
        if release.published_at <= as_of
        and not release.prerelease
        and (parsed := parse_version(release.tag))
        and not parsed.is_prerelease
        and (len(parsed.release) == 1) == (len(reported.release) == 1)
        and parsed.release > reported.release
    }
    # Post-releases of one version count once.
    if len({parsed.release for parsed in newer}) < SEVERAL_RELEASES:
        return None
    latest = newer[max(newer)]
    if len(reported.release) == 1 and latest.published_at - newer[min(newer)].published_at < SEVERAL_BUILDS:
        return None
    return latest


def fix_status(
    pull: Item, version: str | None, repository: Repository, as_of: datetime, said: Iterable[str] = ()
) -> FixStatus | None:
    """None where nothing is proved: a cherry-pick has another SHA, so absence is never proof.

    `said` are the versions that maintainers say the fix is in. The lower ones may be backports.
    """
    running, named = parse_version(version), list(filter(None, map(parse_version, said)))
    if pull.merged_at and running and named and running >= max(named):
        return FixStatus("regression", version)
    releases = [release for release in repository.releases if release.published_at <= as_of]
    if pull.merged_at is None or not releases:
        return None
    proof = repository.release_proofs.get(pull.number, ReleaseProof())
    reported = release_for(version, releases)
    if reported and reported.tag in {proof.first_release, *proof.held_by}:
        return FixStatus("regression", reported.tag)
    if any(release.tag == proof.first_release for release in releases):
        return FixStatus("released", proof.first_release)
    if all(release.published_at < pull.merged_at for release in releases):
        return FixStatus("unreleased")
    return None


def release_of(fix: Item, repository: Repository, as_of: datetime) -> FixRelease | None:
    if status := fix_status(fix, None, repository, as_of):
        return FixRelease(status.release, is_proved=True)
    merged_at = fix.merged_at or as_of
    later = (each for each in repository.releases if merged_at <= each.published_at <= as_of)
    first = min(
        (each for each in later if not each.prerelease), key=lambda each: each.published_at, default=None
    )
    return FixRelease(first.tag, is_proved=False) if first else None
