"""Which open issues a merged pull request has probably fixed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.backlog.findings import FixedIssue, FixRelease
from bot.backlog.open_issues import OpenIssue, is_rejected
from bot.backlog.repeats import SAME, shared_by
from bot.history.evidence import Reason
from bot.history.history import History
from bot.ranking.groups import Groups
from bot.report.markdown import own_words
from bot.tracker.moments import moment_of
from bot.tracker.records import Item, Repository
from bot.tracker.references import Claim
from bot.triage.versions import fix_status

MATCH = 0.8
"""The least score of a pull request that nobody has tied to the issue."""

_UNRELEASED_FOR = timedelta(days=14)
_PERSISTS = re.compile(
    r"\bstill\b|\bre-?open|\bnot (?:yet |been |fully )?(?:fixed|resolved|solved)|\bpersists", re.I
)
_ORDER = ("named", "twin", "match")


def find_fixed(
    issues: Sequence[OpenIssue], history: History, repository: Repository, as_of: datetime
) -> list[FixedIssue]:
    groups, fixed = Groups(history, moment_of(as_of)), []
    for issue in issues:
        claims = _claims(issue, history, groups, as_of)
        if found := next((each for each in claims if _stands(each, issue, history, repository, as_of)), None):
            fixed.append(replace(found, release=_release(found.fix, repository, as_of)))
    return sorted(fixed, key=lambda each: (_ORDER.index(each.basis), -each.issue.number))


def _claims(issue: OpenIssue, history: History, groups: Groups, as_of: datetime) -> Iterator[FixedIssue]:
    """The surest first. Every pull request here is merged and not reverted."""
    item, number, moment = issue.item, issue.item.number, moment_of(as_of)
    closing = {
        each.source for each in history.relations.made_of(number, moment) if each.claim is Claim.CLOSES
    }
    for pull in reversed(history.fixed_by(number, as_of)):
        said = "it says that it fixes this issue" if pull in closing else "a comment calls it the fix"
        yield FixedIssue(item, history[pull], "named", (Reason(said),))
    group = groups.of(number)
    for twin in group.issues:
        if group.fix is not None and twin != number and group.fix in groups.fixes_of(twin):
            yield FixedIssue(item, history[group.fix], "twin", (shared_by(number, twin, history),), twin)
    for link in issue.similar:
        if link.score >= SAME and link.state == "closed" and link.fixed_by:
            yield FixedIssue(item, history[link.fixed_by[-1]], "twin", link.why, link.number)
    for link in issue.fixes:
        fix = history.get(link.number)
        if fix and link.score >= MATCH and not history.relations.is_reverted(fix.number, moment):
            yield FixedIssue(item, fix, "twin" if link.fixes else "match", link.why, link.fixes)


def _stands(
    claim: FixedIssue, issue: OpenIssue, history: History, repository: Repository, as_of: datetime
) -> bool:
    item, fix = claim.issue, claim.fix
    merged_at = fix.merged_at or as_of
    status = fix_status(fix, issue.version, repository, as_of)
    comments = (each for each in item.comments if merged_at < each.created_at <= as_of and not each.is_bot)
    return not (
        (status and status.claim == "regression")
        or (claim.basis != "named" and item.created_at - merged_at > _UNRELEASED_FOR)
        or (claim.basis == "named" and item.state_reason == "reopened")
        or any(is_rejected(history, item.number, other, as_of) for other in (fix.number, claim.twin) if other)
        or any(_PERSISTS.search(own_words(each.body)) for each in comments)
    )


def _release(fix: Item, repository: Repository, as_of: datetime) -> FixRelease | None:
    if status := fix_status(fix, None, repository, as_of):
        return FixRelease(status.release, is_proved=True)
    merged_at = fix.merged_at or as_of
    later = (each for each in repository.releases if merged_at <= each.published_at <= as_of)
    first = min(
        (each for each in later if not each.prerelease), key=lambda each: each.published_at, default=None
    )
    return FixRelease(first.tag, is_proved=False) if first else None
