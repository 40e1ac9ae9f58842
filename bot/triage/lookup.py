"""Answering a person who asks: the same decision as for a new issue, with its best links always listed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, get_args

from bot.answers.fix_versions import versions_with
from bot.history.words import stems_of, tokens_of
from bot.matching.match import Match
from bot.report.model import Report
from bot.tracker.records import Item
from bot.triage.answers import with_answer
from bot.triage.config import Labels
from bot.triage.context import Context
from bot.triage.decide import decide
from bot.triage.present import BARS, FOLD_FROM
from bot.triage.verdict import MAX_LISTED, Link, Verdict
from bot.triage.versions import FixRelease, fix_status, own_version, parse_version, release_of

Confidence = Literal["likely", "possible", "same words", "weak"]

_ALWAYS_LISTED, _MOST_ISSUES, _MOST_PULLS = 3, 4, 2
_LONGEST_TITLE = 400
_PLACEHOLDER = re.compile(r"<[a-z_]+>")


@dataclass(frozen=True, slots=True)
class Fix:
    """A merged pull request, and where it has got to."""

    number: int
    title: str
    url: str
    merged_at: datetime | None
    release: FixRelease | None
    said_version: str | None = None
    """The latest version that a maintainer says has it."""
    in_own_version: bool = False
    """The version in the log should have it already."""

    @property
    def is_unproved(self) -> bool:
        return self.release is not None and not self.release.is_proved

    def to_json(self) -> dict[str, Any]:
        release = self.release
        return {
            "number": self.number,
            "title": self.title,
            "url": self.url,
            "merged_at": self.merged_at and self.merged_at.isoformat(),
            "release": release.tag if release and release.is_proved else None,
            "next_release": release.tag if release and not release.is_proved else None,
            "said_version": self.said_version,
            "in_own_version": self.in_own_version,
        }


@dataclass(frozen=True, slots=True)
class Hit:
    link: Link
    confidence: Confidence
    is_pull: bool
    opened: datetime | None
    fixes: tuple[Fix, ...]
    """Those that fixed the issue, or the merged pull request itself."""

    def to_json(self) -> dict[str, Any]:
        fixes = [fix.to_json() for fix in self.fixes]
        return self.link.to_json() | {"confidence": self.confidence, "fixed_by": fixes}


@dataclass(frozen=True, slots=True)
class Lookup:
    verdict: Verdict
    """Of the first repository, for what was read."""
    similar: tuple[Hit, ...]
    fixes: tuple[Hit, ...]

    @property
    def is_close(self) -> bool:
        return any(hit.confidence != "weak" for hit in self.listed())

    @property
    def advice(self) -> Match | None:
        return next((match for match in self.verdict.matches if match.advice), None)

    def listed(self) -> list[Hit]:
        """The best few however weak, and a few more that are not. The surest come first, and then issues."""
        scores = sorted(
            (hit.link.score for hit in (*self.similar, *self.fixes) if hit.link.may_show), reverse=True
        )
        least = min(scores[:_ALWAYS_LISTED], default=0)

        def few(hits: Sequence[Hit], most: int) -> list[Hit]:
            kept = (hit for hit in hits if hit.confidence != "weak" or hit.link.score >= least)
            return _surest_first(kept)[:most]

        issues = few(self.similar, _MOST_ISSUES)
        named = {(hit.link.repo, fix.number) for hit in issues for fix in hit.fixes}
        others = [h for h in self.fixes if h.link.may_show and (h.link.repo, h.link.number) not in named]
        return _surest_first([*issues, *few(others, _MOST_PULLS)])

    def to_json(self) -> dict[str, Any]:
        return {
            "root_cause": self.verdict.to_json()["root_cause"],
            "close": self.is_close,
            "similar": [hit.to_json() for hit in self.similar],
            "fixes": [hit.to_json() for hit in self.fixes],
        }


def look_up(query: str, contexts: Sequence[Context], as_of: datetime) -> Lookup:
    """One line is read as an issue's title, and more as its body.

    Each repository decides as if the issue were its own, since frames, versions and releases are its own.
    """
    text = query.strip()
    is_title = "\n" not in text and len(text) <= _LONGEST_TITLE
    issue = Item(0, text if is_title else "", "" if is_title else query, as_of)
    decided = [(decide(issue, _without_labels(context), as_of), context) for context in contexts]

    def best(links: Iterable[tuple[Link, Report, Context]]) -> tuple[Hit, ...]:
        distinct: dict[str, tuple[Link, Report, Context]] = {}
        for each in sorted(links, key=lambda each: (-each[0].score, each[0].repo != each[2].repository.name)):
            distinct.setdefault(each[0].key.lower(), each)
        return tuple(_hit(issue, *each, as_of) for each in list(distinct.values())[:MAX_LISTED])

    return Lookup(
        decided[0][0],
        best((link, v.report, c) for v, c in decided for link in (v.known, *v.similar) if link),
        best((link, v.report, c) for v, c in decided for link in v.fixes),
    )


def _surest_first(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: get_args(Confidence).index(hit.confidence))


def _without_labels(context: Context) -> Context:
    """Choosing them would count the habits of the whole history."""
    return replace(context, config=context.config.model_copy(update={"labels": Labels(enabled=False)}))


def _hit(issue: Item, link: Link, report: Report, context: Context, as_of: datetime) -> Hit:
    history = context.history_of(link.repo)
    if history is None or (item := history.get(link.number)) is None:
        release = FixRelease(link.released_in, is_proved=True) if link.released_in else None
        known_fix = Fix(link.number, link.title, link.url, None, release)
        return Hit(link, _confidence(link, None, report), True, None, (known_fix,))
    version = own_version(report.environment, context.repository)

    def fix(pull: Item) -> Fix:
        said = list(filter(parse_version, versions_with(pull, history, as_of)))
        status = fix_status(pull, version, context.repository, as_of, said)
        release = release_of(pull, context.repository, as_of)
        if link.released_in and not (release and release.is_proved and release.tag):
            release = FixRelease(link.released_in, is_proved=True)
        latest = max(said, key=lambda each: parse_version(each) or 0, default=None)
        has_it = status is not None and status.claim == "regression"
        return Fix(pull.number, pull.title, history.url_of(pull), pull.merged_at, release, latest, has_it)

    pulls = [item] if link.state == "merged" else [history[number] for number in link.fixed_by]
    if not (item.is_pull or link.answer):
        link = with_answer(link, issue, report, context, as_of)
    confidence = _confidence(link, item, report)
    return Hit(link, confidence, item.is_pull, item.created_at, tuple(map(fix, pulls)))


def _confidence(link: Link, item: Item | None, report: Report) -> Confidence:
    """The score was fitted on whole reports. A few words keep it low, unless one of them is rare."""
    on_one_word = [len(each.quotes) for each in link.why] == [1] and link.why[0].is_likeness
    if link.score >= FOLD_FROM and link.why and not (report.title and on_one_word):
        return "likely" if link.score >= BARS["normal"] else "possible"
    return "same words" if item and _has_words(item, report) else "weak"


def _has_words(item: Item, report: Report) -> bool:
    """Whether a line of the thread holds all of the error's words, or with the title most of the query's."""
    if cause := report.root_cause:
        wanted = _stems(cause.text) & _stems(f"{cause.type} {_PLACEHOLDER.sub(' ', cause.template)}")
    else:
        wanted = _stems(report.title)
    left, spare = (wanted, 0) if cause else (wanted - _stems(item.title), len(wanted) // 4)
    thread = "\n".join([item.title, item.body, *(comment.body for comment in item.comments)])
    # Stemming every line of a long log would take longer than the search. A stem's last letter may be new.
    clues = [stem[:-1] for stem in sorted(left, key=len)[-spare - 1 :]]
    lines = (line for line in thread.splitlines() if any(clue in line.lower() for clue in clues))
    return bool(wanted) and any(len(left - _stems(line)) <= spare for line in ("", *lines))


def _stems(text: str) -> set[str]:
    return set(stems_of(tokens_of(text)))
