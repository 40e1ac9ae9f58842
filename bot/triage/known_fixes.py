"""Offering the fixes that signatures name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from bot.history.evidence import Reason
from bot.matching.match import Match
from bot.matching.schema import KnownFix
from bot.report.model import Report
from bot.triage.verdict import MAX_LISTED, Link
from bot.triage.versions import parse_version, same_project

# Not measured like a ranked score: someone tied this fix to this failure, so it leads the list.
KNOWN_FIX_SCORE = 0.9


def add_known_fixes(
    ranked: Sequence[Link], report: Report, matches: Sequence[Match], repo: str | None, as_of: datetime
) -> tuple[Link, ...]:
    known = {_key(link): link for link in _known_fixes(report, matches, repo, as_of)}
    others = []
    for link in ranked:
        if twin := known.get(_key(link)):
            known[_key(link)] = replace(
                link,
                score=max(link.score, twin.score),
                why=(*twin.why, *link.why),
                released_in=twin.released_in,
            )
        else:
            others.append(link)
    return tuple(sorted([*known.values(), *others], key=lambda link: -link.score)[:MAX_LISTED])


def _key(link: Link) -> tuple[str, int]:
    return (link.repo or "").lower(), link.number


def _known_fixes(
    report: Report, matches: Sequence[Match], repo: str | None, as_of: datetime
) -> Iterator[Link]:
    for match in matches:
        for fix in match.fixes:
            # Only the day of the merge is known, so a replay of that day must not see it.
            if fix.date < as_of.date() and _is_news(fix, report, repo):
                yield Link(
                    repo=fix.repo,
                    number=fix.number,
                    title=fix.title,
                    url=f"https://github.com/{fix.repo}/pull/{fix.number}",
                    score=KNOWN_FIX_SCORE,
                    shown=False,
                    why=(Reason("a known fix for {}", (match.signature.name,)),),
                    state="merged",
                    released_in=fix.released_in,
                )


def _is_news(fix: KnownFix, report: Report, repo: str | None) -> bool:
    """The reporter uses that project, has not cited the fix, and is not known to have it."""
    here = fix.repo.lower() == (repo or "").lower()
    runs_it = same_project(report.environment.project, fix.repo)
    cited = (fix.repo.lower(), fix.number) in report.cited or (here and (None, fix.number) in report.cited)
    reported, released = parse_version(report.environment.version), parse_version(fix.released_in)
    has_it = runs_it and reported is not None and released is not None and reported >= released
    return (here or runs_it) and not cited and not has_it
