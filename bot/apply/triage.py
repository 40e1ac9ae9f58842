"""Triaging an issue, and knowing when to do so unasked."""

import hashlib
import json
from asyncio import to_thread
from collections.abc import Mapping
from dataclasses import replace

import structlog

from bot.apply.comments import set_comment
from bot.apply.configs import load_config
from bot.apply.deciding import reach_verdict
from bot.apply.dismissals import leave_deletion_mark, look_for_deletion, recover_switches, review_comments
from bot.apply.interfaces import Setup
from bot.apply.labels import follow_renames, label_digest, labels_to_add, review_labels, set_labels
from bot.apply.live_issue import LiveIssue
from bot.apply.ownership import NOTICE, another_speaks, is_corrected, triage_comments
from bot.apply.stamps import Stamp, split_stamp
from bot.github.writes import without
from bot.report.read import adds_evidence
from bot.report.secrets import masked_sorts, redact
from bot.tracker.records import MARKER, Comment, Item
from bot.tracker.thread_facts import commands_in
from bot.triage.config import Config
from bot.triage.decide import is_skipped
from bot.triage.reading import is_read
from bot.triage.verdict import Verdict

log = structlog.get_logger(__name__)

_MOST_PEOPLE = 5


async def handle_issue(
    setup: Setup, number: int, *, opened: bool = False, comment: int = 0, overruled: str = ""
) -> tuple[Item, Verdict | None]:
    """After any event on an issue or pull request: store it, and triage it if its text is new to us.

    `opened` says that the event was its opening. `comment` is the comment that the event added, if that is
    all that happened. `overruled` is the author of a dejabug comment that a person deleted or rewrote.
    """
    live = await LiveIssue.fetch(setup, number)
    if live.item.is_pull:
        return live.item, None
    before = replace(live.entry, label_ids=dict(live.entry.label_ids))
    recover_switches(live)
    await review_comments(live, overruled)
    await review_labels(live)
    if opened and setup.shared_login:
        live.entry.digest = ""  # A transferred comment was decided from another repository's history.
    verdict = None
    if overruled and setup.shared_login and live.is_writable:
        if (await load_config(setup)).config.mode == "act" and not is_corrected(live):
            await leave_deletion_mark(live)
    elif another_speaks(live):
        await give_way(live)
    elif live.entry.watched or opened or _is_watched(live):
        live.entry.watched = True
        verdict = await _triage_unasked(live, comment)
        await follow_renames(live)
    if verdict is None and live.entry != before:
        await live.save()
    return live.item, verdict


async def give_way(live: LiveIssue) -> None:
    """Withdraw a comment that we posted before we could see the other dejabug's."""
    live.entry.watched = True
    if triage_comments(live) and live.is_writable and not is_corrected(live):
        await set_comment(live, None)


def _is_watched(live: LiveIssue) -> bool:
    """Whether it was opened since the installation, or was triaged on a command that the record has lost."""
    said = (split_stamp(each.body)[1].partition(NOTICE)[0].strip() for each in triage_comments(live))
    return live.item.created_at >= live.setup.watch_from or any(text != MARKER for text in said)


async def _triage_unasked(live: LiveIssue, comment_id: int) -> Verdict | None:
    entry = live.entry
    if not live.is_writable or live.item.closed_at or entry.dismissed:
        entry.waiting = False
        return None
    await check_people(live)
    evidence = await to_thread(_evidence, live.item)
    is_chatter = comment_id and all(each.id != comment_id for each in evidence)
    if entry.digest == _digest(live.item, evidence) or (is_chatter and not entry.digest):
        entry.waiting = False
        return None
    loaded = await load_config(live.setup)
    entry.waiting = loaded.error is not None
    if loaded.error or is_skipped(live.item, loaded.config):
        return None
    await look_for_deletion(live)
    return None if entry.dismissed else await triage_issue(live, loaded.config)


async def check_people(live: LiveIssue) -> None:
    """Learn whether the reporter, and those who pasted a log, are maintainers whom GitHub does not show."""
    issue = live.item
    others = [each for each in issue.comments if each.author != issue.author and not each.is_bot]
    unknown = [each for each in others if each.can_triage is None and not each.by_maintainer]
    written: list[Item | Comment] = [issue] if issue.can_triage is None and not issue.by_maintainer else []
    written += await to_thread(lambda: [each for each in unknown if adds_evidence(each.body)][-_MOST_PEOPLE:])
    if written:
        live.thread = replace(live.thread, item=await live.setup.github.with_permissions(issue, written))


async def triage_issue(
    live: LiveIssue, config: Config, if_silent: str | None = None, *, on_command: bool = False
) -> Verdict:
    """Decide and, unless the config only observes, write. `if_silent` stands in for a missing comment."""
    setup, entry = live.setup, live.entry
    digest = _digest(live.item, await to_thread(_evidence, live.item))
    decision = await reach_verdict(live, config, on_command=on_command)
    verdict = decision.verdict
    signatures = [match.signature.id for match in verdict.matches]
    if config.mode == "act":
        if not is_corrected(live):
            awaited = awaited_by(verdict, decision.repo_ids)
            ours = [*labels_to_add(live, verdict.labels), *entry.added_labels]
            stamp = Stamp(
                issue="",
                text="",
                evidence=digest,
                labels=sorted(map(label_digest, without(ours, without(ours, verdict.labels)))),
                awaited=[number for repo_id, number in awaited if repo_id == entry.repo_id],
            )
            await set_comment(live, verdict.comment or if_silent, stamp)
            await to_thread(setup.record.set_awaited, live.number, () if entry.followed_up else awaited)
            if verdict.comment:
                await to_thread(setup.record.note_comment, live.number, signatures)
        if config.labels.enabled and not another_speaks(live):
            await set_labels(live, verdict.labels, decision.repository.labels or ())
    entry.watched, entry.waiting, entry.digest = True, False, digest
    await live.save()
    for warning in verdict.warnings:
        log.warning("signature skipped", repository=setup.github.name, error=warning)
    log.info(
        "triaged",
        repository=setup.github.name,
        mode=config.mode,
        signatures=signatures,
        labels=verdict.labels,
        shown=[f"{link.repo}#{link.number}" for link in (*verdict.fixes, *verdict.similar) if link.shown],
        comment=verdict.comment is not None,
    )
    return verdict


def awaited_by(verdict: Verdict, repo_ids: Mapping[str, int]) -> list[tuple[int, int]]:
    """The repository ids and numbers of the issues that the comment shows and that have no fix yet."""
    unfixed = (link for link in verdict.similar if verdict.comment and link.shown and not link.fixed_by)
    return [(repo_ids[link.repo], link.number) for link in unfixed if link.repo and link.repo in repo_ids]


def _evidence(issue: Item) -> list[Comment]:
    """The comments that can change a Verdict: a log, a dump, a leaked secret or a correction."""
    correcting = [comment for comment, command in commands_in(issue) if command.targets]
    return [
        each
        for each in issue.comments
        if each in correcting
        or (is_read(each, issue) and (adds_evidence(each.body) or masked_sorts(redact(each.body))))
    ]


def _digest(issue: Item, evidence: list[Comment]) -> str:
    texts = [issue.title, issue.body, [each.body for each in evidence]]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:32]
