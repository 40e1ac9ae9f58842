"""A Period in words, for a terminal or for the summary of a workflow run."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.backlog.wording import counted
from bot.stats.advice import advise
from bot.stats.counts import comment_counts, known_counts, label_counts, signature_counts
from bot.stats.outcomes import Missed, Outcome, Period
from bot.triage.present import BARS
from bot.triage.text.links import MAX_REASONS
from bot.triage.text.markdown import link, listing, quote
from bot.triage.verdict import MAX_LISTED

_MAX_SUMMARY_ROWS = 30
_MAX_NAMED = 10
_quote = partial(quote, limit=100)


def as_text(period: Period, remedy: str) -> str:
    """`remedy` says how to get the history that is lacking."""
    sections = _Wording(period, lambda number: f"#{number}").sections(remedy)
    return "\n\n".join("\n".join([lead, *(f"  {row}" for row in _nested(rows))]) for lead, rows in sections)


def as_markdown(period: Period, remedy: str) -> str:
    """Issue text is only ever inside code spans, where it can mention nobody."""
    url = f"{period.repository.web_url}/{period.repository.name}/issues"
    wording = _Wording(period, lambda number: link(f"#{number}", f"{url}/{number}", backlinks=True))
    parts = []
    for lead, rows in wording.sections(remedy):
        shown = [row.replace("\n", "\n  - ") for row in rows[:_MAX_SUMMARY_ROWS]]
        if rest := len(rows) - len(shown):
            shown.append(f"And {rest:,} more, which `dejabug stats` lists.")
        parts += [lead, "\n".join(f"- {row}" for row in shown)]
    return "\n\n".join(filter(None, parts))


def _nested(rows: Sequence[str]) -> Iterator[str]:
    return (row.replace("\n", "\n    ") for row in rows)


def _share(part: int, whole: int, noun: str) -> str:
    return f"{part:,} of {counted(whole, noun)}" + (f" ({part / whole:.0%})" if whole else "")


def _reception(counts: dict[str, int]) -> str:
    dismissed = _share(counts["dismissed"], counts["comments"], "comment")
    return f"{counts['thumbs_up']} 👍, {counts['thumbs_down']} 👎, {dismissed} dismissed"


Section = tuple[str, list[str]]
"""A sentence and its rows. A row's further lines belong under its first."""


