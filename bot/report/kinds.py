"""Whether a report is a bug, a feature request, a question, or about installing, performance or docs."""

import re
from collections.abc import Iterable

from bot.documents import Section
from bot.report.model import Error, Kind
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import Pattern
from bot.report.text.forms import plain_heading

_TAG = re.compile(r"[\W_]{0,4}?(?:[\[【(]([^\]】)]{1,30}+)[\]】)]|([\w .]{1,20}+)(?:\(\w++\))?[:：])")
_MAX_TAGS = 4
_OPENING = 600
_PASTED, _ERROR, _TRACEBACK = 1.0, 1.5, 1.0
_STRONG = 3


class _Cue(Section):
    weight: float
    pattern: Pattern


class _Cues(Section):
    tags: Pattern
    bracketed_only: frozenset[str] = frozenset()
    headings: Pattern
    prior: float = 0
    title: tuple[_Cue, ...] = ()
    prose: tuple[_Cue, ...] = ()


class _Kinds(Section):
    kinds: dict[Kind, _Cues]


_known = rules_from("kinds", _Kinds)


def read_kind(
    title: str, headings: Iterable[str], prose: str, cause: Error | None, *, traced: bool, pasted: bool
) -> tuple[Kind, bool]:
    """The kind, and whether it is settled. `pasted` says that there is a log, a dump or code."""
    title = title.lower().strip()
    tagged, title = _tagged(title)
    plain = [plain_heading(heading) for heading in headings]
    by_form = [kind for kind, cues in _known().kinds.items() if any(map(cues.headings.fullmatch, plain))]
    if tagged:
        return tagged, True
    if len(by_form) == 1:
        return by_form[0], True
    opening = prose[:_OPENING].lower()
    scores = {
        kind: cues.prior
        + sum(cue.weight for cue in cues.title if cue.pattern.search(title))
        + sum(cue.weight for cue in cues.prose if cue.pattern.search(opening))
        for kind, cues in _known().kinds.items()
    }
    doubted = any(score >= _STRONG for kind, score in scores.items() if kind != "bug")
    confirmed = cause is not None and not cause.tentative and scores["bug"] > _STRONG
    evidence = _PASTED * pasted + _ERROR * (cause is not None) + _TRACEBACK * traced
    # A failed install shows an error as any bug does.
    if scores["install"] >= _STRONG:
        scores["install"] += evidence + scores["bug"] / 2
    scores["bug"] += evidence
    kind = max(by_form or scores, key=scores.__getitem__)
    return kind, kind == "bug" and not doubted and (traced or (confirmed and pasted))


def _tagged(title: str) -> tuple[Kind | None, str]:
    """The kind that the first known tag names, and the title without its bracketed tags."""
    for _ in range(_MAX_TAGS):
        found = _TAG.match(title)
        if not found:
            break
        tag = (found[1] or found[2]).strip()
        for kind, cues in _known().kinds.items():
            # "build:" and "error:" open many a title that is no tag, unlike "[build]".
            if cues.tags.fullmatch(tag) and (found[1] or tag not in cues.bracketed_only):
                return kind, title
        if not found[1]:
            break
        title = title[found.end() :].lstrip(": ")
    return None, title
