"""Running the stages of a decision, and checking with GitHub what the Verdict would rest on."""

from asyncio import to_thread
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.apply.known_issues import answer_digest
from bot.apply.labels import declined_labels, labels_to_add
from bot.apply.live_issue import LiveIssue, soon
from bot.history.history import History
from bot.review.stage import Question, may_review, with_grades, write_question
from bot.tracker.records import Item, Repository
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.links import find_candidates
from bot.triage.present import choose_shown, present
from bot.triage.reading import Reading, read_issue
from bot.triage.text.comment import write_comment
from bot.triage.text.known_issues import known_paragraph
from bot.triage.verdict import Link, Links, Verdict

# Dropping a deleted link shows the next, which is checked in its turn.
_ROUNDS = 4
_MOST_PEOPLE = 8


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


async def reach_verdict(live: LiveIssue, config: Config, *, on_command: bool = False) -> Decision:
    """Links are found once. Presenting them is cheap, and is repeated when a check teaches us something."""
    setup, github, as_of = live.setup, live.setup.github, live.now
    home, related = github.repo_id, await github.related(config)
    issue = live.item
    if config.attachments and setup.read_attachments:
        issue = await setup.read_attachments(home, issue, on_command)
    review = setup.review if may_review(config, private=github.private) else None
    context = await _context(live, config, await github.repository())

    def searching(histories: Mapping[int, History]) -> Context:
        return replace(
            context, history=histories[home], related=[histories[each] for each in related.values()]
        )

    def find(histories: Mapping[int, History]) -> tuple[Reading, Links, Question | None]:
        whole = searching(histories)
        reading = read_issue(issue, whole, as_of)
        links = find_candidates(issue, reading, whole, as_of)
        return reading, links, write_question(issue, reading, links, whole, as_of) if review else None

    def show(histories: Mapping[int, History]) -> tuple[Decision, list[Item]]:
        whole = searching(histories)
        verdict = present(issue, reading, links, whole, as_of)
        decision = Decision(verdict, whole.repository, repo_ids, verdict.comment)
        if known := verdict.known:
            plain = choose_shown(links, config)
            unanswered = replace(verdict, known=None, asks=(), similar=plain.similar, fixes=plain.fixes)
            decision = replace(
                decision,
                comment_without_answer=write_comment(issue, unanswered, whole, as_of),
                answer=known_paragraph(known, verdict.report, whole, as_of),
                answer_digest=answer_digest(histories[home], whole.repository, known.number, soon()),
            )
        quoted = (link for link in verdict.similar if link.answer or link.workaround)
        return decision, [
            histories[home][link.number] for link in quoted if link.repo == histories[home].repo
        ]

    reading, links, question = await setup.search(home, find, related.values())
    if review and question:
        links = with_grades(links, await review(home, question))
    repo_ids = {github.name: home, **related}
    checks = _Checks(live, repo_ids)
    for _ in range(_ROUNDS):
        decision, quoted = await setup.search(home, show, related.values())
        verdict = decision.verdict
        gone, has_asked = await checks.gone_links(verdict), await checks.people(quoted)
        has_asked |= await checks.known_issue(verdict)
        repository = await checks.repository(verdict, context.repository)
        if not gone and not has_asked and repository == context.repository:
            return decision
        links = replace(links, similar=_except(links.similar, gone), fixes=_except(links.fixes, gone))
        context = await _context(live, config, repository)
    return (await setup.search(home, show, related.values()))[0]


async def _context(live: LiveIssue, config: Config, repository: Repository) -> Context:
    declined = await declined_labels(live, repository.labels or ())
    return Context(
        repository,
        config=config,
        explain=live.entry.explain,
        declined_labels=declined,
        added_labels=frozenset(live.entry.added_labels),
        live=True,
        label_feedback=await to_thread(live.setup.record.label_feedback),
    )


def _except(links: tuple[Link, ...], gone: set[tuple[str | None, int]]) -> tuple[Link, ...]:
    return tuple(link for link in links if (link.repo, link.number) not in gone)


class _Checks:
    """Each question is put to GitHub once in a triage."""

    def __init__(self, live: LiveIssue, repo_ids: Mapping[str, int]) -> None:
        self._live, self._github, self._repo_ids = live, live.setup.github, repo_ids
        self._asked: set[object] = set()

    async def repository(self, verdict: Verdict, before: Repository) -> Repository:
        pulls = [fix.number for fix in verdict.fixes if fix.shown and fix.repo == before.name]
        for pull in (*pulls, *(verdict.known.fixed_by if verdict.known else ())):
            if before.releases and self._is_new(("release", pull)):
                await self._github.prove_release(pull, verdict.report.environment.version)
        # Adding a label that has just been deleted would create it again.
        fresh = bool(labels_to_add(self._live, verdict.labels)) and self._is_new("labels")
        return await self._github.repository(fresh_labels=fresh)

    async def gone_links(self, verdict: Verdict) -> set[tuple[str | None, int]]:
        """No event tells of a deletion in a related repository, and a workflow remembers none at all."""
        told_of = None if self._live.setup.shared_login else self._github.name
        return {
            (link.repo, link.number)
            for link in (*verdict.similar, *verdict.fixes)
            if (link.shown or link.folded) and link.repo in self._repo_ids and link.repo != told_of
            if self._is_new((link.repo, link.number))
            and await self._github.is_gone(self._repo_ids[link.repo or ""], link.number)
        }

    async def known_issue(self, verdict: Verdict) -> bool:
        """Whether its thread was fetched. No sync shows a workflow that the answer has been deleted."""
        known = verdict.known
        if not known or not self._live.setup.shared_login or not self._is_new(("known", known.number)):
            return False
        await self._github.thread(known.number)
        return True

    async def people(self, quoted: list[Item]) -> bool:
        """Whether anyone in the threads that we quote proves to be a maintainer whom GitHub had hidden."""
        changed = False
        for thread in quoted:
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
