"""Situations that large trackers seldom hold, made from their real issues.

A young repository, a flood of one error and a report that is only an error line all matter to users, so the
model is fitted on them too.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.history.digest import Digest, decode, make_digest
from bot.history.history import History
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.ranking.search import Search
from bot.report.read import read_report
from bot.tracker.moments import NEVER
from bot.tracker.records import Item

# How many items a history is cut to. The largest are slow to build, so they are drawn less often.
SIZES = (1, 2, 4, 4, 8, 8, 16, 16, 32, 64, 128, 256, 700)
FLOODS = (2, 5, 15, 40)
VAGUE = (
    ("Crash", "It stopped working."),
    ("[Bug] It fails for me", "I do not know what causes this. Here is the output."),
    ("Error after some time", "We see this every day, and a restart helps for a while."),
    ("Help needed", ""),
    ("[Bug] Process exits in production", "Nothing changed on our side. The log ends like this."),
)
# Above any real number.
NEW = 10**7


def search_for(history: History, issue: Item) -> Search:
    report = read_report(issue.title, issue.body, history.repo)
    matches = match_report(report, shipped_catalogue(), history.repo).matches
    return Search(history, issue, report, [match.signature.id for match in matches], issue.created_at)


class Variants:
    def __init__(
        self, search: Search, digests: Mapping[int, bytes], items: Sequence[Item], places: Mapping[int, int]
    ) -> None:
        """`items` are in the order they were opened, and `places` gives each one's place there."""
        self._search, self._digests, self._items, self._places = search, digests, items, places
        self._whole, self._issue = search.history, search.issue
        self._chance = random.Random(search.issue.number)

    def cut(self, good: Sequence[int], alike: Sequence[int]) -> Search:
        """The same issue in a smaller history, which keeps one good link and perhaps some look-alikes.

        Those were the closest of thousands, so a smaller history is less likely to hold one. But the
        reporter's own series of issues is there at any size.
        """
        size = self._chance.choice(SIZES)
        kept = self._chance.sample(good, min(len(good), 1))
        own = {n for n in alike if self._whole[n].author == self._issue.author}
        kept += [n for n in alike if n in own or self._chance.random() < 0.08 + size / 1000]
        search, history = self._search, self._small(kept, size)
        return Search(
            history, search.issue, search.report, search.terms["signatures"], search.issue.created_at
        )

    def staged(self) -> Iterator[tuple[Search, dict[int, int]]]:
        """Someone else reports this issue's error in vague words, with the grades that follow from that.

        The same log under a telling error is the same problem, and so is the error line alone. The same
        generic error raised somewhere else is a look-alike.
        """
        search, issue, chance = self._search, self._issue, self._chance
        cause, column = search.report.root_cause, self._whole.corpus.column
        if cause is None:
            yield from self._same_symptom()
            return
        later = chance.choice((3, 60, 400))
        if not search.traits.get("is_telling"):
            place = search.traits.get("own_frame", 0)
            frames = {n: column("own_frame")[self._whole.corpus.slots[n]] for n in search.same_message}
            others = [n for n, frame in frames.items() if place and frame not in (0, place)][-6:]
            for history in (self._whole, self._small(others, chance.choice(SIZES))) if others else ():
                new = replace(self._vague(search.report.log, issue.number, 0), created_at=issue.created_at)
                yield search_for(history, new), dict.fromkeys(others, 0)
            return
        # An error that many earlier issues ended in may be many problems, so nothing follows from it.
        if len(search.same_message) > 1:
            return
        for flood, log in (
            (0, search.report.log),
            (0, cause.text),
            (chance.choice(FLOODS), search.report.log),
        ):
            copies = [self._vague(log, NEW + k, later / 2) for k in range(flood)]
            if flood or chance.random() < 0.75:
                history = self._small([issue.number], chance.choice(SIZES[4:]), copies)
            else:
                history = self._whole
            found = search_for(history, self._vague(log, NEW + flood, later))
            if issue.number in found.same_message:
                same = [issue.number, *(each.number for each in copies[-2:])]
                yield found, dict.fromkeys(same, 2) | dict.fromkeys(found.groups.fixes_of(issue.number), 1)

    def copied(self, other_errors: Sequence[str]) -> Iterator[tuple[Search, dict[int, int]]]:
        """The same text again is the same problem at any age. With another telling error, it is another."""
        search, issue, chance = self._search, self._issue, self._chance
        opened = issue.created_at + timedelta(days=chance.choice((3, 60, 400)))
        again = Item(NEW, issue.title, issue.body, opened, "someone else")
        if chance.random() < 0.5:
            yield search_for(self._whole, again), {issue.number: 2}
        if (
            (cause := search.report.root_cause)
            and search.traits.get("is_telling")
            and cause.text in issue.body
        ):
            for size in chance.sample(SIZES[:10], 2):
                body = issue.body.replace(cause.text, chance.choice(other_errors))
                found = search_for(self._small([issue.number], size), replace(again, body=body))
                if found.traits.get("is_telling") and issue.number not in found.same_message:
                    yield found, {issue.number: 0}

    def _same_symptom(self) -> Iterator[tuple[Search, dict[int, int]]]:
        """The same command goes wrong in the same way, told in the words of the signature's examples."""
        search, report = self._search, self._search.report
        if not (report.command and report.command.model):
            return
        symptoms = (
            s for s in shipped_catalogue() if s.role == "symptom" and s.id in search.terms["signatures"]
        )
        for example in [each for signature in symptoms for each in signature.examples][:4]:
            new = replace(self._vague(report.code, NEW, 60), title=f"[Bug] {example.line or example.title}")
            found = search_for(self._small([self._issue.number], self._chance.choice(SIZES)), new)
            if set(found.terms["signatures"]) & set(search.terms["signatures"]):
                yield found, {self._issue.number: 1}

    def _vague(self, log: str, number: int, days_later: float) -> Item:
        title, words = self._chance.choice(VAGUE)
        opened = self._issue.created_at + timedelta(days=days_later)
        return Item(number, title, f"{words}\n\n```\n{log[-6000:]}\n```", opened, f"reporter{number}")

    def _small(self, kept: Sequence[int], size: int, copies: Sequence[Item] = ()) -> History:
        whole, places = self._whole, self._places
        # A staged report comes after the issue, so what follows the issue may be in its history.
        following = max(100, size) if self._issue.number in kept else 0
        earlier = self._items[: places[self._issue.number] + following]
        # The others come from both sides of what is kept, so that its place among them gives nothing away.
        pool = earlier[-max([100, size, *(2 * (len(earlier) - places[n]) for n in kept)]) :]
        others = self._chance.sample(pool, min(len(pool), max(size - len(kept), not kept)))
        chosen = {*kept, *(item.number for item in others)}
        last = self._search.moment if self._issue.number not in kept else NEVER - 1
        chosen |= {n for each in kept for pair in whole.relations.fixes(each, last) for n in pair}
        items: list[tuple[Item, Digest]] = [(whole[n], decode(self._digests[n])) for n in sorted(chosen)]
        small = History(whole.repo, embedder=whole.embedder)
        small.put_all([*items, *((each, make_digest(each, whole.repo, whole.embedder)) for each in copies)])
        return small
