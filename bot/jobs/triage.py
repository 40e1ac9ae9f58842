"""Triaging an issue: gathering what `decide` needs, and carrying out its Verdict."""

import hashlib
import json
from asyncio import to_thread
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

import structlog

from bot.files import InputError
from bot.github.releases import prove_shipment
from bot.github.repo import RemoteRepo
from bot.github.sync import refresh_item, refresh_labels
from bot.history.history import History
from bot.jobs.comments import is_edited_by_person, own_comments, review_comment, set_comment
from bot.jobs.configs import fetch_config
from bot.jobs.follow_up import find_follow_ups, note_pointers
from bot.jobs.job import Job, Later
from bot.jobs.labels import declined_labels, labels_to_add, review_labels, set_labels
from bot.jobs.related import use_related
from bot.jobs.runtime import Runtime
from bot.jobs.visit import Visit
from bot.report.read import adds_evidence
from bot.store.feedback import note_comment
from bot.tracker.records import Item
from bot.triage.config import Config
from bot.triage.decide import Context, decide, is_skipped
from bot.triage.verdict import Verdict

log = structlog.get_logger(__name__)

_RELATED_PATIENCE_SECONDS = 30


async def look_at_item(runtime: Runtime, job: Job) -> None:
    """After any event on an issue or pull request: store it, and triage it if its text is new to us."""
    visit = await Visit.begin(runtime, job)
    issue = visit.issue
    if not issue.is_pull:
        await review_comment(visit)
        await review_labels(visit)
        if visit.entry.watched or _should_watch(visit):
            await _triage_unasked(visit)
    if issue.merged_at:
        await find_follow_ups(runtime, job)
    elif not issue.is_pull and issue.comments:
        await find_follow_ups(runtime, job, issue.number)


def _should_watch(visit: Visit) -> bool:
    """Whether it was opened since the installation, or has a comment of ours that the ledger has lost."""
    if visit.job.opened or visit.issue.created_at >= visit.stored.added_at:
        return True
    return visit.entry.comment_id is None and bool(own_comments(visit))


async def _triage_unasked(visit: Visit) -> None:
    issue, entry = visit.issue, visit.entry
    if (
        visit.is_writable
        and not (issue.closed_at or entry.dismissed)
        and entry.digest != await to_thread(_digest, issue)
    ):
        try:
            config = await fetch_config(visit.remote)
        except InputError:
            pass
        else:
            if not is_skipped(issue, config):
                await triage(visit, config)
                return
    if not entry.watched:
        entry.watched = True
        await visit.save()


async def triage(visit: Visit, config: Config, if_silent: str | None = None) -> None:
    """Decide and, unless the config only observes, write. `if_silent` stands in for a missing comment."""
    entry, database = visit.entry, visit.runtime.database
    related, importing = await use_related(visit.runtime, visit.job, visit.remote, config)
    if importing and visit.job.age < _RELATED_PATIENCE_SECONDS:
        raise Later("a related repository is being imported", visit.runtime.settings.dejabug_retry_seconds)
    repos = {remote.facts.name: remote for remote in (visit.remote, *related)}
    verdict = await _reach_verdict(visit, config, repos)
    signatures = [match.signature.id for match in verdict.matches]
    if config.mode == "act":
        if visit.job.kind == "command" or not is_edited_by_person(visit):
            await set_comment(visit, verdict.comment or if_silent)
            await to_thread(note_pointers, database, entry, verdict, repos)
            if verdict.comment:
                await to_thread(note_comment, database, entry.repo_id, entry.number, signatures)
        if config.labels.enabled:
            await set_labels(visit, verdict.labels)
    entry.watched, entry.digest = True, await to_thread(_digest, visit.issue)
    await visit.save()
    for warning in verdict.warnings:
        log.warning("signature skipped", repository=visit.remote.facts.name, error=warning)
    log.info(
        "triaged",
        repository=visit.remote.facts.name,
        mode=config.mode,
        signatures=signatures,
        labels=verdict.labels,
        shown=[f"{link.repo}#{link.number}" for link in (*verdict.fixes, *verdict.similar) if link.shown],
        comment=verdict.comment is not None,
    )


async def _reach_verdict(visit: Visit, config: Config, repos: Mapping[str, RemoteRepo]) -> Verdict:
    """Decide, check with GitHub what the Verdict rests on, and decide again if that taught us anything."""
    store, home, issue = visit.runtime.store, visit.remote.id, visit.issue
    declined = await declined_labels(visit)
    related = [remote.id for remote in repos.values() if remote.id != home]
    # GitHub's clock may be ahead of ours.
    latest = max([issue.created_at, *(comment.created_at for comment in issue.comments)])
    as_of = max(datetime.now(UTC), latest + timedelta(seconds=1))
    repository = await to_thread(store.repository, home)

    def decide_with(histories: Mapping[int, History]) -> Verdict:
        context = Context(
            repository,
            histories[home],
            [histories[repo_id] for repo_id in related],
            config,
            explain=visit.entry.explain,
            declined_labels=declined,
            added_labels=frozenset(visit.entry.added_labels),
            live=True,
        )
        return decide(issue, context, as_of)

    verdict = await visit.runtime.ranking.run(home, decide_with, related)
    # Adding a label that has just been deleted would create it again.
    if labels_to_add(visit, verdict.labels):
        await refresh_labels(store, visit.remote)
    for fix in verdict.fixes:
        if fix.shown and fix.state == "merged" and fix.repo == repository.name and repository.releases:
            await prove_shipment(store, visit.remote, fix.number, verdict.report.environment.version)
    # No event tells us when an issue is deleted from a repository that we only read.
    gone = [
        link
        for link in (*verdict.similar, *verdict.fixes)
        if link.shown and link.repo and link.repo in repos and link.repo != repository.name
        if await refresh_item(store, repos[link.repo], link.number) is None
    ]
    before, repository = repository, await to_thread(store.repository, home)
    if gone or repository != before:
        verdict = await visit.runtime.ranking.run(home, decide_with, related)
    return verdict


def _digest(issue: Item) -> str:
    """Changes when the title or body is edited, and when the reporter adds a log or a dump."""
    replies = [
        each.body for each in issue.comments if each.author == issue.author and adds_evidence(each.body)
    ]
    return hashlib.sha256(json.dumps([issue.title, issue.body, replies]).encode()).hexdigest()[:32]
