"""How items relate at a given moment: who names whom, what fixed what, and what repeats what."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta

from bot.tracker.moments import NEVER, moment_of, opening_of
from bot.tracker.records import Item
from bot.tracker.references import Claim, Mention

_STALE_LABEL = re.compile(
    r"(?<!not )(?<![a-z])(?<!not-)(?<!no-)(?<!never-)(?:stale|inactive|rotten|no-issue-activity)\b"
)
_STALE_NOTICE = re.compile(
    r"\bstale\b|\binactiv|\b(?:no|lack of|any) (?:recent |further )?activity", re.IGNORECASE
)
_AUTOMATIC = re.compile(r"automatically (?:been )?closed|closed automatically", re.IGNORECASE)
_WITH_THE_CLOSE = timedelta(minutes=2)


class Relations:
    def __init__(self, items: Mapping[int, Item]) -> None:
        self._items = items
        self._opened: dict[int, int] = {}
        self._from: dict[int, Sequence[Mention]] = {}
        self._to: dict[int, list[Mention]] = {}

    def put(self, item: Item, mentions: Sequence[Mention]) -> None:
        self.remove(item.number)
        self._opened[item.number] = opening_of(item)
        if mentions:
            self._from[item.number] = mentions
        for mention in mentions:
            self._to.setdefault(mention.target, []).append(mention)

    def remove(self, number: int) -> None:
        self._opened.pop(number, None)
        for mention in self._from.pop(number, ()):
            self._to[mention.target].remove(mention)

    def made_by(self, number: int, moment: int) -> list[Mention]:
        """A body that was edited to name a later item counts as doing so from that item's opening."""
        if number not in self._from:
            return []
        opened = self._opened.get
        return [each for each in self._from[number] if each.moment <= moment >= opened(each.target, NEVER)]

    def made_of(self, number: int, moment: int) -> list[Mention]:
        if number not in self._to or self._opened.get(number, NEVER) > moment:
            return []
        return [each for each in self._to[number] if each.moment <= moment]

    def fixes(self, number: int, moment: int) -> set[tuple[int, int]]:
        """The (issue, pull request) pairs that the item is in, whether or not the pull request is merged."""
        mentions = self.made_by(number, moment) + self.made_of(number, moment)
        return set(self._fixes_among(mentions, moment))

    def original_of(self, number: int, moment: int) -> int | None:
        """The issue that people were last sent to from this one, once it is closed."""
        if number not in self._from or moment_of(self._items[number].closed_at) > moment:
            return None
        named = [
            mention.target
            for mention in self.made_by(number, moment)
            if mention.claim == Claim.DUPLICATE_OF
            and mention.in_comment
            and not self._items[mention.target].is_pull
        ]
        return named[-1] if named else None

    def _fixes_among(self, mentions: Sequence[Mention], moment: int) -> Iterator[tuple[int, int]]:
        for mention in mentions:
            source, target = self._items[mention.source], self._items[mention.target]
            if source.is_pull == target.is_pull or mention.claim == Claim.UNLIKE:
                continue
            issue, pull = (target, source) if source.is_pull else (source, target)
            if _closed_by_merging(issue, pull, moment) or (source.is_pull and mention.claim == Claim.CLOSES):
                yield issue.number, pull.number
            elif not source.is_pull and mention.in_comment and not self._denied(mention, moment):
                settled = moment_of(issue.closed_at) <= moment and not closed_as_stale(issue, moment)
                if mention.claim == Claim.FIXED_BY or (settled and mention.claim == Claim.MAYBE_FIXED_BY):
                    yield issue.number, pull.number

    def _denied(self, claim: Mention, moment: int) -> bool:
        """A later comment says that the pull request did not help."""
        return any(
            each.claim == Claim.UNLIKE
            and each.target == claim.target
            and claim.moment < each.moment <= moment
            for each in self._from[claim.source]
        )


def closed_as_stale(issue: Item, moment: int) -> bool:
    """Stale bots may close as `completed`, so the label or their notice decides."""
    closed_at = issue.closed_at
    if closed_at is None or moment_of(closed_at) > moment:
        return False
    labels = (label.name.lower() for label in issue.labels if moment_of(label.since) <= moment)
    return any(map(_STALE_LABEL.search, labels)) or any(
        abs(comment.created_at - closed_at) <= _WITH_THE_CLOSE
        and moment_of(comment.created_at) <= moment
        and (comment.is_bot or _AUTOMATIC.search(comment.body))
        and _STALE_NOTICE.search(comment.body)
        for comment in issue.comments
    )


def _closed_by_merging(issue: Item, pull: Item, moment: int) -> bool:
    """One names the other, and the issue closed as the pull request merged."""
    if issue.closed_at is None or pull.merged_at is None or moment_of(issue.closed_at) > moment:
        return False
    return timedelta(0) <= issue.closed_at - pull.merged_at <= _WITH_THE_CLOSE
