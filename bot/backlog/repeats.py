"""Which open issues repeat each other."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.backlog.findings import OpenGroup, Repeat
from bot.backlog.open_issues import OpenIssue, is_rejected
from bot.backlog.remarks import last_tie
from bot.history.evidence import Reason
from bot.history.history import History
from bot.ranking.groups import Group, Groups
from bot.tracker.moments import moment_of
from bot.tracker.records import Item
from bot.tracker.references import Claim
from bot.triage.verdict import Link

SAME = 0.8
"""A score is the chance that a link is useful, and only the high ones are mostly the same problem."""
SAME_IF_GENERIC = 0.9
"""Two reports of an error that many bugs end in are worth linking long before they are one bug."""
RELATED = 0.5
"""What is asked of a pair that has other grounds: a shared error, or a third issue that is like both."""


class _Tie(NamedTuple):
    score: float
    """1 for what people said and for a shared telling error."""
    earlier: int
    why: tuple[Reason, ...]


def find_groups(issues: Sequence[OpenIssue], history: History, as_of: datetime) -> list[OpenGroup]:
    """`issues` are in the order they were opened. Each joins at most one group, so two never merge."""
    known = Groups(history, moment_of(as_of))
    members: dict[int, list[int]] = {}
    joined: dict[int, _Tie] = {}
    for issue in issues:
        number = issue.item.number
        ties = [tie for tie in _ties(issue, history, known, as_of) if tie.earlier in members]
        related = {tie.earlier for tie in ties if tie.score >= RELATED}
        group = []
        for tie in ties:
            others = members[tie.earlier]
            is_close = tie.score == 1 or (tie.score >= SAME and others[0] in related)
            if is_close and not any(is_rejected(history, number, other, as_of) for other in others):
                group, joined[number] = others, tie
                break
        group.append(number)
        members[number] = group
    groups = [
        _with_lead(group, joined, history, as_of)
        for number, group in members.items()
        if len(group) > 1 and group[0] == number
    ]
    return sorted(groups, key=lambda group: (-len(group.repeats), -group.numbers[-1]))


def _ties(issue: OpenIssue, history: History, known: Groups, as_of: datetime) -> Iterator[_Tie]:
    """The surest first."""
    number, moment, relations = issue.item.number, moment_of(as_of), history.relations
    for twin in sorted(relations.twins_of(number, moment)):
        yield _Tie(1, twin, (Reason("marked as the same problem"),))
    for other, why in twins_in(known.of(number), issue, history):
        yield _Tie(1, other, (why,))
    for said in (*relations.made_by(number, moment), *relations.made_of(number, moment)):
        if said.claim is Claim.DUPLICATE_OF and _has_a_say(history[said.source], said.moment):
            other = said.target if said.source == number else said.source
            yield _Tie(1, other, (Reason(f"a comment on #{said.source} calls them the same"),))
    for link in issue.similar:
        if may_be_same(number, link, history):
            yield _Tie(min(link.score, 0.99), link.number, link.why)


def _has_a_say(item: Item, moment: int) -> bool:
    """Whether a maintainer or the reporter commented then. A passer-by speaks of their own case."""
    comments = (each for each in item.comments if moment_of(each.created_at) == moment)
    return any(each.by_maintainer or each.author == item.author for each in comments)


def may_be_same(number: int, link: Link, history: History) -> bool:
    """Not if each ends in a telling error of its own, nor for little more than a generic one."""
    slots = [history.corpus.slots[each] for each in (number, link.number)]
    (own, theirs), telling = (history.corpus.column(name)[slots] for name in ("message", "is_telling"))
    if own != theirs:
        return not telling.all()
    return not own or bool(telling.any()) or link.score >= SAME_IF_GENERIC


def twins_in(group: Group, issue: OpenIssue, history: History) -> Iterator[tuple[int, Reason]]:
    """The other members of the issue's group in the history, and why each is one.

    Even a specific message can come of unlike bugs, so an earlier report of it must have a fair score too.
    """
    number, corpus = issue.item.number, history.corpus
    scores = {link.number: link.score for link in issue.similar if link.number in group.issues}
    # Only the best few are listed, and they speak for the rest of a large group.
    unlisted = max(scores.values(), default=0)
    messages, opened = corpus.column("message"), corpus.column("opened")
    own, cause = corpus.slots[number], history.cause_of(number)
    for other in (each for each in group.issues if each != number):
        slot = corpus.slots[other]
        if not cause or messages[own] != messages[slot]:
            yield other, Reason("tied by issues that were marked as duplicates")
        elif opened[slot] > opened[own] or other in issue.cited or scores.get(other, unlisted) >= RELATED:
            yield other, Reason("same error, {}", (cause[1],))


def _with_lead(group: list[int], joined: dict[int, _Tie], history: History, as_of: datetime) -> OpenGroup:
    """The lead is the issue that people were sent to most, and else the oldest."""
    relations, moment = history.relations, moment_of(as_of)
    lead = max(
        group,
        key=lambda each: (
            relations.original_of(each, moment) is None,
            len(relations.repeats_of(each, moment)),
        ),
    )
    ties = {number: joined[number] for number in group[1:]}
    # The ties lead back to the oldest. Those on the way from the lead are turned round.
    at = lead
    while at in joined:
        ties[joined[at].earlier] = joined[at]._replace(earlier=at)
        at = joined[at].earlier
    repeats = (
        Repeat(
            history[each],
            ties[each].earlier,
            ties[each].why,
            last_tie(history, history[each], history[ties[each].earlier], as_of),
        )
        for each in group
        if each != lead
    )
    why = "it is the oldest" if lead == group[0] else "people were sent to it"
    return OpenGroup(history[lead], tuple(repeats), Reason(why))
