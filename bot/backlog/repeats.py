"""Which open issues repeat each other."""

from collections.abc import Sequence
from itertools import product

from bot.backlog.findings import OpenGroup, Repeat
from bot.backlog.open_issues import OpenIssue
from bot.backlog.remarks import Threads
from bot.backlog.ties import RELATED, SAID, SAME_ERROR, Tie, are_apart
from bot.history.evidence import Reason


def find_groups(issues: Sequence[OpenIssue], ties: Sequence[Tie], threads: Threads) -> list[OpenGroup]:
    """`issues` are in the order they were opened, and `ties` the surest first."""
    order = {each.item.number: place for place, each in enumerate(issues)}
    related = {
        frozenset((each.item.number, link.number))
        for each in issues
        for link in each.similar
        if link.score >= RELATED
    }
    members: dict[int, tuple[int, ...]] = {number: (number,) for number in order}
    used = []
    for tie in ties:
        one, other = members.get(tie.number), members.get(tie.other)
        if not one or not other or one == other:
            continue
        # A likeness must hold for the first of each group too, or groups would grow along chains.
        holds = tie.strength >= SAME_ERROR or frozenset((one[0], other[0])) in related
        if holds and not any(are_apart(*pair, threads) for pair in product(one, other)):
            joined = tuple(sorted(one + other, key=order.__getitem__))
            members |= dict.fromkeys(joined, joined)
            used.append(tie)
    groups = [
        _with_lead(group, [tie for tie in used if tie.number in group], threads)
        for group in set(members.values())
        if len(group) > 1
    ]
    return sorted(groups, key=lambda group: (-len(group.repeats), -group.numbers[-1]))


def _with_lead(group: Sequence[int], ties: Sequence[Tie], threads: Threads) -> OpenGroup:
    """The lead is the issue that people were sent to most, and else the oldest."""
    history, said = threads.history, [tie for tie in ties if tie.strength == SAID]
    sent = {
        each: {tie.number for tie in said if tie.other == each}
        | history.relations.repeats_of(each, threads.moment)
        for each in group
    }
    sent_away = {tie.number for tie in said}
    lead = max(group, key=lambda each: (each not in sent_away, len(sent[each])))
    if sent[lead]:
        why = f"people sent {', '.join(f'#{each}' for each in sorted(sent[lead])[-5:])} to it"
    else:
        why = "it is the oldest" + ("" if lead == group[0] else " that nobody has called a duplicate")
    # The ties make a tree, which is walked from the lead.
    repeats, reached = {}, [lead]
    for at in reached:
        for tie in ties:
            if at in tie[:2] and (far := tie.other if tie.number == at else tie.number) not in reached:
                reached.append(far)
                repeats[far] = Repeat(history[far], at, tie.why, tie.said and threads.quote(tie.said))
    return OpenGroup(history[lead], tuple(repeats[each] for each in group if each != lead), Reason(why))
