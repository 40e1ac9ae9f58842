"""The phrases that the terminal, the page, the JSON and the Markdown share, and the replies to paste.

Each phrase takes the `quote` that keeps other people's text as text in its medium. Replies are Markdown.
"""

from collections.abc import Callable, Sequence

from bot.backlog.failures import Failure
from bot.backlog.findings import Backlog, FixedIssue, OpenGroup, Repeat
from bot.history.evidence import Reason
from bot.triage.text.markdown import listing, quote

Quote = Callable[[str], str]

GROUPS = "Open issues that repeat each other"
FIXED = "Open issues that are probably fixed"
RECURRING = "Failures that recur with no fix"
RISING = "Failures rising in the last two weeks"

_MAX_REASONS = 3
_MAX_VERSIONS = 4

_MAX_NAMED = 10


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary(backlog: Backlog) -> str:
    repeats = sum(len(group.repeats) for group in backlog.groups)
    return (
        f"{counted(backlog.open_issues, 'open issue')} on {backlog.as_of:%Y-%m-%d}: "
        f"{counted(repeats, 'likely repeat')} in {counted(len(backlog.groups), 'group')}, "
        f"and {len(backlog.fixed):,} probably fixed."
    )


def reasons(why: Sequence[Reason], quote: Quote) -> str:
    return "; ".join(reason.render(quote) for reason in why[:_MAX_REASONS])


def repeat_evidence(repeat: Repeat, group: OpenGroup, quote: Quote) -> str:
    beside = "" if repeat.like == group.lead.number else f"like #{repeat.like}: "
    return beside + reasons(repeat.why, quote)


def fix_evidence(fixed: FixedIssue, quote: Quote) -> str:
    return (f"it fixed #{fixed.twin}: " if fixed.twin else "") + reasons(fixed.why, quote)


def fix_state(fixed: FixedIssue, quote: Quote) -> str:
    merged, release = f"merged on {fixed.fix.merged_at:%Y-%m-%d}", fixed.release
    if release is None:
        return merged
    if release.tag is None:
        return f"{merged}, not yet released"
    return f"{merged}, {'released in' if release.is_proved else 'before the release of'} {quote(release.tag)}"


def failure_state(failure: Failure) -> str:
    if failure.fix is None:
        return "no merged fix is linked"
    since = counted(failure.since_fix, "report") if failure.since_fix else "no report"
    return f"{since} since #{failure.fix.number} was merged for it"


def failure_counts(failure: Failure, *, recent: bool = False) -> str:
    if recent:
        return f"{counted(failure.recent, 'report')} in two weeks, {failure.before} in the eight before"
    last = failure.issues[-1].created_at
    return f"{counted(len(failure.issues), 'report')}, {failure.open} open, the last on {last:%Y-%m-%d}"


def failure_versions(failure: Failure, quote: Quote, *, recent: bool = False) -> str:
    """Empty if no report names a version."""
    counts = failure.by_version(recent=recent)
    named = [(version, count) for version, count in counts if version]
    parts = [f"{count} on {quote(version)}" for version, count in named[:_MAX_VERSIONS]]
    if others := sum(count for _, count in named[_MAX_VERSIONS:]):
        parts.append(f"{others} on others")
    if named and (unnamed := dict(counts).get(None)):
        parts.append(f"{unnamed} not stated")
    return ", ".join(parts)


def repeat_reply(repeat: Repeat, group: OpenGroup) -> str:
    return (
        f"This looks like the same problem as #{group.lead.number} "
        f"({repeat_evidence(repeat, group, quote)}). "
        "Let's follow it there. If yours is different, please say how."
    )


def lead_reply(group: OpenGroup) -> str:
    others = [f"#{each.issue.number}" for each in group.repeats]
    return f"This seems to be reported in {listing(others)} too. Let's keep the discussion here."


def fixed_reply(fixed: FixedIssue) -> str:
    return (
        f"This may be fixed by #{fixed.fix.number}, {fix_state(fixed, quote)} "
        f"({fix_evidence(fixed, quote)}). "
        "Could you try a version that includes it, and say whether anything is left to do?"
    )


def failure_reply(failure: Failure) -> str:
    latest = [f"#{issue.number}" for issue in failure.issues[-_MAX_NAMED:]]
    where = "in" if len(latest) == len(failure.issues) else "most recently in"
    fix = f" The last fix for it was #{failure.fix.number}." if failure.fix else ""
    return (
        f"The error {quote(failure.error or '')} has been reported {counted(len(failure.issues), 'time')}, "
        f"{where} {listing(latest)}.{fix} If you see it too, please add your version and how to reproduce it."
    )
