"""A Backlog as `--json` prints it. Fields may be added, never renamed."""

from dataclasses import asdict
from typing import Any

from bot.backlog.failures import Failure
from bot.backlog.findings import Backlog, FixedIssue, OpenGroup, Remark
from bot.backlog.wording import failure_reply, fixed_reply, lead_reply, repeat_reply
from bot.history.evidence import Reason
from bot.report.secrets import redact


def as_json(backlog: Backlog) -> dict[str, Any]:
    return {
        "repo": backlog.repository.name,
        "as_of": backlog.as_of.isoformat(timespec="seconds"),
        "open_issues": backlog.open_issues,
        "groups": list(map(_group, backlog.groups)),
        "fixed": list(map(_fixed, backlog.fixed)),
        "recurring": [_failure(each, recent=False) for each in backlog.recurring],
        "rising": [_failure(each, recent=True) for each in backlog.rising],
        "generic": [
            {"error": each.error, "issues": [issue.number for issue in each.issues], "why": each.generic}
            for each in backlog.generic
        ],
    }


def _group(group: OpenGroup) -> dict[str, Any]:
    return {
        "lead": group.lead.number,
        "issues": group.numbers,
        "title": redact(group.lead.title),
        "why_lead": str(group.why_lead),
        "reply": lead_reply(group),
        "repeats": [
            {
                "number": each.issue.number,
                "title": redact(each.issue.title),
                "like": each.like,
                "why": _why(each.why),
                "said": _remark(each.said),
                "reply": repeat_reply(each, group),
            }
            for each in group.repeats
        ],
    }


def _fixed(fixed: FixedIssue) -> dict[str, Any]:
    release, merged_at = fixed.release, fixed.fix.merged_at
    return {
        "number": fixed.issue.number,
        "fix": fixed.fix.number,
        "title": redact(fixed.issue.title),
        "fix_title": redact(fixed.fix.title),
        "merged_at": merged_at and merged_at.isoformat(),
        "basis": fixed.basis,
        "twin": fixed.twin,
        "why": _why(fixed.why),
        "said": _remark(fixed.said),
        "last_comment": _remark(fixed.last_comment),
        "release": release.tag if release and release.is_proved else None,
        "next_release": release.tag if release and not release.is_proved else None,
        "reply": fixed_reply(fixed),
    }


def _failure(failure: Failure, *, recent: bool) -> dict[str, Any]:
    return {
        "error": failure.error,
        "place": failure.place,
        "signature": failure.signature,
        "issues": [issue.number for issue in failure.issues],
        "open": failure.open,
        "fix": failure.fix and failure.fix.number,
        "since_fix": failure.since_fix,
        "recent": failure.recent,
        "before": failure.before,
        "versions": [
            {"version": name, "reports": count} for name, count in failure.by_version(recent=recent)
        ],
        "reply_to": failure.reply_to and failure.reply_to.number,
        "reply": failure_reply(failure),
    }


def _remark(remark: Remark | None) -> dict[str, Any] | None:
    return asdict(remark) | {"created_at": remark.created_at.isoformat()} if remark else None


def _why(why: tuple[Reason, ...]) -> list[str]:
    return [redact(str(reason)) for reason in why]
