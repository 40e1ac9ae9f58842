"""The comment: which parts are worth the reader's time, and their wording."""

import re
from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile

from bot.report.model import Error, Report
from bot.tracker.records import MARKER, Item
from bot.triage.context import Context
from bot.triage.labels.choose import unwanted_labels
from bot.triage.text.links import (
    MAX_TITLE,
    fix_is_news,
    fix_paragraph,
    folded_list,
    known_paragraph,
    reasons,
    reference,
    similar_list,
)
from bot.triage.text.markdown import link, listing, quote
from bot.triage.verdict import Verdict
from bot.triage.versions import latest_if_far_behind, own_version

FOOTER = "<sub>Automatic triage. Comment `/triage` to run it again or `/triage dismiss` to remove it.</sub>"

_CLOSING_DETAIL = re.compile(r"(?<=\w) \([^()]*\)\.?$")
_EXIT = re.compile(
    r"(?i)^\w+$|\bexit|\*\*\*|could not compile|build failed|core dumped|\bsignal\b|CalledProcess"
)

MAX_ROWS = 3


@dataclass(frozen=True, slots=True)
class _Part:
    text: str
    is_news: bool = True
    """A part that the reporter already knows may help a maintainer, but is no reason to comment."""


def write_comment(issue: Item, verdict: Verdict, context: Context, as_of: datetime) -> str | None:
    post, report, known = context.config.post, verdict.report, verdict.known
    if not post.comment:
        return None
    similar = [each for each in verdict.similar if each.shown]
    fixes = [each for each in verdict.fixes if each.shown]
    folded = [each for each in (*verdict.similar, *verdict.fixes) if each.folded]
    cause = _cause(report, verdict.cause_file) if post.cause else None
    case, is_eager = (issue, report, context, as_of), context.config.talk == "eager"
    candidates = [
        _secrets(report) if post.secrets else None,
        _Part(known_paragraph(known, report, context, as_of)) if known else None,
        cause,
        _advice(issue, verdict, context, cause is not None) if post.advice and not known else None,
        _suspects(report) if post.cause else None,
        *(_Part(fix_paragraph(fix, similar, *case), is_eager or fix_is_news(fix, *case)) for fix in fixes),
        _Part(similar_list(similar, context)) if similar else None,
        _versions(issue, report, context, as_of) if post.versions else None,
        _asks(verdict) if post.asks and not known else None,
        _Part(folded_list(folded, context), is_news=is_eager) if folded else None,
        _owners(verdict, context),
        _Part(_explanation(verdict, context)) if context.explain else None,
    ]
    parts = [part for part in candidates if part]
    if not any(part.is_news for part in parts):
        return None
    return "\n\n".join([*(part.text for part in parts), f"{FOOTER}\n{MARKER}"])


def _secrets(report: Report) -> _Part | None:
    if not report.secrets:
        return None
    return _Part(
        f"**This issue seems to hold a credential** ({listing(list(report.secrets))}). "
        "Revoke it: editing does not remove it from the edit history."
    )


def _cause(report: Report, file: str | None) -> _Part | None:
    """A lone error needs no pointing out, nor does one in the title. One in a file is always news."""
    cause = report.root_cause
    if cause is None or cause.consequence or cause.tentative or report.kind not in ("bug", "install"):
        return None
    consequences = [error for error in report.errors if error.consequence and not _repeats(error.text, cause)]
    if not (consequences or file) or (_repeats(report.title, cause) and not file):
        return None
    # The one that the reporter quotes is the one that they took for the problem.
    own_words = f"{report.title}\n{report.prose}"
    mistaken = [error for error in consequences if _repeats(own_words, error)]
    traced = [error for error in consequences if error.frames]
    text = f"**Likely cause:** {quote(cause.text.removesuffix('.'))}"
    text += f", in the attached {quote(file, 80)}." if file else "."
    if consequences:
        example = quote((mistaken or traced or consequences)[0].text, 70)
        if len(consequences) == 1:
            text += f" The error {example} looks like a consequence."
        else:
            text += f" Errors such as {example} look like consequences."
    # A reader takes the last exception for the failure, and misses a single line above it.
    below = dropwhile(lambda error: error != cause, report.errors)
    decoys = [error for error in below if error in traced and not _EXIT.search(error.text)]
    is_buried = bool(decoys) and len(cause.frames) <= 1 and not cause.generic
    return _Part(text, is_news=(is_buried or bool(file)) and not _repeats(own_words, cause))


def _repeats(text: str, error: Error) -> bool:
    """Whether `text` quotes the error: four of its words in a row, or all of a shorter message."""
    message = _CLOSING_DETAIL.sub("", error.text.removeprefix(error.type).lower())
    words = re.findall(r"\w+", message) or [error.type.lower()]
    haystack = " ".join(re.findall(r"\w+", text.lower()))
    return any(" ".join(words[start : start + 4]) in haystack for start in range(max(len(words) - 3, 1)))


