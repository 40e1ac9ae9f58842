"""Which open issues a merged pull request has probably fixed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.answers.fix_versions import versions_with
from bot.answers.sentences import Sentence
from bot.backlog.findings import FixedIssue
from bot.backlog.open_issues import OpenIssue
from bot.backlog.remarks import Naming, Threads, words_of
from bot.backlog.sameness import title_overlap
from bot.backlog.ties import RELATED, SAME_ERROR, Tie, are_apart
from bot.history.evidence import Reason
from bot.tracker.records import Comment, Item, Repository
from bot.tracker.references import Claim
from bot.triage.present import BARS
from bot.triage.versions import fix_status, release_of

MATCH = BARS["quiet"]
"""The least score of a fix that nobody has tied to the issue. Most below it fixed something nearby."""

# An issue that more merged pull requests than this name is a plan, and no one of them completes it.
_MAX_NAMING = 2
_LIKE_TITLES = 0.4
_UNRELEASED_FOR = timedelta(days=14)
_ORDER = ("named", "twin", "match")

_FIXING = (Claim.CLOSES, Claim.FIXED_BY, Claim.MAYBE_FIXED_BY)
_DOES_IT = re.compile(
    r"\b(?:(?:fix|(?:re)?solve|address|implement|complete)(?:e?[sd])?|requested in)"
    r"(?:\W+(?:the|this|issue|bug|in))*\W*$",
    re.I,
)
_PARTLY = re.compile(
    r"\b(?:part(?:s|ly|ial\w*)?|towards?|step|phases?|first|initial|some of|one|helps?|start\w*"
    r"|work ?around)\b",
    re.I,
)
_LEFT_FOR_LATER = re.compile(
    r"\b(?:future|follow[ -]?ups?|to-?dos?|later|known (?:gap|issue|limit)\w*)\b", re.I
)
_CALLS_IT_DONE = re.compile(
    r"\b(?:fixe[sd]|(?:re)?solved|done|merged|released|clos(?:e|ed|ing)|retest|try|thanks?)\b", re.I
)
_BUT = re.compile(r"\b(?:but|however|again|re-?open\w*|crash\w*|fail\w*|remain\w*|missing)\b", re.I)


def find_fixed(
    issues: Sequence[OpenIssue], ties: Sequence[Tie], threads: Threads, repository: Repository
) -> list[FixedIssue]:
    """`ties` are the surest first."""

    def first_valid(issue: OpenIssue, claims: Iterable[FixedIssue]) -> FixedIssue | None:
        return next((each for each in claims if _is_valid(each, issue, threads, repository)), None)

    ties_of: dict[int, list[Tie]] = defaultdict(list)
    for tie in (each for each in ties if each.strength >= SAME_ERROR):
        for number in (tie.number, tie.other):
            ties_of[number].append(tie)
    named = {each.item.number: first_valid(each, _named(each, threads)) for each in issues}
    found = (
        named[each.item.number] or first_valid(each, _alike(each, ties_of[each.item.number], named, threads))
        for each in issues
    )
    fixed = (
        replace(
            each,
            release=release_of(each.fix, repository, threads.as_of),
            last_comment=threads.last_comment(each.issue, each.fix.merged_at or threads.as_of),
        )
        for each in found
        if each
    )
    return sorted(fixed, key=lambda each: (_ORDER.index(each.basis), -each.issue.number))


def _named(issue: OpenIssue, threads: Threads) -> Iterator[FixedIssue]:
    item, history = issue.item, threads.history
    for pull in sorted(threads.linked_with(item.number), reverse=True):
        if history.outline(pull).is_merged(threads.as_of):
            for said in reversed(threads.namings(item.number, pull)):
                if why := _claim_in(said, item, threads):
                    yield FixedIssue(item, history[pull], "named", (Reason(why),), said=threads.quote(said))


def _claim_in(said: Naming, issue: Item, threads: Threads) -> str | None:
    """How the sentence calls the pull request the issue's fix, if it does."""
    thread, post = said.thread, said.post
    if "?" in said.sentence or not threads.has_a_say(post, thread):
        return None
    says_it_does = thread.is_pull and (said.claim is Claim.CLOSES or _DOES_IT.search(said.before[-100:]))
    if isinstance(post, Comment):
        is_fixed_by = not thread.is_pull and said.claim in _FIXING and "added" not in said.sentence
        return "a comment calls it the fix" if says_it_does or is_fixed_by else None
    if says_it_does:
        return "it says that it fixes this issue"
    # A regular who had finished their own issue would have closed it.
    is_own = post.author == issue.author and threads.is_insider(post)
    if thread.is_pull and not is_own and title_overlap(issue, thread) >= _LIKE_TITLES:
        return "it names this issue and has a like title"
    return None


