"""Deciding a live issue, and checking with GitHub what the Verdict would rest on."""

from asyncio import to_thread
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TypeVar

from bot.apply.grounds import comment_ground, grounds_of, quoted_comment
from bot.apply.known_issues import answer_digest
from bot.apply.labels import declined_labels, labels_to_add, unreachable_owners
from bot.apply.live_issue import LiveIssue
from bot.apply.reviewing import grades_for
from bot.github.writes import without
from bot.history.history import History
from bot.report.read import adds_evidence
from bot.review.stage import may_review, write_question
from bot.store.activity.grounds import Ground
from bot.tracker.moments import now_with_margin
from bot.tracker.records import Item, Repository
from bot.triage.asks import needs_form_files
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.decide import decide
from bot.triage.forms import read_form_files
from bot.triage.present import choose_shown
from bot.triage.reading import is_read
from bot.triage.text.comment import write_comment
from bot.triage.text.links import known_paragraph
from bot.triage.verdict import Links, Verdict

T = TypeVar("T")

# Dropping a deleted link or quote shows the next, which is checked in its turn.
_ROUNDS = 8
_MOST_PEOPLE = 8
_TEAM_REMEDY = "List its people in `owners`, or use an App that has the permission Members: read."
_MOST_REPLIES = 20


@dataclass(frozen=True, slots=True)
class Decision:
    verdict: Verdict
    repository: Repository
    repo_ids: Mapping[str, int]
    """Of the repositories that were searched, by name."""
    comment_without_answer: str | None
    """For an issue whose follow-up gives the answer. It keeps the links that it had before."""
    answer: str | None = None
    """The paragraph that gives a known issue's answer."""
    answer_digest: str = ""
    grounds: tuple[Ground, ...] = ()
    """Of either comment."""
    awaits_review: bool = False
    """The model failed, so the links were left as they stood."""


async def reach_verdict(live: LiveIssue, config: Config, *, on_command: bool = False) -> Decision:
    """Decides again whenever the review or a check teaches us something. Those hold no history's lock."""
    repo, github, as_of = live.repo, live.repo.github, live.now
    home, related = github.repo_id, await github.related(config)
    repo_ids, issue = {github.name: home, **related}, live.item
    if config.attachments and repo.read_attachments:
        issue = await repo.read_attachments(home, issue, on_command)
    context = await _context(live, config, await github.repository())

    async def with_history(work: Callable[[Context], T]) -> T:
        def run(histories: Mapping[int, History]) -> T:
            others = [histories[each] for each in related.values()]
            return work(replace(context, history=histories[home], related=others))

        return await repo.search(home, run, related.values())

    async def decided(earlier: Verdict | None = None) -> Verdict:
        return await with_history(lambda whole: decide(issue, whole, as_of, earlier))

    verdict = await decided()
    if await with_history(lambda whole: needs_form_files(issue, verdict.report, whole, as_of)):
        context = replace(context, form=await to_thread(read_form_files, await github.remote.form_files()))
        verdict = await decided(verdict)
    review = repo.review if may_review(config, private=github.private) else None
    awaits_review = False
    if review and (question := await with_history(lambda whole: write_question(verdict, whole, as_of))):
        grades, awaits_review = await grades_for(live, review, question, on_command=on_command)
        context = replace(context, grades=grades)
        verdict = await decided(verdict)
    checks = _Checks(live, repo_ids)
    for _ in range(_ROUNDS):
        threads = await with_history(partial(_shown_threads, verdict))
        gone, has_asked = await checks.gone_links(verdict), await checks.people(threads)
        has_asked |= await checks.known_issue(verdict)
        has_asked |= await checks.quotes(verdict)
        repository = await checks.repository(verdict, context.repository)
        if not gone and not has_asked and repository == context.repository:
            break
        fresh = await _context(live, config, repository)
        context = replace(
            fresh, form=context.form, grades=context.grades, deleted_links=context.deleted_links | gone
        )
        verdict = await decided(verdict)
    if teams := await unreachable_owners(live, config, verdict.labels):
        owners = {label: tuple(without(names, teams)) for label, names in config.owners.items()}
        context = replace(context, config=config.model_copy(update={"owners": owners}))
        verdict = await decided(verdict)
        warning = f"GitHub would not notify {', '.join(teams)}, so it is not mentioned. {_TEAM_REMEDY}"
        verdict = replace(verdict, warnings=(*verdict.warnings, warning))
    decision = await with_history(lambda whole: _decision(issue, verdict, repo_ids, whole, as_of))
    return replace(decision, awaits_review=awaits_review)


def _shown_threads(verdict: Verdict, context: Context) -> list[Item]:
    if (history := context.history) is None or not context.config.post.workarounds:
        return []
    shown = (link for link in verdict.similar if link.shown)
    return [item for link in shown if link.repo == history.repo and (item := history.get(link.number))]


