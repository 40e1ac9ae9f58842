"""Situations that large trackers seldom hold, staged with their real issues.

A young repository, a flood of one error, a report that is only a log and a terse one all matter to users.
Without them, a third of word-for-word copies go unsaid, and a like title alone is enough to be shown.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

import numpy as np

from bot.history.digest import report_of
from bot.history.history import History
from bot.matching.catalogue import shipped_catalogue
from bot.ranking.search import Search
from bot.tracker.moments import NEVER
from bot.tracker.records import Item
from training.held_out import HeldOutModel
from training.histories import search_for

# How many items a history is cut to. The largest are slow to build, so they are drawn less often.
SIZES = (1, 2, 4, 4, 8, 8, 16, 16, 32, 64, 128, 256, 700)
FLOODS = (2, 5, 15, 40)
FEW_WORDS = (12, 20, 40)
DAYS_LATER = (3, 60, 400)
VAGUE = (
    ("Crash", "It stopped working."),
    ("[Bug] It fails for me", "I do not know what causes this. Here is the output."),
    ("Error after some time", "We see this every day, and a restart helps for a while."),
    ("Help needed", ""),
    ("[Bug] Process exits in production", "Nothing changed on our side. The log ends like this."),
)
# Above any real number.
NEW = 10**7

Scene = tuple[Search, dict[int, int]]
"""A search, and the grades that follow from how it was staged."""


class Stage:
    """For one real issue."""

    def __init__(self, search: Search, digests: Mapping[int, bytes], model: HeldOutModel) -> None:
        self._search, self._digests, self._model = search, digests, model
        self._whole, self._issue = search.history, search.issue
        self._chance = random.Random(search.issue.number)

    def cut(self, good: Sequence[int]) -> Search:
        """The same issue in a small history, which keeps one of its good links."""
        search, chance = self._search, self._chance
        asked = search.issue, search.report, search.terms["signatures"], search.issue.created_at
        return Search(self._small([chance.choice(good)], chance.choice(SIZES)), *asked)

    def terse(self, link: int, grade: int) -> Scene:
        """A graded pair as people in a hurry write it. Short reports seem more alike than they are."""
        earlier = self._in_brief(self._whole[link], NEW)
        small = self._small([], self._chance.choice(SIZES[:-2]), [earlier])
        return search_for(small, self._in_brief(self._issue, NEW + 1)), {NEW: grade}

    def copy(self) -> Scene:
        """The same text again is the same problem, at any age and in a history of any size."""
        issue, chance = self._issue, self._chance
        history = self._whole if chance.random() < 0.6 else self._small([issue.number], chance.choice(SIZES))
        again = self._report(issue.title, issue.body, NEW, chance.choice(DAYS_LATER))
        return search_for(history, again), {issue.number: 2}

    def namesake(self, other: Item) -> Iterator[Scene]:
        """Another problem under the same title, but for one word, is only a look-alike."""
        words, chance = self._issue.title.split(), self._chance
        if len(words) > 3 and self._search.report.prose and other.body and other.title.strip():
            words.insert(chance.randrange(len(words)), chance.choice(other.title.split()))
            small = self._small([], chance.choice(SIZES[:-2]), [self._in_brief(self._issue, NEW)])
            new = self._report(
                " ".join(words), self._in_brief(other, NEW).body, NEW + 1, chance.choice(DAYS_LATER)
            )
            yield search_for(small, new), {NEW: 0}

    def repeats(self, other_errors: Sequence[str]) -> Iterator[Scene]:
        """Someone else meets the issue's error, or another one in the same surroundings."""
        search, issue, cause = self._search, self._issue, self._search.report.root_cause
        if cause is None:
            yield from self._same_symptom()
        elif not search.traits.get("is_telling"):
            yield from self._raised_elsewhere()
        # An error that many earlier issues ended in may be many problems, so nothing follows from it.
        elif len(search.same_message) <= 1:
            yield from self._in_vague_words(search.report.log, 0)
            yield from self._in_vague_words(cause.text, 0)
            yield from self._in_vague_words(search.report.log, self._chance.choice(FLOODS))
            body = issue.body.replace(cause.text, self._chance.choice(other_errors))
            small = self._small([issue.number], self._chance.choice(SIZES))
            found = search_for(small, self._report(issue.title, body, NEW, self._chance.choice(DAYS_LATER)))
            if found.traits.get("is_telling") and issue.number not in found.same_message:
                yield found, {issue.number: 0}

    def _in_vague_words(self, log: str, flood: int) -> Iterator[Scene]:
        """The same telling error is the same problem, however many have reported it since."""
        number, later = self._issue.number, self._chance.choice(DAYS_LATER)
        copies = [self._vague(log, NEW + k, later / 2) for k in range(flood)]
        small = self._small([number], self._chance.choice(SIZES), copies)
        found = search_for(small, self._vague(log, NEW + flood, later))
        if number in found.same_message:
            same = [number, *(each.number for each in copies[-2:])]
            yield found, dict.fromkeys(same, 2) | dict.fromkeys(found.groups.fixes_of(number), 2)

    def _raised_elsewhere(self) -> Iterator[Scene]:
        """The same generic error from another place is a look-alike."""
        search, corpus = self._search, self._whole.corpus
        place = search.traits.get("own_frame", 0)
        places = {n: corpus.column("own_frame")[corpus.slots[n]] for n in search.same_message}
        if others := [n for n, other in places.items() if place and other not in (0, place)][-6:]:
            new = replace(self._vague(search.report.log, NEW, 0), created_at=self._issue.created_at)
            yield search_for(self._small(others, self._chance.choice(SIZES)), new), dict.fromkeys(others, 0)

    def _same_symptom(self) -> Iterator[Scene]:
        """The same command goes wrong in the same way, told in the words of the signature's examples."""
        report, number, matched = self._search.report, self._issue.number, self._search.terms["signatures"]
        symptoms = [each for each in shipped_catalogue() if each.role == "symptom" and each.id in matched]
        examples = [example for each in symptoms for example in each.examples]
        for example in examples[:4] if report.command and report.command.model else ():
            new = replace(self._vague(report.code, NEW, 60), title=f"[Bug] {example.line or example.title}")
            found = search_for(self._small([number], self._chance.choice(SIZES)), new)
            if set(found.terms["signatures"]) & set(matched):
                yield found, {number: 1} | dict.fromkeys(found.groups.fixes_of(number), 1)

    def _in_brief(self, item: Item, number: int) -> Item:
        report = report_of(item, self._whole.repo)
        words = " ".join(report.prose.split()[: self._chance.choice(FEW_WORDS)])
        body = f"```\n{report.root_cause.text}\n```" if report.root_cause else words
        return Item(number, item.title, body, item.created_at, item.author)

    def _vague(self, log: str, number: int, days_later: float) -> Item:
        title, words = self._chance.choice(VAGUE)
        return self._report(title, f"{words}\n\n```\n{log[-6000:]}\n```", number, days_later)

    def _report(self, title: str, body: str, number: int, days_later: float) -> Item:
        opened = self._issue.created_at + timedelta(days=days_later)
        return Item(number, title, body, opened, f"reporter{number}")

    def _small(self, kept: Sequence[int], size: int, copies: Sequence[Item] = ()) -> History:
        whole, search, column = self._whole, self._search, self._whole.corpus.column
        # A staged report comes after the issue, so what follows the issue may be in its history.
        is_later = self._issue.number in kept
        numbers = column("number")[np.argsort(column("opened"))]
        earlier = numbers[: int((column("opened") < search.opened).sum()) + is_later * max(100, size)]
        # The others come from both sides of what is kept, so that its place among them gives nothing away.
        pool = earlier[-max([100, size, *(2 * int((earlier >= n).sum()) for n in kept)]) :].tolist()
        chosen = {*kept, *self._chance.sample(pool, min(len(pool), max(size - len(kept), not kept)))}
        last = NEVER - 1 if is_later else search.moment
        chosen |= {n for each in kept for pair in whole.relations.fixes(each, last) for n in pair}
        small = History(whole.repo)
        small.put_all((whole[number], self._digests[number]) for number in sorted(chosen))
        self._model.fill(small)
        small.put_all((each, None) for each in copies)
        return small
