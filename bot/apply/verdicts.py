"""Reaching a Verdict and bringing the issue's comments and labels to it."""

import hashlib
import json
from asyncio import to_thread
from collections.abc import Mapping, Sequence
from dataclasses import replace

import structlog

from bot.apply.comments import BLANK, set_comment, set_follow_up
from bot.apply.deciding import Decision, reach_verdict
from bot.apply.labels import duplicate_label, label_digest, labels_to_add, remove_unwanted_labels, set_labels
from bot.apply.live_issue import LiveIssue
from bot.apply.ownership import another_speaks, follow_ups, is_corrected, says_something
from bot.apply.recovery import has_forgotten_deletion
from bot.apply.reviewing import shown_digests
from bot.github.writes import without
from bot.report.read import adds_evidence
from bot.report.secrets import masked_sorts, redact
from bot.tracker.records import Comment, Item
from bot.tracker.slash_commands import SlashCommand
from bot.tracker.thread_facts import commands_in
from bot.triage.config import Config
from bot.triage.decide import is_skipped
from bot.triage.reading import is_read
from bot.triage.text.notices import answer_follow_up
from bot.triage.verdict import Verdict

log = structlog.get_logger(__name__)

_MOST_PEOPLE = 5


async def triage_issue(
    live: LiveIssue, config: Config, if_silent: str | None = None, *, on_command: bool = False
) -> Verdict:
    """Decide and, unless the config only observes, write. `if_silent` stands in for a missing comment."""
    entry, heard = live.entry, _commands(live)
    digest = evidence_digest(live.item, await to_thread(evidence_in, live.item))
    decision = await reach_verdict(live, config, on_command=on_command)
    digest = "" if decision.awaits_review else digest
    verdict, existing = decision.verdict, decision.repository.labels or frozenset()
    if config.mode == "act":
        wanted = [*verdict.labels, *await duplicate_label(live, config, existing)]
        if config.labels.enabled:
            await remove_unwanted_labels(live, wanted)  # While the stamp still says that they are ours.
        await _write_comments(live, decision, digest, wanted, if_silent)
        if _commands(live) != heard and not entry.dismissed:
            return await triage_issue(live, config, if_silent, on_command=on_command)
        if config.labels.enabled and not another_speaks(live):
            await set_labels(live, wanted, existing)
        await _note_known(live, decision)
    entry.watched, entry.waiting, entry.digest = True, decision.awaits_review, digest
    await live.save()
    _log(live, config, verdict)
    return verdict


async def revise_comments(live: LiveIssue, config: Config) -> Verdict:
    """After a maintainer's answer or a correction. Only an answer is cause for a new comment."""
    entry, issue, heard = live.entry, live.item, _commands(live)
    decision = await reach_verdict(live, config)
    is_over = issue.closed_at or issue.locked or is_skipped(issue, config)
    is_news = decision.answer and not (entry.answered_in or is_over)
    if is_news and says_something(live) and await may_follow_up(live, config):
        await _write_answer_follow_up(live, decision)
    elif is_news or says_something(live) or entry.answered_in == "follow_up":
        await _write_comments(live, decision, entry.digest, entry.added_labels, only_edit=not is_news)
    if _commands(live) != heard and not entry.dismissed:
        return await revise_comments(live, config)
    await live.save()
    await _note_known(live, decision)
    return decision.verdict


def _commands(live: LiveIssue) -> list[SlashCommand]:
    """A workflow run reads them again after writing, since another run may have obeyed one meanwhile."""
    return [command for _, command in commands_in(live.item)]


async def may_follow_up(live: LiveIssue, config: Config) -> bool:
    if live.entry.followed_up or not config.post.follow_up:
        return False
    return not await has_forgotten_deletion(live)


def awaited_by(verdict: Verdict, repo_ids: Mapping[str, int]) -> list[tuple[int, int]]:
    """The repository ids and numbers of the issues that the comment shows and that have no fix yet."""
    links = (verdict.known, *verdict.similar) if verdict.comment else ()
    unfixed = (link for link in links if link and link.shown and not link.fixed_by)
    return [(repo_ids[link.repo], link.number) for link in unfixed if link.repo and link.repo in repo_ids]