def _decision(
    issue: Item, verdict: Verdict, repo_ids: Mapping[str, int], context: Context, as_of: datetime
) -> Decision:
    known, repository = verdict.known, context.repository
    if known is None or context.history is None:
        grounds = _grounds(issue, [verdict], repo_ids, context)
        return Decision(verdict, repository, repo_ids, verdict.comment, grounds=grounds)
    plain = choose_shown(Links(verdict.similar, verdict.fixes), context.config)
    unanswered = replace(verdict, known=None, asks=(), similar=plain.similar, fixes=plain.fixes)
    return Decision(
        verdict,
        repository,
        repo_ids,
        write_comment(issue, unanswered, context, as_of),
        known_paragraph(known, verdict.report, context, as_of),
        answer_digest(context.history, repository, known.number, now_with_margin()),
        _grounds(issue, [verdict, unanswered], repo_ids, context),
    )


def _grounds(
    issue: Item, verdicts: list[Verdict], repo_ids: Mapping[str, int], context: Context
) -> tuple[Ground, ...]:
    grounds = {
        ground
        for verdict in verdicts
        for link in (verdict.known, *verdict.similar, *verdict.fixes)
        if link and (link.shown or link.folded) and (history := context.history_of(link.repo))
        for ground in grounds_of(link, repo_ids[link.repo or ""], history)
    }
    if context.history is not None and verdicts[0].comment:
        # Our comment may quote an error from one of the issue's own replies.
        logs = [each.id for each in issue.comments if is_read(each, issue) and adds_evidence(each.body)]
        ground = partial(comment_ground, repo_ids[context.repository.name or ""], issue.number)
        grounds |= {ground(each, context.history) for each in logs[:_MOST_REPLIES] if each}
    return tuple(sorted(grounds))


async def _context(live: LiveIssue, config: Config, repository: Repository) -> Context:
    declined = await declined_labels(live, repository.labels or ())
    return Context(
        repository,
        config=config,
        explain=live.entry.explain,
        declined_labels=declined,
        added_labels=frozenset(live.entry.added_labels),
        live=True,
        label_feedback=await to_thread(live.repo.ledger.label_feedback),
        own_labels=await to_thread(live.repo.ledger.own_labels),
    )


class _Checks:
    """Each question is put to GitHub once in a triage."""

    def __init__(self, live: LiveIssue, repo_ids: Mapping[str, int]) -> None:
        self._live, self._github, self._repo_ids = live, live.repo.github, repo_ids
        self._asked: set[object] = set()

    async def repository(self, verdict: Verdict, before: Repository) -> Repository:
        pulls = [fix.number for fix in verdict.fixes if fix.shown and fix.repo == before.name]
        for pull in (*pulls, *(verdict.known.fixed_by if verdict.known else ())):
            if before.releases and self._is_new(("release", pull)):
                await self._github.prove_release(pull, verdict.report.environment.version)
        # Adding a label that has just been deleted would create it again.
        fresh = bool(labels_to_add(self._live, verdict.labels)) and self._is_new("labels")
        return await self._github.repository(fresh_labels=fresh)

    async def gone_links(self, verdict: Verdict) -> set[str]:
        """No event tells of a deletion in a related repository, and a workflow remembers none at all."""
        told_of = None if self._live.repo.is_cached else self._github.name
        return {
            link.key
            for link in (*verdict.similar, *verdict.fixes)
            if (link.shown or link.folded) and link.repo in self._repo_ids and link.repo != told_of
            if self._is_new((link.repo, link.number))
            and await self._github.is_gone(self._repo_ids[link.repo or ""], link.number)
        }

    async def known_issue(self, verdict: Verdict) -> bool:
        """Whether its thread was fetched. No sync shows a workflow that the answer has been deleted."""
        known = verdict.known
        if not known or not self._live.repo.is_cached or not self._is_new(("known", known.number)):
            return False
        await self._github.thread(known.number)
        return True

    async def quotes(self, verdict: Verdict) -> bool:
        """Whether a comment that we would quote or link was fetched. It may have been deleted or hidden."""
        has_asked = False
        for link in filter(None, (verdict.known, *verdict.similar)):
            if (comment_id := quoted_comment(link)) and self._is_new(("comment", comment_id)):
                await self._github.refresh_comment(self._repo_ids[link.repo or ""], link.number, comment_id)
                has_asked = True
        return has_asked

    async def people(self, threads: list[Item]) -> bool:
        """Whether anyone whom we might quote proves to be a maintainer whom GitHub had hidden."""
        changed = False
        for thread in threads:
            unknown = {each.author: each for each in thread.comments if each.can_triage is None}
            written = [each for each in unknown.values() if not (each.is_bot or each.by_maintainer)]
            if written and self._is_new(("people", thread.number)):
                checked = await self._github.with_permissions(thread, written[-_MOST_PEOPLE:])
                changed |= any(each.by_maintainer and each.author in unknown for each in checked.comments)
        return changed

    def _is_new(self, question: object) -> bool:
        is_new = question not in self._asked
        self._asked.add(question)
        return is_new
