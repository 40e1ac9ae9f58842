"""The phrases that the terminal, the page, the JSON and the Markdown share, and the replies to paste.

Each phrase takes the `quote` that keeps other people's text as text in its medium. Replies are Markdown.
"""

from collections.abc import Callable, Sequence
from datetime import datetime

from bot.backlog.failures import CURRENT, Failure, Generic
from bot.backlog.findings import Backlog, FixedIssue, OpenGroup, Remark, Repeat
from bot.backlog.remarks import comments_until
from bot.history.evidence import Reason
from bot.report.read import read_report
from bot.tracker.records import Item
from bot.tracker.unreadable import or_by_title
from bot.triage.text.markdown import listing, quote

Quote = Callable[[str], str]

GROUPS = "Open issues that repeat each other"
FIXED = "Open issues that are probably fixed"
RECURRING = "Failures that recur with no fix"
RISING = "Failures rising in the last two weeks"
GENERIC = "Left out as generic"

FAILURE_ORDER = (
    "First come those with no fix or with reports since one, among them those with an open report, "
    f"and then those reported most in the last {CURRENT.days} days."
)

_WHY_GENERIC: dict[Generic | None, str] = {
    "stock": "unrelated problems can end in this message",
    "fixes": "three or more pull requests each fixed a different report",
    "follows": "most of these reports have another error as their cause",
    "heading": "it only says that something failed, and the reasons under it differ",
}
_ROLES = {"maintainer": "a maintainer", "author": "its author", "other": "a commenter"}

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


def asks(item: Item) -> tuple[str, str]:
    """The reporter's own words, without the form and the logs, and the error. Either may be empty."""
    report = or_by_title(lambda each: read_report(each.title, each.body), item)
    cause = report.root_cause
    words = " ".join(report.prose.replace(":\n", ": … ").split())
    return words, cause.text if cause and not cause.consequence else ""


def activity(item: Item, as_of: datetime) -> str:
    comments = comments_until(item, as_of)
    opened = f"opened on {item.created_at:%Y-%m-%d}{' by a maintainer' if item.by_maintainer else ''}"
    if not comments:
        return f"{opened}; no comments"
    count, last = counted(len(comments), "comment"), comments[-1].created_at
    people = len({each.author for each in comments})
    return f"{opened}; {count}{f' from {people} people' if people > 1 else ''}, the last on {last:%Y-%m-%d}"


def speaker(remark: Remark, quote: Quote) -> str:
    role = _ROLES[remark.role]
    who = f"{quote(remark.author)}, {role}," if remark.author else role
    return f"on #{remark.number}, {who} wrote on {remark.created_at:%Y-%m-%d}"


def why_lead(group: OpenGroup, quote: Quote) -> str:
    return f"leads {len(group.numbers)} issues, since {group.why_lead.render(quote)}"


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
    return f"{since} since the merge of #{failure.fix.number}, which fixed #{failure.fixed}"


def failure_place(failure: Failure, quote: Quote) -> str:
    """Empty for an error that counts wherever it was raised."""
    return f"raised in {quote(failure.place)}" if failure.place else ""


def why_generic(failure: Failure) -> str:
    return _WHY_GENERIC[failure.generic]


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
    lead = group.lead.number
    beyond = "" if repeat.like == lead else f", and both seem to repeat #{lead}"
    return (
        f"This looks like the same problem as #{repeat.like}{_in_common(repeat.why)}{beyond}. "
        f"Let's follow it in #{lead}. If yours is different, please say how."
    )


def lead_reply(group: OpenGroup) -> str:
    others = [f"#{each.issue.number}" for each in group.repeats]
    return f"This seems to be reported in {listing(others)} too. Let's keep the discussion here."


def fixed_reply(fixed: FixedIssue) -> str:
    shared = _in_common(fixed.why)
    grounds = f". It fixed #{fixed.twin}, which looks like the same problem{shared}" if fixed.twin else shared
    return (
        f"This may be fixed by #{fixed.fix.number}, {fix_state(fixed, quote)}{grounds}. "
        "Could you try a version that includes it, and say whether anything is left to do?"
    )


def failure_reply(failure: Failure) -> str | None:
    """For `failure.reply_to`. None where no open issue has the error in its log."""
    if failure.reply_to is None:
        return None
    others = [f"#{each.number}" for each in failure.issues if each.number != failure.reply_to.number]
    where = f"{len(others)} other issues, most recently " if others[_MAX_NAMED:] else ""
    fix = (
        f" #{failure.fix.number} fixed #{failure.fixed}, but the cause here may differ."
        if failure.fix
        else ""
    )
    return (
        f"The error here, {quote(failure.error or '')}, was also reported in "
        f"{where}{listing(others[-_MAX_NAMED:])}.{fix if failure.fixed != failure.reply_to.number else ''} "
        "Does it still happen on the latest version?"
    )


def _in_common(why: Sequence[Reason]) -> str:
    """Only what holds of both issues. Any other reason may be about the other one."""
    shared = [
        # The copy that it quotes may have the other's numbers and paths.
        Reason("same error") if reason.wording.startswith("same error,") else reason
        for reason in why
        if reason.wording.startswith(("same ", "both "))
    ]
    return f" ({reasons(shared, quote)})" if shared else ""
