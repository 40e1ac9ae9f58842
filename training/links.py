"""The ties that people made between items, seen with hindsight."""

from collections.abc import Iterator

from bot.history.history import History
from bot.tracker.moments import NEVER
from bot.tracker.references import Claim

HINDSIGHT = NEVER - 1


def ties_of(history: History, number: int) -> dict[int, float]:
    """The items that people tied to an issue, each with how far such a tie can be trusted, from 0 to 1."""
    return {other: trust for other, trust in sorted(_ties(history, number)) if other != number}


def _ties(history: History, number: int) -> Iterator[tuple[int, float]]:
    relations = history.relations
    for mention in relations.made_by(number, HINDSIGHT):
        if mention.claim == Claim.UNLIKE:
            continue
        if mention.in_comment and mention.claim != Claim.NAMES:
            yield mention.target, 1.0
        else:
            # A pull request named in passing is as often the cause as the cure.
            yield mention.target, (0.6 if mention.in_comment else 0.3) / (1 + history[mention.target].is_pull)
    for mention in relations.made_of(number, HINDSIGHT):
        if mention.claim != Claim.UNLIKE:
            yield mention.source, 0.4 if mention.claim == Claim.NAMES else 0.7
    claimed = (each for each in relations.made_by(number, HINDSIGHT) if each.claim == Claim.DUPLICATE_OF)
    for original in [each.target for each in claimed if each.in_comment][-1:]:
        siblings = (
            each for each in relations.made_of(original, HINDSIGHT) if each.claim == Claim.DUPLICATE_OF
        )
        yield from ((each.source, 0.4) for each in siblings)
        yield from ((pull, 0.4) for _, pull in relations.fixes(original, HINDSIGHT))
    for _, pull in relations.fixes(number, HINDSIGHT):
        yield pull, 1.0
        if len(fixed_together := relations.fixes(pull, HINDSIGHT)) <= 4:
            yield from ((issue, 0.4) for issue, _ in fixed_together)
