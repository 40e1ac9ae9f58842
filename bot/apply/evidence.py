"""What a triage reads of a thread, so that a repeated event or mere chatter changes nothing."""

import hashlib
import json
from asyncio import to_thread
from dataclasses import replace

from bot.apply.live_issue import LiveIssue
from bot.report.read import adds_evidence
from bot.report.secrets import masked_sorts, redact
from bot.tracker.records import Comment, Item
from bot.triage.reading import is_read

_MOST_PEOPLE = 5


async def check_people(live: LiveIssue) -> None:
    """Learn whether the reporter, and those who pasted a log, are maintainers whom GitHub does not show."""
    issue = live.item
    others = [each for each in issue.comments if each.author != issue.author and not each.is_bot]
    unknown = [each for each in others if each.can_triage is None and not each.by_maintainer]
    written: list[Item | Comment] = [issue] if issue.can_triage is None and not issue.by_maintainer else []
    written += await to_thread(lambda: [each for each in unknown if adds_evidence(each.body)][-_MOST_PEOPLE:])
    if written:
        live.thread = replace(live.thread, item=await live.setup.github.with_permissions(issue, written))


def evidence_in(issue: Item) -> list[Comment]:
    """The comments that can change a Verdict: a log, a dump or a leaked secret."""
    read = (each for each in issue.comments if is_read(each, issue))
    return [each for each in read if adds_evidence(each.body) or masked_sorts(redact(each.body))]


def evidence_digest(issue: Item, evidence: list[Comment]) -> str:
    texts = [issue.title, issue.body, [each.body for each in evidence]]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:32]
