"""Recurring root causes that no signature explains, drafted as signatures."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from bot.matching.match import Match
from bot.matching.patterns import escaped
from bot.matching.schema import Signature
from bot.report.model import Error, Report

MAX_LISTED = 5
MAX_PHRASE = 80


@dataclass(frozen=True, slots=True)
class Unexplained:
    """An issue whose root cause no signature explains."""

    number: int
    title: str
    cause: Error
    broadly: str | None = None
    """The id of a broad signature that matches it."""


def explains(match: Match, report: Report, own: Collection[Signature]) -> bool:
    """Whether a draft would add nothing. A shipped signature that covers many bugs leaves room for one."""
    cause = report.root_cause
    is_precise = match.signature.role == "cause" and cause is not None and not cause.generic
    return match.on_cause and (is_precise or match.signature in own)


def recurring(issues: Iterable[Unexplained], at_least: int) -> list[list[Unexplained]]:
    """Issues grouped by failure, the commonest first."""
    groups: dict[str, list[Unexplained]] = {}
    for issue in issues:
        cause = issue.cause
        # A vague message with no frames gives a pattern nothing to hold on to. With them, it holds those.
        if not cause.consequence and (cause.frames or not cause.generic):
            key = cause.fingerprint if cause.generic else cause.failure
            groups.setdefault(key, []).append(issue)
    return sorted((group for group in groups.values() if len(group) >= at_least), key=len, reverse=True)


def drafts(
    groups: Sequence[Sequence[Unexplained]], fixes: Mapping[int, Sequence[int]], taken: Collection[str]
) -> str:
    """A signature file. `fixes` holds each issue's merged fixes, and `taken` the ids to avoid."""
    lines = ["signatures:"]
    used = set(taken)
    for group in groups:
        signature = _draft([issue.cause for issue in group], used)
        used.add(signature["id"])
        lines.append(f"  # {len(group)} issue{'s' * (len(group) > 1)}, the latest first:")
        lines += [f"  #   {_cited(each, fixes.get(each.number, ()))}" for each in _listed(group, fixes)]
        if broad := sorted({each.broadly for each in group if each.broadly}):
            lines.append(f"  # Matched only broadly, by {', '.join(broad)}.")
        text = yaml.safe_dump([signature], sort_keys=False, allow_unicode=True, width=1000)
        lines += [*(f"  {line}" for line in text.splitlines()), ""]
    return "\n".join(lines)


def _listed(group: Sequence[Unexplained], fixes: Mapping[int, Sequence[int]]) -> list[Unexplained]:
    """The latest few, and every one that was fixed."""
    latest = sorted(group, key=lambda issue: -issue.number)
    return [each for position, each in enumerate(latest) if position < MAX_LISTED or fixes.get(each.number)]


def _cited(issue: Unexplained, fixed_by: Sequence[int]) -> str:
    fixed = f" (fixed by {', '.join(f'#{number}' for number in fixed_by)})" if fixed_by else ""
    return f"#{issue.number} {_one_line(issue.title)[:MAX_PHRASE]}{fixed}"


def _draft(causes: Sequence[Error], used: Collection[str]) -> dict[str, Any]:
    first = causes[0]
    phrases = _shared_phrases([cause.text for cause in causes]) or [first.text[:MAX_PHRASE]]
    name = _one_line(" … ".join(phrases))[:MAX_PHRASE].strip() or "Unnamed failure"
    draft: dict[str, Any] = {
        "id": _free_id(name, used),
        "name": name,
        "match": ".*".join(map(escaped, phrases)),
    }
    if first.generic:
        frame = next((frame for frame in first.frames if frame.own), first.frames[0])
        draft["when"] = {"frames": escaped(f"{frame.file}:{frame.function}"[-2 * MAX_PHRASE :]) + "$"}
    return draft | {"examples": [first.text]}


def _shared_phrases(texts: Sequence[str]) -> list[str]:
    """The two longest runs of words that all the texts have, less the words that hold a number or a path."""
    phrases = [""]
    for word in texts[0].split("\n")[0].split(" "):
        longer = f"{phrases[-1]} {word}".strip()
        if re.search(r"(?<![a-zA-Z])\d|/", word) or len(longer) > MAX_PHRASE:
            phrases.append("")
        elif all(longer in text for text in texts) and word:
            phrases[-1] = longer
        else:
            phrases.append(word if all(word in text for text in texts) else "")
    longest = sorted(range(len(phrases)), key=lambda position: -len(phrases[position]))[:2]
    return [phrases[position] for position in sorted(longest) if len(phrases[position]) > 3]


def _free_id(name: str, used: Collection[str]) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower())[:6])[:60] or "failure"
    numbered = (f"{stem}-{number}" for number in range(2, len(used) + 3))
    return stem if stem not in used else next(each for each in numbered if each not in used)


def _one_line(text: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())