async def _write_comments(
    live: LiveIssue,
    decision: Decision,
    digest: str,
    labels: Sequence[str],
    if_silent: str | None = None,
    *,
    only_edit: bool = False,
) -> None:
    """A known answer stands in one comment: the follow-up if it came later, and otherwise the first."""
    ledger, entry, verdict = live.repo.ledger, live.entry, decision.verdict
    text, stamp = verdict.comment, replace(BLANK, evidence=digest)
    if entry.answered_in == "follow_up":
        # Where a person has deleted the follow-up, the answer stays away.
        text, if_silent = decision.comment_without_answer, None if decision.answer else if_silent
        if follow_ups(live):
            await _write_answer_follow_up(live, decision)
    elif verdict.known:
        stamp = replace(stamp, known=verdict.known.number, answer=decision.answer_digest)
    await to_thread(ledger.grounds.add, live.number, decision.grounds)
    if is_corrected(live) or (only_edit and not says_something(live)):
        return
    awaited, ours = (
        awaited_by(verdict, decision.repo_ids),
        [*labels_to_add(live, labels), *entry.added_labels],
    )
    stamp = replace(
        stamp,
        labels=sorted(map(label_digest, without(ours, without(ours, labels)))),
        shown=shown_digests(verdict) if live.repo.review else None,
        grounds=list(decision.grounds),
        awaited=[number for repo_id, number in awaited if repo_id == entry.repo_id],
    )
    # An answer is recorded before it is given and after it is taken away, so that a failure hides none.
    entry.answered_in = entry.answered_in or ("comment" if verdict.known else "")
    await set_comment(live, text or if_silent, stamp)
    if entry.answered_in == "comment" and not verdict.known:
        entry.answered_in = ""
    await to_thread(ledger.set_awaited, live.number, () if entry.followed_up else awaited)


async def _write_answer_follow_up(live: LiveIssue, decision: Decision) -> None:
    known = decision.verdict.known
    grounds = [each for each in decision.grounds if known and each.source_number == known.number]
    stamp = replace(
        BLANK, known=known.number if known else None, answer=decision.answer_digest, grounds=grounds
    )
    await to_thread(live.repo.ledger.grounds.add, live.number, grounds)
    live.entry.answered_in = "follow_up"
    await set_follow_up(live, decision.answer and answer_follow_up(decision.answer), stamp)
    live.entry.answered_in = "follow_up" if known else ""


async def _note_known(live: LiveIssue, decision: Decision) -> None:
    known = decision.verdict.known
    if known or live.entry.known:
        number = known.number if known else None
        await to_thread(live.repo.ledger.note_known, live.number, number, decision.answer_digest)


def _log(live: LiveIssue, config: Config, verdict: Verdict) -> None:
    name = live.repo.github.name
    for warning in verdict.warnings:
        log.warning("part of the config was skipped", repository=name, error=warning)
    log.info(
        "triaged",
        repository=name,
        mode=config.mode,
        signatures=[match.signature.id for match in verdict.matches],
        labels=verdict.labels,
        shown=[f"{link.repo}#{link.number}" for link in (*verdict.fixes, *verdict.similar) if link.shown],
        comment=verdict.comment is not None,
    )


async def check_people(live: LiveIssue) -> None:
    """Learn whether the reporter, and those who pasted a log, are maintainers whom GitHub does not show."""
    issue = live.item
    others = [each for each in issue.comments if each.author != issue.author and not each.is_bot]
    unknown = [each for each in others if each.can_triage is None and not each.by_maintainer]
    written: list[Item | Comment] = [issue] if issue.can_triage is None and not issue.by_maintainer else []
    written += await to_thread(lambda: [each for each in unknown if adds_evidence(each.body)][-_MOST_PEOPLE:])
    if written:
        live.thread = replace(live.thread, item=await live.repo.github.with_permissions(issue, written))


def evidence_in(issue: Item) -> list[Comment]:
    """The comments that can change a Verdict: a log, a dump or a leaked secret."""
    read = (each for each in issue.comments if is_read(each, issue))
    return [each for each in read if adds_evidence(each.body) or masked_sorts(redact(each.body))]


def evidence_digest(issue: Item, evidence: list[Comment]) -> str:
    """Of what a triage reads of a thread, so that a repeated event or mere chatter changes nothing."""
    texts = [issue.title, issue.body, [each.body for each in evidence]]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:32]
