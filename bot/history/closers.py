"""Who writes the comment that other people's issues are closed with."""

from bisect import insort
from datetime import datetime, timedelta

from bot.tracker.records import Item

WITH_THE_CLOSE = timedelta(minutes=2)


class Closers:
    def __init__(self) -> None:
        self._of_issue: dict[int, tuple[datetime, tuple[str, ...]]] = {}
        self._times: dict[str, list[datetime]] = {}

    def put(self, item: Item) -> None:
        """Add or replace an item. Of its comments, it reads only who wrote those near the close."""
        self.remove(item.number)
        if item.comments and item.closed_at and not item.is_pull:
            near = (each for each in item.comments if abs(each.created_at - item.closed_at) <= WITH_THE_CLOSE)
            if logins := tuple({each.author for each in near} - {item.author, ""}):
                known_at = item.closed_at + WITH_THE_CLOSE
                self._of_issue[item.number] = known_at, logins
                for login in logins:
                    insort(self._times.setdefault(login, []), known_at)

    def remove(self, number: int) -> None:
        if number in self._of_issue:
            known_at, logins = self._of_issue.pop(number)
            for login in logins:
                self._times[login].remove(known_at)

    def of_at_least(self, issues: int, as_of: datetime) -> frozenset[str]:
        """The logins that had closed so many issues by then."""
        enough = ((login, times) for login, times in self._times.items() if len(times) >= issues)
        return frozenset(login for login, times in enough if times[issues - 1] <= as_of)