def _advice(issue: Item, verdict: Verdict, context: Context, cause_is_shown: bool) -> _Part | None:
    """Only for the leading signature: advice on a side issue would send the reporter the wrong way."""
    match = verdict.matches[0] if verdict.matches else None
    if match is None or not match.advice:
        return None
    evidence = "" if cause_is_shown and match.on_cause else f" ({quote(match.evidence, 140)})"
    source = f" ({link('source', match.source)})" if match.source else ""
    # Stock advice often misses where the sign is the reporter's wording, or an error that many bugs end in.
    cause = verdict.report.root_cause
    is_vague = match.where in ("title", "prose") or bool(match.on_cause and cause and cause.generic)
    return _Part(
        f"**Looks like: {match.signature.name}**{evidence}. {match.advice}{source}",
        is_news=not issue.by_maintainer and (context.is_own(match.signature) or not is_vague),
    )


def _suspects(report: Report) -> _Part | None:
    if not report.suspects:
        return None
    flags = listing([quote(flag, 60) for flag in report.suspects[:4]])
    return _Part(f"The failing and the working command differ in {flags}.", is_news=False)


def _versions(issue: Item, report: Report, context: Context, as_of: datetime) -> _Part | None:
    environment = report.environment
    if report.kind not in ("bug", "install", "performance") or not environment.version:
        return None
    if issue.by_maintainer:
        return None
    version = quote(environment.version, 60)
    if environment.stated_version:
        stated = quote(environment.stated_version, 60)
        return _Part(f"You name version {stated}, but the pasted output shows {version}. Which one fails?")
    latest = latest_if_far_behind(own_version(environment, context.repository), context.repository, as_of)
    if latest:
        text = f"You reported {version}, several releases behind the latest, {quote(latest.tag, 60)}."
        return _Part(text, is_news=False)
    return None


def _asks(verdict: Verdict) -> _Part | None:
    texts = [ask.text for ask in verdict.asks]
    if not texts:
        return None
    wanted = "".join(f"\n- {text}" for text in texts) if texts[1:] else f" {texts[0].removesuffix('.')}."
    return _Part(f"**It would help to add**{wanted}", is_news=any(ask.essential for ask in verdict.asks))


def _owners(verdict: Verdict, context: Context) -> _Part | None:
    owners = {label.casefold(): names for label, names in context.config.owners.items()}
    lines = [
        f"{' '.join(f'@{name}' for name in names)} for {quote(label)}"
        for label in verdict.labels
        if (names := owners.get(label.casefold()))
    ]
    return _Part(f"cc {', '.join(lines)}") if lines else None


def _explanation(verdict: Verdict, context: Context) -> str:
    """What `/triage explain` adds."""
    report, environment = verdict.report, verdict.report.environment
    rows = [f"Kind: {report.kind}{'' if report.kind_is_certain else ' (a guess)'}"]
    if cause := report.root_cause:
        how = (
            "it usually follows from another error" if cause.consequence else "the most specific early error"
        )
        source = f", from the attached {quote(verdict.cause_file)}" if verdict.cause_file else ""
        rows.append(f"Root cause: {quote(cause.text)} ({how}){source}")
    else:
        rows.append("Root cause: no error line was found")
    others = [error for error in report.errors if error != cause][:MAX_ROWS]
    rows += [
        f"{'Consequence' if error.consequence else 'Other error'}: {quote(error.text)}" for error in others
    ]
    facts = [environment.project, environment.version, environment.gpu, *report.models[:1]]
    if any(facts):
        rows.append("Environment: " + " ".join(quote(fact, MAX_TITLE) for fact in facts if fact))
    rows += [
        f"Signature {quote(match.signature.id)} matched in the {match.where}: {quote(match.evidence)}"
        for match in verdict.matches
    ] or ["No signature matched"]
    rows += [f"Label {quote(choice.name)}: {choice.why.render(quote)}" for choice in verdict.label_choices]
    rows += [
        f"Label {quote(label)} is not in use: people removed it from {each.removed} of {each.added} issues"
        for label, each in sorted(unwanted_labels(context).items())[:MAX_ROWS]
        if label not in verdict.labels
    ]
    for links in (verdict.similar, verdict.fixes):
        rows += [
            f"{'Shown' if each.shown else 'Not shown'}: {reference(each, context)} "
            f"{quote(each.title, MAX_TITLE)}{': ' if each.why else ''}{reasons(each)}"
            for each in sorted(links, key=lambda each: not each.shown)[:MAX_ROWS]
        ]
    rows += [f"Warning: {quote(warning)}" for warning in verdict.warnings[:MAX_ROWS]]
    return "\n".join(["**Why**", *(f"- {row}" for row in rows)])
