"""Which other issues, open or closed, report the same problem as an open one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.backlog.open_issues import OpenIssue
from bot.backlog.remarks import Naming, Threads, words_of
from bot.backlog.sameness import sameness
from bot.history.evidence import Reason
from bot.ranking.groups import Groups
from bot.tracker.records import Comment
from bot.tracker.references import Claim
from bot.triage.present import BARS

RELATED = BARS["normal"]
"""A link that a comment would not show is no ground for a row."""
SAME = 0.6
"""The least `sameness` of two issues that nobody has tied."""
SAID, SAME_ERROR = 3, 2
"""Both are above any sameness."""

# `Claim.DUPLICATE_OF` also covers "tracked in" and "the same setup as", which make no two issues one.
_ONE_ISSUE = re.compile(r"\bdup|\bsame as\b|\bin favou?r of\b", re.I)
_ONE_PROBLEM = re.compile(
    r"\bsame (?:\w+ )?(?:issue|problem|bug|cause)\b|\b(?:issue|problem|bug|cause) is the same\b"
    r"|\bduplicating \S*\d|\bmerge this\b",
    re.I,
)
_SAYS_NO = re.compile(
    r"^\W*(?:@\S+ )?no(?:pe)?\b|(?:\bnot|n['’]t) (?:\w+ ){0,3}(?:dup|same|related|so\b|quite|really|exactly)"
    r"|(?:\bis|\bare|['’]s) (?:\w+ ){0,2}(?:different|separate|distinct|unrelated)\b",
    re.I,
)
_IS_UNSURE = re.compile(r"\b(?:may|might|related|sort.of|kind of)\b", re.I)
_ASKS = re.compile(r"[?？](?!\w)")
_REPLIES = 3


class Tie(NamedTuple):
    number: int
    other: int
    """Where people tied them, the one that `number` was sent to."""
    strength: float
    why: tuple[Reason, ...]
    said: Naming | None = None


def find_ties(issues: Sequence[OpenIssue], threads: Threads) -> list[Tie]:
    """The surest tie of each pair, and the surest pairs first."""
    groups = Groups(threads.history, threads.moment)
    found = (
        tie
        for issue in issues
        for tie in (*_said(issue.item.number, threads), *_alike(issue, threads, groups))
    )
    best: dict[frozenset[int], Tie] = {}
    for tie in sorted(found, key=lambda each: -each.strength):
        best.setdefault(frozenset(tie[:2]), tie)
    return [tie for tie in best.values() if not are_apart(tie.number, tie.other, threads)]


def are_apart(one: int, other: int, threads: Threads) -> bool:
    """Someone with a say has denied that they are the same, or has answered no to one who suggested it."""
    for said in threads.namings(one, other):
        thread, answers = said.thread, []
        if threads.has_a_say(said.post, thread):
            answers.append(said.sentence)
        if _calls_it_the_same(said):
            replies = threads.comments(thread, said.post.created_at)[:_REPLIES]
            answers += (words_of(each, thread) for each in replies if threads.has_a_say(each, thread))
        if any(map(_SAYS_NO.search, answers)):
            return True
    return threads.is_rejected(one, other)


def _said(number: int, threads: Threads) -> Iterator[Tie]:
    history = threads.history
    marked = history.relations.twins_of(number, threads.moment)
    for other in sorted(marked | threads.linked_with(number)):
        if history.outline(other).is_pull:
            continue
        if other in marked:
            last = next(reversed(threads.namings(number, other)), None)
            is_sent = number in history.relations.repeats_of(other, threads.moment)
            pair = (number, other) if is_sent else (other, number)
            yield Tie(*pair, SAID, (Reason("marked as the same problem"),), last)
        elif not (threads.is_plan(number) or threads.is_plan(other)):
            for said in reversed(threads.namings(number, other)):
                if _is_a_ruling(said, threads):
                    pair = (number, other) if said.thread.number == number else (other, number)
                    yield Tie(*pair, SAID, (Reason(f"a comment on #{pair[0]} calls them the same"),), said)


def _is_a_ruling(said: Naming, threads: Threads) -> bool:
    """Whoever opens an issue that names another has chosen not to join it, and a guess rules nothing.

    A regular's "Duplicate of #1?" is a polite ruling, until someone answers no.
    """
    return (
        isinstance(said.post, Comment)
        and threads.has_a_say(said.post, said.thread)
        and said.claim is not Claim.UNLIKE
        and _calls_it_the_same(said)
        and not _IS_UNSURE.search(said.sentence)
        and (threads.is_insider(said.post) or not _ASKS.search(said.sentence))
    )


def _calls_it_the_same(said: Naming) -> bool:
    is_duplicate = said.claim is Claim.DUPLICATE_OF and _ONE_ISSUE.search(said.sentence)
    return bool(is_duplicate or _ONE_PROBLEM.search(said.sentence))


def _alike(issue: OpenIssue, threads: Threads, groups: Groups) -> Iterator[Tie]:
    history, number = threads.history, issue.item.number
    column, slots = history.corpus.column, history.corpus.slots
    if threads.is_plan(number):
        return
    message, is_telling, cause = column("message"), column("is_telling"), history.cause_of(number)
    own, group = slots[number], groups.of(number).issues
    # Even a specific message can come of unlike bugs. Only the best few have scores, and speak for the rest.
    scores = {link.number: link.score for link in issue.similar if link.number in group}
    for other in group:
        is_likely = other in issue.cited or scores.get(other, max(scores.values(), default=0)) >= RELATED
        if cause and other != number and message[own] == message[slots[other]] and is_likely:
            yield Tie(number, other, SAME_ERROR, (Reason("same error, {}", (cause[1],)),))
    for link in issue.similar:
        theirs = slots[link.number]
        errors_differ = is_telling[own] and is_telling[theirs] and message[own] != message[theirs]
        may_be_same = link.score >= RELATED and not errors_differ and not threads.is_plan(link.number)
        if may_be_same and (chance := sameness(number, link, threads)) >= SAME:
            yield Tie(number, link.number, chance, link.why)