class _Wording:
    def __init__(self, period: Period, reference: Callable[[int], str]) -> None:
        self._period, self._outcomes, self._reference = period, period.outcomes, reference

    def sections(self, remedy: str) -> Iterator[Section]:
        period = self._period
        if not self._outcomes:
            yield f"No issue was opened in {period.repository.name} since {period.since:%Y-%m-%d}.", []
            return
        yield from self._comments()
        yield self._confirmed()
        yield self._missed()
        yield self._labels()
        if period.has_history:
            yield self._near_misses()
        else:
            yield f"There are no ranks and no near misses, since they need the history. {remedy}", []
        if advice := advise(period):
            yield advice, []

    def _titled(self, outcome: Outcome) -> str:
        return f"{self._reference(outcome.issue.number)} {_quote(outcome.issue.title)}"

    def _comments(self) -> Iterator[Section]:
        period, counts = self._period, comment_counts(self._outcomes)
        commented = [each for each in self._outcomes if each.commented]
        share = _share(len(commented), len(self._outcomes), "issue")
        lead = f"Since {period.since:%Y-%m-%d}, dejabug commented on {share} in {period.repository.name}."
        if commented:
            rejected = sum(len(each.rejected) for each in commented)
            lead += f" The response: {_reception(counts)}, {counted(rejected, 'link')} rejected."
        responses = [(each, self._response(each)) for each in commented]
        responses.sort(key=lambda pair: not pair[0].is_disliked)
        rows = [f"{self._titled(each)}: {response}" for each, response in responses if response]
        if silent := [each.issue.number for each, response in responses if not response]:
            rows.append(f"No thumb or objection: {self._listed(silent, len(silent))}")
        yield lead, rows
        answered = (
            (name, each)
            for name, each in signature_counts(self._outcomes).items()
            if each["thumbs_up"] or each["thumbs_down"] or each["dismissed"]
        )
        if rows := [f"{_quote(name)}: {_reception(each)}" for name, each in answered]:
            yield "By signature, which `skip.signatures` in the config turns off:", rows
        if known := known_counts(self._outcomes):
            rows = [f"{self._reference(number)}: {counted(reports, 'report')}" for number, reports in known]
            yield "Known issues whose answer it gave:", rows

    def _listed(self, numbers: Sequence[int], most: int = _MAX_NAMED) -> str:
        rest = [f"{len(numbers) - most:,} more"] if numbers[most:] else []
        return listing([*map(self._reference, numbers[:most]), *rest])

    def _response(self, outcome: Outcome) -> str:
        links = [self._reference(int(key[1:])) if key[0] == "#" else _quote(key) for key in outcome.rejected]
        signs = (
            outcome.thumbs_up and f"{outcome.thumbs_up} 👍",
            outcome.thumbs_down and f"{outcome.thumbs_down} 👎",
            outcome.dismissed and "dismissed",
            links and f"{listing(links[:_MAX_NAMED])} rejected",
        )
        return ", ".join(sign for sign in signs if sign)

    def _confirmed(self) -> Section:
        words = {"duplicate": "marked as the same as", "fix": "fixed by"}
        rows = [
            f"{self._titled(each)}: "
            + ", ".join(f"{words[one.how]} {self._reference(one.number)}" for one in each.confirmed)
            for each in self._outcomes
            if each.confirmed
        ]
        if not (linked := sum(bool(each.said.shown) for each in self._outcomes)):
            return "No comment shows a link that people could confirm.", []
        return f"People have confirmed a link in {_share(len(rows), linked, 'comment')} with links.", rows

    def _missed(self) -> Section:
        rows = [
            f"{self._titled(each)}: repeats {self._reference(missed.original)}{self._place(missed)}"
            for each in self._outcomes
            if (missed := each.missed)
        ]
        if not (repeats := sum(each.is_repeat for each in self._outcomes)):
            return "People marked no issue as a repeat of an earlier one.", []
        return f"It missed {_share(len(rows), repeats, 'repeat')} that people marked.", rows

    def _place(self, missed: Missed) -> str:
        folded = ', which it put under "Possibly related"' if missed.folded else ""
        if not missed.searched:
            return f"{folded}; the history lacks it" if self._period.has_history else folded
        if missed.score is None:
            return f"{folded}; not among its best {MAX_LISTED}"
        is_sure = missed.score >= BARS[self._period.talk]
        remark = ", which clears the bar, but no comment shows it now" if is_sure else ""
        return f"{folded}; ranked {missed.rank} with a score of {_score(missed.score)}{remark}"

    def _labels(self) -> Section:
        counts, period = label_counts(self._outcomes), self._period
        added, kept = (sum(each[name] for each in counts.values()) for name in ("added", "kept"))
        rows = []
        for name, each in counts.items():
            row = f"{_quote(name)}: kept on {_share(each['kept'], each['added'], 'issue')}"
            removed = [one.issue.number for one in self._outcomes if one.labels.get(name) is False]
            rows.append(f"{row}, removed from {self._listed(removed)}" if removed else row)
        lead = f"People kept {_share(kept, added, 'label')} that it added." if added else "It added no label."
        if kept < added:
            lead += " To stop one, name it under `labels.never` in the config."
        if period.labels_since > period.since:
            lead += f" Labels from before {period.labels_since:%Y-%m-%d} are too far back to count."
        if others := list(map(_quote, period.other_labels)):
            rows.append(f"Not counted, as another workflow may have added them: {listing(others)}")
        return lead, rows

    def _near_misses(self) -> Section:
        pairs = [(each, each.near_miss) for each in self._outcomes if each.near_miss]
        rows = []
        for outcome, best in sorted(pairs, key=lambda pair: -pair[1].score):
            why = ", ".join(reason.render(_quote) for reason in best.why[:MAX_REASONS])
            rows.append(
                f"{self._titled(outcome)}: `/triage same #{best.number}`\n"
                f"{self._reference(best.number)} {_quote(best.title)} scored {_score(best.score)}: {why}"
            )
        short = f"best link fell just short of the bar of {BARS[self._period.talk]}"
        if not rows:
            return f"No open issue's {short}.", []
        lead = f"Near misses: on {counted(len(rows), 'open issue')} the {short}."
        return f"{lead} If it is the same problem, comment there with the command.", rows


def _score(score: float) -> str:
    """Rounded down, so that none seems to reach a bar that it fell short of."""
    return f"{score * 100 // 1 / 100:.2f}"
