"""How items relate at a given moment: who names whom, what fixed what, and what repeats what."""

import re
from collections.abc import Callable, KeysView, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.tracker.moments import NEVER, moment_of, opening_of, time_of
from bot.tracker.records import Item
from bot.tracker.references import Claim, Mention
from bot.tracker.thread_facts import commands_in, has_commands, thread_facts

_STALE_LABEL = re.compile(
    r"(?<!not )(?<![a-z])(?<!not-)(?<!no-)(?<!never-)(?:stale|inactive|rotten|no-issue-activity)\b"
)
_STALE_NOTICE = re.compile(
    r"\bstale\b|\binactiv|\b(?:no|lack of|any) (?:recent |further )?activity", re.IGNORECASE
)
_AUTOMATIC = re.compile(r"automatically (?:been )?closed|closed automatically", re.IGNORECASE)
_REVERT = re.compile(r'\W{0,2}revert\W{0,2} "(.+?)(?: \(#\d+\))?"', re.IGNORECASE)
_WITH_THE_CLOSE = timedelta(minutes=2)
_FOR_A_FIX = (Claim.FIXED_BY, Claim.MAYBE_FIXED_BY)
_AGAINST_A_FIX = (Claim.UNLIKE, Claim.REVERTS)


class Relations:
    def __init__(self, items: Mapping[int, Item], whole: Callable[[int], Item], repo: str | None) -> None:
        """`items` need no text but their titles. `whole` gives one with its comments."""
        self._items, self._whole, self._repo = items, whole, repo
        self._opened: dict[int, int] = {}
        self._pulls: set[int] = set()
        self._from: dict[int, Sequence[Mention]] = {}
        self._to: dict[int, list[Mention]] = {}
        self._marked: dict[int, int] = {}
        """The original of each issue that GitHub itself holds to be a duplicate."""
        self._reverts: dict[str, set[int]] = {}
        """By the title of what they revert."""
        self._commands: dict[int, Item] = {}
        self._joined: dict[int, set[int]] = {}
        """Who may have joined each issue with `/triage same`."""

    @property
    def commanded(self) -> KeysView[int]:
        """The issues whose threads hold slash commands."""
        return self._commands.keys()

    def put(self, item: Item, mentions: Sequence[Mention]) -> None:
        if item.number in self._opened:
            self.remove(item.number)
        self._opened[item.number] = opening_of(item)
        if item.is_pull:
            self._pulls.add(item.number)
        if item.duplicate_of and item.duplicate_of != item.number:
            closed = moment_of(item.closed_at)
            self._marked[item.number] = item.duplicate_of
            mentions = [*mentions, Mention(item.number, item.duplicate_of, Claim.DUPLICATE_OF, closed, True)]
        if mentions:
            self._from[item.number] = mentions
        for mention in mentions:
            self._to.setdefault(mention.target, []).append(mention)
        if item.is_pull and (reverted := _REVERT.match(item.title)):
            self._reverts.setdefault(reverted[1], set()).add(item.number)
        if has_commands(item):
            commands = tuple(each for each in item.comments if "/triage" in each.body.lower())
            self._commands[item.number] = replace(item, body="", comments=commands)
            for _, command in commands_in(item, self._repo):
                for target in command.targets:
                    self._joined.setdefault(target.number, set()).add(item.number)

    def remove(self, number: int) -> None:
        """What is left in `_reverts` and `_joined` is checked whenever it is read."""
        self._opened.pop(number, None)
        self._pulls.discard(number)
        self._marked.pop(number, None)
        self._commands.pop(number, None)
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
        """The (issue, pull request) pairs that the item is in, merged or not, but none that was reverted."""
        if not (mentions := self.made_by(number, moment) + self.made_of(number, moment)):
            return set()
        pulls = self._pulls
        pairs = {
            (each.target, each.source) if each.source in pulls else (each.source, each.target)
            for each in mentions
            if (each.source in pulls) != (each.target in pulls) and self._shows_fix(each, moment)
        }
        return {pair for pair in pairs if not self.is_reverted(pair[1], moment)}

    def is_reverted(self, pull: int, moment: int) -> bool:
        """A later pull request that says it reverts this one was merged, and not itself reverted."""
        title = self._items[pull].title
        if pull not in self._to and title not in self._reverts:
            return False
        merged = moment_of(self._items[pull].merged_at)
        said = (
            each for each in self._to.get(pull, ()) if each.claim == Claim.REVERTS and not each.in_comment
        )
        return any(
            other in self._opened
            and merged < moment_of(self._items[other].merged_at) <= moment
            and not self.is_reverted(other, moment)
            for other in {*(each.source for each in said), *self._reverts.get(title, ())}
        )

    def is_outlived(self, issue: int, pull: int, moment: int) -> bool:
        """After the merge the issue was reopened or given up, or it took another fix to close it."""
        item, merged = self._items[issue], self._items[pull].merged_at
        if merged is None:
            return False
        if item.closed_at is None:
            # GitHub dates a reopening only by the issue's last change.
            return (
                item.state_reason == "reopened" and moment_of(merged) <= moment_of(item.updated_at) <= moment
            )
        if item.closed_at - merged <= _WITH_THE_CLOSE or moment_of(item.closed_at) > moment:
            return False
        closers = (each.source for each in self.made_of(issue, moment) if each.claim == Claim.CLOSES)
        pulls = self._pulls.intersection(closers)
        return item.state_reason == "not_planned" or (
            pull in pulls and any(_closed_by_merging(item, self._items[each], moment) for each in pulls)
        )

    def original_of(self, number: int, moment: int) -> int | None:
        """The issue that people were last sent to from this one, by a command or in closing it."""
        if said := self._said_same(number, moment):
            return min(said)
        if number not in self._from or moment_of(self._items[number].closed_at) > moment:
            return None
        named = [
            mention.target
            for mention in self.made_by(number, moment)
            if mention.claim == Claim.DUPLICATE_OF
            and mention.in_comment
            and mention.target not in self._pulls
        ]
        if self._marked.get(number) in named:
            return self._marked[number]
        return named[-1] if named else None

    def repeats_of(self, number: int, moment: int) -> set[int]:
        """The issues that people sent to this one."""
        claimed = {each.source for each in self.made_of(number, moment) if each.claim == Claim.DUPLICATE_OF}
        issues = (
            each
            for each in claimed | self._joined.get(number, set())
            if each in self._opened and each not in self._pulls
        )
        return {each for each in issues if self.original_of(each, moment) == number}

    def twins_of(self, number: int, moment: int) -> set[int]:
        """The issues that people have said are the same as this one, by closing either or by a command."""
        twins = self.repeats_of(number, moment) | self._said_same(number, moment)
        twins |= {each for each in self._joined.get(number, ()) if number in self._said_same(each, moment)}
        if (original := self.original_of(number, moment)) is not None:
            twins.add(original)
        return twins

    def _said_same(self, number: int, moment: int) -> set[int]:
        if number not in self._commands:
            return set()
        named = thread_facts(self._commands[number], time_of(moment), self._repo).same
        return {each for each in named if self._opened.get(each, NEVER) <= moment and each not in self._pulls}

    def _shows_fix(self, mention: Mention, moment: int) -> bool:
        """For a mention of an issue by a pull request, or of a pull request by an issue."""
        source, target, claim, _, in_comment = mention
        if claim in _AGAINST_A_FIX:
            return False
        if source in self._pulls:
            return claim == Claim.CLOSES or _closed_by_merging(
                self._items[target], self._items[source], moment
            )
        issue = self._items[source]
        if _closed_by_merging(issue, self._items[target], moment):
            return True
        if not in_comment or claim not in _FOR_A_FIX or self._denied(mention, moment):
            return False
        return claim == Claim.FIXED_BY or (
            moment_of(issue.closed_at) <= moment and not closed_as_stale(self._whole(source), moment)
        )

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
    closed, merged = issue.closed_at, pull.merged_at
    if closed is None or merged is None:
        return False
    return merged <= closed and closed - merged <= _WITH_THE_CLOSE and moment_of(closed) <= moment
