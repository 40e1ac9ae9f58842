"""Reports of one problem: those that people joined, and those of one failure that one fix can cover.

`Error.failure` says what the same failure is. The index holds it as the trait `message`.
"""

from dataclasses import dataclass
from datetime import datetime

from bot.history.history import History
from bot.tracker.moments import moment_of

# A failure that more pull requests than this have fixed is a symptom of several problems.
MAX_FIXES = 2


@dataclass(frozen=True, slots=True)
class Group:
    lead: int
    """The issue to send people to."""
    issues: tuple[int, ...]
    """In order of number, the lead among them."""
    fix: int | None
    """The pull request that was merged last for any of them, and not reverted."""


def group_of(history: History, number: int, as_of: datetime) -> Group:
    """The group of an issue in the history, which may hold that issue alone."""
    return Groups(history, moment_of(as_of)).of(number)


class Groups:
    """The groups of one history at one moment. Each is found when it is first asked for."""

    def __init__(self, history: History, moment: int, without: int | None = None) -> None:
        self._history, self._moment, self._without = history, moment, without
        self._groups: dict[int, Group] = {}
        self._fixes: dict[int, list[int]] = {}

    def of(self, number: int) -> Group:
        if number not in self._groups:
            members = self._members(number)
            fixes = {pull for member in members for pull in self.fixes_of(member)}
            fix = max(fixes, key=lambda pull: (self._fact("merged", pull), pull), default=None)
            group = Group(
                max(members, key=lambda each: self._fitness_to_lead(each, fix)), tuple(sorted(members)), fix
            )
            self._groups |= dict.fromkeys(members, group)
        return self._groups[number]

    def known(self, number: int) -> Group | None:
        """The issue's group if that has been found already."""
        return self._groups.get(number)

    def fixes_of(self, issue: int) -> list[int]:
        """The merged pull requests that fixed the issue itself."""
        if issue not in self._fixes:
            pairs = self._history.relations.fixes(issue, self._moment)
            self._fixes[issue] = [pull for _, pull in pairs if self._fact("merged", pull) <= self._moment]
        return self._fixes[issue]

    def holders(self, trait: str, value: int) -> list[int]:
        """The issues whose root cause has this fingerprint or message."""
        column = self._history.corpus.column
        slots = (column(trait) == value).nonzero()[0]
        slots = slots[(column("opened")[slots] <= self._moment) & ~column("is_pull")[slots]]
        return [number for number in column("number")[slots].tolist() if number != self._without]

    def _members(self, number: int) -> set[int]:
        members, waiting, errors = {number}, [number], set()
        while waiting:
            issue = waiting.pop()
            joined = self._history.relations.twins_of(issue, self._moment)
            error = self._fact("message", issue), self._fact("fingerprint", issue)
            if self._fact("is_telling", issue) and error not in errors:
                errors.add(error)
                joined |= self._with_same_failure(issue)
            waiting += joined - members - {self._without}
            members.update(waiting)
        return members

    def _with_same_failure(self, issue: int) -> set[int]:
        """A failure raised in several places is several problems, and a bare line could be any of them."""
        holders = self.holders("message", self._fact("message", issue))
        places = {self._fact("fingerprint", each) for each in holders if self._fact("own_frame", each)}
        if len(places) > 1:
            place = self._fact("fingerprint", issue)
            holders = [
                each for each in holders if place in places and self._fact("fingerprint", each) == place
            ]
        fixes = {max(pulls) for each in holders if (pulls := self.fixes_of(each))}
        return set(holders) if len(fixes) <= MAX_FIXES else set()

    def _fitness_to_lead(self, issue: int, fix: int | None) -> tuple[bool, bool, int, bool, int]:
        relations, moment = self._history.relations, self._moment
        return (
            relations.original_of(issue, moment) is None,
            fix in self.fixes_of(issue),
            len(relations.repeats_of(issue, moment)),
            self._fact("closed", issue) > moment,
            -self._fact("opened", issue),
        )

    def _fact(self, name: str, number: int) -> int:
        corpus = self._history.corpus
        return int(corpus.column(name)[corpus.slots[number]])
