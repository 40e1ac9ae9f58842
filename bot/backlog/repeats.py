"""Which open issues repeat each other."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.backlog.findings import OpenGroup, Repeat
from bot.backlog.open_issues import OpenIssue, is_rejected
from bot.history.evidence import Reason
from bot.history.history import History
from bot.ranking.groups import Groups
from bot.tracker.moments import moment_of
from bot.tracker.references import Claim
from bot.triage.verdict import Link

SAME = 0.7
"""A score is the chance that a link is useful, and only the high ones are mostly the same problem."""
SAME_IF_GENERIC = 0.9
"""Two reports of an error that many bugs end in are worth linking long before they are one bug."""
RELATED = 0.5
"""What an issue must score with a group's first report, to join by being like a later one."""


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
    for other in known.of(number).issues:
        yield _Tie(1, other, (shared_by(number, other, history),))
    for said in (*relations.made_by(number, moment), *relations.made_of(number, moment)):
        if said.claim is Claim.DUPLICATE_OF and said.in_comment:
            other = said.target if said.source == number else said.source
            yield _Tie(1, other, (Reason(f"a comment on #{said.source} calls them the same"),))
    for link in issue.similar:
        if may_be_same(number, link, history):
            yield _Tie(min(link.score, 0.99), link.number, link.why)


def may_be_same(number: int, link: Link, history: History) -> bool:
    """Not if each ends in a telling error of its own, nor for little more than a generic one."""
    slots = [history.corpus.slots[each] for each in (number, link.number)]
    (own, theirs), telling = (history.corpus.column(name)[slots] for name in ("message", "is_telling"))
    if own != theirs:
        return not telling.all()
    return not own or bool(telling.any()) or link.score >= SAME_IF_GENERIC


def shared_by(number: int, other: int, history: History) -> Reason:
    """Why two issues are in one of the history's own groups."""
    messages, slots = history.corpus.column("message"), history.corpus.slots
    if (cause := history.cause_of(number)) and messages[slots[number]] == messages[slots[other]]:
        return Reason("same error, {}", (cause[1],))
    return Reason("tied by issues that were marked as duplicates")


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
    repeats = (Repeat(history[each], ties[each].earlier, ties[each].why) for each in group if each != lead)
    return OpenGroup(history[lead], tuple(repeats))
