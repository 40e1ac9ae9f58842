"""Replies for a maintainer to check and paste, as GitHub's Markdown."""

from bot.backlog.failures import Failure
from bot.backlog.findings import FixedIssue, OpenGroup, Repeat
from bot.backlog.wording import counted, fix_evidence, fix_state, repeat_evidence
from bot.triage.text.markdown import listing, quote

_MAX_NAMED = 10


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