def _alike(
    issue: OpenIssue, ties: Sequence[Tie], named: Mapping[int, FixedIssue | None], threads: Threads
) -> Iterator[FixedIssue]:
    """The surest first. `named` has the fix, if any, that names each open issue."""
    item, history = issue.item, threads.history

    def fixes_of(twin: int) -> Sequence[int]:
        if twin in named:
            return [claim.fix.number] if (claim := named[twin]) else []
        return history.fixed_by(twin, threads.as_of)

    likely = {link.number for link in issue.fixes if link.score >= RELATED}
    for tie in ties:
        twin = tie.other if tie.number == item.number else tie.number
        for pull in fixes_of(twin)[-1:]:
            # What was sent to this issue may be only one case of it, so the fix must fit.
            if tie.number == item.number or not tie.said or pull in likely:
                said = tie.said and threads.quote(tie.said)
                yield FixedIssue(item, history[pull], "twin", tie.why, twin, said=said)
    for link in issue.fixes:
        if link.number not in history or (link.fixes and link.number not in fixes_of(link.fixes)):
            continue
        if link.score >= MATCH:
            # The ranking words the twin as its first reason, and here the twin has a field of its own.
            why = (link.why[1:] or link.why) if link.fixes else link.why
            said = next(map(threads.quote, reversed(threads.namings(item.number, link.number))), None)
            yield FixedIssue(
                item, history[link.number], "twin" if link.fixes else "match", why, link.fixes, said=said
            )


def _is_valid(claim: FixedIssue, issue: OpenIssue, threads: Threads, repository: Repository) -> bool:
    item, fix, history, as_of = claim.issue, claim.fix, threads.history, threads.as_of
    status = fix_status(fix, issue.version, repository, as_of, versions_with(fix, history, as_of))
    return not (
        _is_plan(item.number, threads)
        or history.is_undone(fix.number, as_of)
        or fix.title.lower().startswith("revert")
        or _leaves_it_open(claim, threads)
        or _goes_on(claim, threads)
        or (status and status.claim == "regression")
        or (claim.basis == "named" and item.state_reason == "reopened")
        or _came_back(claim, threads)
        or threads.is_rejected(item.number, fix.number)
        or (claim.twin and are_apart(item.number, claim.twin, threads))
    )


def _is_plan(number: int, threads: Threads) -> bool:
    mentions = threads.history.relations.made_of(number, threads.moment)
    naming = {each.source for each in mentions if not each.in_comment and each.claim is not Claim.CLOSES}
    merged = sum(threads.history.outline(each).is_merged(threads.as_of) for each in naming)
    return threads.is_plan(number) or merged > _MAX_NAMING


def _came_back(claim: FixedIssue, threads: Threads) -> bool:
    """A report long after the merge is likely of code with the fix, unless its twin ran that version."""
    versions, slots = threads.history.corpus.column("version"), threads.history.corpus.slots
    if claim.twin and 0 != versions[slots[claim.issue.number]] == versions[slots[claim.twin]]:
        return False
    is_likeness = all(each.is_likeness for each in claim.why)
    since = claim.issue.created_at - (claim.fix.merged_at or threads.as_of)
    return since > (timedelta(0) if is_likeness else _UNRELEASED_FOR)


def _leaves_it_open(claim: FixedIssue, threads: Threads) -> bool:
    """Those who know of both say that the fix is only a part, or left for later, or did not help."""
    for said in threads.namings(claim.issue.number, claim.fix.number):
        if isinstance(said.post, Comment):
            is_against = _objects(said.sentence) or Sentence(said.after).tells_of_failure
        else:
            # An issue that cites the fix was opened in spite of it, and naming an issue is not fixing it.
            paragraph = said.before.rpartition("\n\n")[2]
            is_against = (
                not said.thread.is_pull or claim.basis != "named" or bool(_LEFT_FOR_LATER.search(paragraph))
            )
        if is_against or said.claim is Claim.UNLIKE or _PARTLY.search(said.sentence):
            return True
    return False


def _goes_on(claim: FixedIssue, threads: Threads) -> bool:
    """Since the merge, people have written anything but that it is done."""
    item, merged = claim.issue, claim.fix.merged_at or threads.as_of
    ruled = claim.said.created_at if claim.said and claim.basis == "named" else merged
    for comment in threads.comments(item, merged):
        words = words_of(comment, item)
        if comment.created_at <= ruled:
            is_against = comment.author == item.author and _objects(words)
        else:
            is_done = _CALLS_IT_DONE.search(words) or Sentence(words).tells_of_success
            is_against = _objects(words) or not is_done
        if is_against:
            return True
    return False


def _objects(words: str) -> bool:
    return Sentence(words).tells_of_failure or bool(_BUT.search(words))
