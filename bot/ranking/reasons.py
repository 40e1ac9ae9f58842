"""Naming the evidence for a link, in words that its reporter can check."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from bot.history.evidence import Reason
from bot.history.fields import frame_term, marks_of, model_terms, telling_errors
from bot.history.term_arrays import Array
from bot.history.words import CODE_LIKE, bare_title, names_of, stems_of, tokens_of
from bot.ranking.search import Search
from bot.report.model import Error, Frame

_WORDS = 3
_FRAMES = 3
# Shared by so many items, a word, frame or flag tells the reader nothing.
_COMMON_SHARE = 0.03
_COMMON_FLOOR = 3
# A flood of one problem shares its title.
_COMMON_TITLE_FLOOR = 50
# Few items hold a traceback at all, so even a main loop's frame is in only a small share.
_COMMON_FRAME_SHARE = 0.004
# True of most reports, though a small repository has too few to show it.
_BLAND = frozenset(
    stems_of(
        """add bug cannot error fail failure feature fix get got issue model new no not problem proposal
        question report request rfc run support use work working multi out up down off like
        need want""".split()  # noqa: SIM905
    )
)
# An interpreter's version, and a script that prints the environment.
_SET_UP = re.compile(r"^[a-z]+\d\.\d+$|_env\b")
# Not a version, whose parts are shared with other versions.
_HAS_WORD = re.compile(r"^(?!v?\d+\.\d).*?(?:[^\W\d_]{2}|[A-Z]\d{3})")

Held = Mapping[str, int]
"""The terms that an item shares with the issue, and how many items have each."""


def reasons_for(
    search: Search, numbers: Sequence[int], signature_names: Mapping[str, str]
) -> list[tuple[Reason, ...]]:
    """For each item, the strongest first. `signature_names` are by id."""
    return _Explainer(search, signature_names).explain(numbers) if numbers else []


class _Explainer:
    def __init__(self, search: Search, signature_names: Mapping[str, str]) -> None:
        self._search, self._signature_names = search, signature_names
        report = search.report
        self._errors = [error for error in telling_errors(report) if _tells(error)]
        self._cause = report.root_cause
        empty = [error.text for error in report.errors if not _tells(error)]
        self._common = max(_COMMON_FLOOR, search.size * _COMMON_SHARE)
        self._common_title = max(_COMMON_TITLE_FLOOR, self._common)
        self._common_frame = max(_COMMON_FLOOR, search.size * _COMMON_FRAME_SHARE)
        self._bland = _BLAND.union(stems_of([(search.history.repo or "").rpartition("/")[2].lower()]))
        title = _telling_words(bare_title(report.title), empty)
        self._title_words = {
            word: stems
            for word in title
            if not self._bland.issuperset(stems := stems_of([word]))
            and not self._bland.issuperset(stems_of([word.lower()]))
        }
        specific = (error.text for error in self._errors if not error.generic)
        said = _telling_words("\n".join([*specific, report.prose[:1500]]), empty)
        self._said = list(dict.fromkeys([*title, *said]))
        coded = (word for word in self._said if CODE_LIKE.search(word) and not _SET_UP.search(word))
        notable = [*self._title_words, *coded]
        self._names = {names[0]: word for word in reversed(notable) if (names := names_of([word]))}
        flags = report.command.flags if report.command else {}
        self._flags = [*report.suspects, *(name for name, value in flags.items() if value is True)]

    def explain(self, numbers: Sequence[int]) -> list[tuple[Reason, ...]]:
        search = self._search
        slots = np.array([search.history.corpus.slots[number] for number in numbers])
        asked: dict[str, Iterable[str]] = {
            "marks": marks_of(self._errors),
            "thread_marks": marks_of(self._errors[:1]),
            "frames": map(frame_term, self._frames()),
            "signatures": self._signature_names,
            "models": [model_terms(model)[0] for model in search.report.models[:1]],
            "setup": self._flags,
            "title": (stem for stems in self._title_words.values() for stem in stems),
            "names": self._names,
        }
        held = {
            field: search.index(field).shared(words, slots) if (words := list(dict.fromkeys(terms))) else None
            for field, terms in asked.items()
        }
        reasons = [
            tuple(self._reasons({field: each[place] if each else {} for field, each in held.items()}))
            for place in range(len(numbers))
        ]
        if bare := [place for place, each in enumerate(reasons) if not each]:
            for place, reason in zip(bare, self._plain_words(slots[bare]), strict=True):
                reasons[place] = reason
        return reasons

    def _plain_words(self, slots: Array) -> Iterator[tuple[Reason, ...]]:
        """The last resort: the rarest words that the two texts share."""
        words = {stems[0]: word for word in reversed(self._said) if len(stems := stems_of([word])) == 1}
        telling = [stem for stem in words if stem not in self._bland and not stem.isdigit()]
        for held in self._search.index("prose").shared(telling, slots):
            rarest = self._rarest({words[stem]: count for stem, count in held.items()})
            # One plain word is no reason, and the sentence model has a better one.
            enough = 2 if self._search.history.embedder else 1
            yield (_listing("both mention", rarest),) if len(rarest) >= enough else ()

    def _reasons(self, held: Mapping[str, Held]) -> Iterator[Reason]:
        failure = self._same_error(held) or self._same_place(held["frames"]) or self._same_signature(held)
        if failure:
            yield failure
        suspects = self._search.report.suspects
        flags = [flag for flag, count in held["setup"].items() if flag in suspects or count <= self._common]
        words = self._rarest(
            {
                word: min(held["title"][stem] for stem in stems)
                for word, stems in self._title_words.items()
                if all(stem in held["title"] for stem in stems)
                if min(held["title"][stem] for stem in stems) <= self._common_title
            }
        )
        # Two reports of one error mostly have it in their titles, which is no further evidence.
        if failure and self._errors:
            words = [word for word in words if word not in self._errors[0].text]
        if words:
            yield _listing("titles share", words)
        if held["models"]:
            yield Reason("same model", is_likeness=True)
        if flags:
            yield _listing("both use", flags[:2])
        told = " ".join([*words, *flags, *(error.text for error in self._errors[:1] if failure)]).lower()
        rare = {self._names[name]: count for name, count in held["names"].items() if count <= self._common}
        if failure or len(words) > 1:  # beside those, a plain word adds nothing
            rare = {word: count for word, count in rare.items() if CODE_LIKE.search(word)}
        if names := self._rarest({word: count for word, count in rare.items() if word.lower() not in told}):
            yield _listing("both mention", names)

    def _same_error(self, held: Mapping[str, Held]) -> Reason | None:
        for error in self._errors:
            if error.fingerprint not in held["marks"] and error.failure not in held["marks"]:
                continue
            place = place_of(error)
            if error == self._cause and place and frame_term(place) in held["frames"]:
                return Reason("same error in {}", (name_of(place),))
            if not error.generic:
                return (
                    Reason("same error")
                    if error == self._cause
                    else Reason("both logs have {}", (error.text,))
                )
        if held["thread_marks"] and not self._errors[0].generic:
            return Reason("the same error is quoted in its comments")
        return None

    def _same_place(self, held: Held) -> Reason | None:
        rare = (each for each in self._frames() if held.get(frame_term(each), np.inf) <= self._common_frame)
        return next((Reason("both fail through {}", (name_of(frame),)) for frame in rare), None)

    def _same_signature(self, held: Mapping[str, Held]) -> Reason | None:
        shared = (name for id_, name in self._signature_names.items() if id_ in held["signatures"])
        return next((Reason("both match {}", (name,)) for name in shared), None)

    def _frames(self) -> list[Frame]:
        frames = self._errors[0].frames if self._errors else ()
        return [frame for frame in frames if frame.own][:_FRAMES] or list(frames[:1])

    def _rarest(self, counts: Held) -> list[str]:
        """In the reporter's order."""
        distinct = {word.lower(): word for word in reversed(list(counts))}.values()
        chosen = sorted(distinct, key=lambda word: (counts[word], word))[:_WORDS]
        return [word for word in counts if word in chosen]


def _tells(error: Error) -> bool:
    """A generic error says something only by where it was raised, and a consequence says nothing."""
    return not error.consequence and not (error.generic and place_of(error) is None)


def _telling_words(text: str, empty_errors: Sequence[str]) -> list[str]:
    """Without numbers, and without the words of errors that many reports end in."""
    empty = {word.lower() for error in empty_errors for word in tokens_of(error)}
    return [word for word in tokens_of(text) if _HAS_WORD.search(word) and word.lower() not in empty]


def place_of(error: Error) -> Frame | None:
    return next((frame for frame in error.frames if frame.own), None)


def name_of(frame: Frame) -> str:
    module = frame.file.rpartition("/")[2].partition(".")[0]
    if not frame.function or frame.function.startswith("<"):
        return "/".join(frame.file.split("/")[-2 if module == "__init__" else -1 :])
    return frame.function if not module or "::" in frame.function else f"{module}.{frame.function}"


def _listing(lead: str, words: Sequence[str]) -> Reason:
    return Reason(f"{lead} {', '.join(['{}'] * len(words))}", tuple(words), is_likeness=True)
