"""Which open issues a merged pull request has probably fixed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.answers.fix_versions import versions_with
from bot.backlog.findings import FixedIssue
from bot.backlog.open_issues import OpenIssue, is_rejected
from bot.backlog.remarks import last_comment, last_tie
from bot.backlog.repeats import RELATED, may_be_same, twins_in
from bot.history.evidence import Reason
from bot.history.history import History
from bot.ranking.groups import Groups
from bot.report.text.markdown import own_words
from bot.report.text.references import references_in
from bot.tracker.moments import moment_of
from bot.tracker.records import Item, Repository
from bot.tracker.references import Claim
from bot.tracker.unreadable import or_by_title
from bot.triage.versions import fix_status, release_of

MATCH = 0.8
"""The least score of a pull request, or of a fixed issue, that nobody has tied to the issue."""
NAMING = 0.4
"""The least score of a pull request that gives the issue as its reason, with no word such as "fixes"."""

# An issue that more merged pull requests than this name is a plan, and no one of them completes it.
_MAX_NAMING = 2
_UNRELEASED_FOR = timedelta(days=14)
_ORDER = ("named", "twin", "match")

_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|\n")
_PARTLY = re.compile(
    r"\b(?:part(?:s|ly|ial\w*)?|towards?|step|phases?|first|initial|some of|one of|start\w*|work ?around)\b"
)
_IN_PASSING = re.compile(
    r"\b(?:refs?|refer\w*|rel|rel\w*ted|relates|relevant|see|cc|follow\w*|context|discuss\w*|similar|required)\b"
)
_PERSISTS = re.compile(
    r"\bstill\b|\bre-?open|\bnot (?:yet |been |fully )?(?:fixed|resolved|solved)|\bpersists"
    r"|(?:n['’]t|\bnot) (?:help|work|fix)"
)
_MEETS_IT = re.compile(r"\b(?:same|similar) (?:here|issue|problem|error|bug)|\bme too\b|^\+1")
_CALLS_IT_DONE = re.compile(
    r"\b(?:fixed|(?:re)?solved|done|supported|merged|released|clos(?:e|ing)|latest|try)\b"
)
_TIME_TO_UPDATE = timedelta(days=7)
_REACH = 120


def find_fixed(
    issues: Sequence[OpenIssue], history: History, repository: Repository, as_of: datetime
) -> list[FixedIssue]:
    groups = Groups(history, moment_of(as_of))
    issues = [each for each in issues if not _is_plan(each.item.number, history, as_of)]

    def first_valid(issue: OpenIssue, claims: Iterator[FixedIssue]) -> FixedIssue | None:
        return next((each for each in claims if _is_valid(each, issue, history, repository, as_of)), None)

    named = {each.item.number: first_valid(each, _named(each, history, as_of)) for each in issues}
    found = (
        named[each.item.number] or first_valid(each, _alike(each, history, groups, named, as_of))
        for each in issues
    )
    fixed = (_with_evidence(each, history, repository, as_of) for each in found if each)
    return sorted(fixed, key=lambda each: (_ORDER.index(each.basis), -each.issue.number))


def _with_evidence(
    claim: FixedIssue, history: History, repository: Repository, as_of: datetime
) -> FixedIssue:
    item, fix = claim.issue, claim.fix
    return replace(
        claim,
        release=release_of(fix, repository, as_of),
        said=last_tie(history, item, history[claim.twin] if claim.twin else fix, as_of),
        last_comment=last_comment(history, item, fix.merged_at or as_of, as_of),
    )


def _is_plan(number: int, history: History, as_of: datetime) -> bool:
    column, slot = history.corpus.column, history.corpus.slots[number]
    if column("is_roadmap")[slot] and not column("has_cause")[slot]:
        return True
    mentions = history.relations.made_of(number, moment_of(as_of))
    naming = {each.source for each in mentions if not each.in_comment and each.claim is not Claim.CLOSES}
    return sum(history.outline(each).is_merged(as_of) for each in naming) > _MAX_NAMING


def _named(issue: OpenIssue, history: History, as_of: datetime) -> Iterator[FixedIssue]:
    item, mentions = issue.item, history.relations.made_of(issue.item.number, moment_of(as_of))
    closing = {each.source for each in mentions if each.claim is Claim.CLOSES}
    for pull in reversed(history.fixed_by(item.number, as_of)):
        said = "it says that it fixes this issue" if pull in closing else "a comment calls it the fix"
        yield FixedIssue(item, history[pull], "named", (Reason(said),))
    naming = {each.source for each in mentions if each.claim is Claim.NAMES and not each.in_comment}
    for link in issue.fixes:
        if (
            link.number in naming
            and link.score >= NAMING
            and not is_in_passing(history[link.number], item.number)
        ):
            yield FixedIssue(item, history[link.number], "named", (Reason("it names this issue"), *link.why))


def _alike(
    issue: OpenIssue,
    history: History,
    groups: Groups,
    named: Mapping[int, FixedIssue | None],
    as_of: datetime,
) -> Iterator[FixedIssue]:
    """The surest first. `named` has the fix, if any, that names each open issue."""
    item, number = issue.item, issue.item.number
    group = groups.of(number)
    likely = {link.number for link in (*issue.similar, *issue.fixes) if link.score >= RELATED}
    sent_to = history.relations.original_of(number, moment_of(as_of))
    for twin, shared in twins_in(group, issue, history):
        if twin in named:
            fix = claim.fix if (claim := named[twin]) else None
        else:
            fix = history[group.fix] if group.fix and group.fix in groups.fixes_of(twin) else None
        # A later twin has no score, and a duplicate may be only one case of the issue, so the fix must fit.
        if fix and (twin in (sent_to, *issue.cited, *likely) or fix.number in likely):
            yield FixedIssue(item, fix, "twin", (shared,), twin)
    for link in issue.similar:
        if (
            link.score >= MATCH
            and link.state == "closed"
            and link.fixed_by
            and may_be_same(number, link, history)
        ):
            yield FixedIssue(item, history[link.fixed_by[-1]], "twin", link.why, link.number)
    for link in issue.fixes:
        if link.score >= MATCH and (fix := history.get(link.number)):
            # The ranking words the twin as its first reason, and here the twin has a field of its own.
            why = (link.why[1:] or link.why) if link.fixes else link.why
            yield FixedIssue(item, fix, "twin" if link.fixes else "match", why, link.fixes)


def _is_valid(
    claim: FixedIssue, issue: OpenIssue, history: History, repository: Repository, as_of: datetime
) -> bool:
    item, fix = claim.issue, claim.fix
    status = fix_status(fix, issue.version, repository, as_of, versions_with(fix, history, as_of))
    return not (
        history.relations.is_reverted(fix.number, moment_of(as_of))
        or is_partial(fix, item.number)
        or (claim.twin and is_in_passing(fix, claim.twin))
        or or_by_title(lambda each: _persists(each, fix, as_of), item)
        or (status and status.claim == "regression")
        or (claim.basis == "named" and item.state_reason == "reopened")
        or _came_back(claim, history)
        or any(is_rejected(history, item.number, other, as_of) for other in (fix.number, claim.twin) if other)
    )


def _came_back(claim: FixedIssue, history: History) -> bool:
    """A report long after the merge is likely of code with the fix, unless its twin ran that version."""
    versions, slots = history.corpus.column("version"), history.corpus.slots
    if claim.twin and 0 != versions[slots[claim.issue.number]] == versions[slots[claim.twin]]:
        return False
    return claim.fix.merged_at is not None and claim.issue.created_at - claim.fix.merged_at > _UNRELEASED_FOR


def is_partial(pull: Item, number: int) -> bool:
    """It says that it does only some of what the issue asks."""
    return any(_PARTLY.search(words) for words in _words_before(pull, number))


def is_in_passing(pull: Item, number: int) -> bool:
    """It names the issue, but only as further reading or in a bare list."""
    sentences = _words_before(pull, number)
    return bool(sentences) and all(
        _IN_PASSING.search(each) or each.strip() in ("-", "*") for each in sentences
    )


def _persists(issue: Item, pull: Item, as_of: datetime) -> bool:
    """Someone says that it still happens or meets it long after, or a maintainer goes on discussing it."""
    for comment in issue.comments:
        if not pull.created_at < comment.created_at <= as_of or comment.is_bot or comment.hidden:
            continue
        words, after = own_words(comment.body).lower(), comment.created_at - (pull.merged_at or as_of)
        is_after, names_it = (
            after > timedelta(0),
            any(each.number == pull.number for each in references_in(words)),
        )
        if (
            ((is_after or names_it) and _PERSISTS.search(words))
            or (after > _TIME_TO_UPDATE and _MEETS_IT.search(words))
            or (is_after and comment.by_maintainer and not names_it and not _CALLS_IT_DONE.search(words))
        ):
            return True
    return False


def _words_before(pull: Item, number: int) -> list[str]:
    """The start of each sentence that names the issue."""
    text = or_by_title(lambda each: own_words(f"{each.title}\n\n{each.body}"), pull).lower()
    starts = (found.start for found in references_in(text) if found.number == number)
    return [_SENTENCE_END.split(text[max(0, start - _REACH) : start])[-1] for start in starts]
