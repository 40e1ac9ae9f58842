"""The reply to `/triage known`, and finding the reports that an answer has yet to reach or to change."""

from asyncio import to_thread
from collections.abc import Mapping
from datetime import datetime

from bot.apply.live_issue import LiveIssue
from bot.apply.stamps import digest_of
from bot.apply.watched_repo import WatchedRepo
from bot.history.history import History
from bot.tracker.moments import now_with_margin
from bot.tracker.records import Repository
from bot.tracker.thread_facts import thread_facts
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.known_issues import KnownIssue, known_issue, open_matches
from bot.triage.text.notices import generic_error_notice, known_notice

MOST_REACHED = 25
WITHDRAWN = "withdrawn"


async def declare_known(live: LiveIssue, config: Config) -> tuple[str | None, bool]:
    """Put the known issue's open reports in line. Gives the reply, and whether the answer is accepted."""
    repo, as_of = live.repo, live.now
    home, repository = repo.github.repo_id, await repo.github.repository()

    def match(histories: Mapping[int, History]) -> tuple[KnownIssue | None, list[int]]:
        context = Context(repository, histories[home], config=config, live=True)
        known = known_issue(live.item, context, as_of)
        return known, open_matches(known, context, as_of) if known else []

    known, matches = await repo.search(home, match)
    if known is None:
        return None, True
    await repo.github.keep_pin(live.number, known.pin)
    if known.is_refused:
        return generic_error_notice(known.pin), False
    reached = matches[:MOST_REACHED]
    await to_thread(repo.ledger.await_answer, reached, live.number)
    url, left_out = f"{repository.web_url}/{repository.name}", len(matches) - len(reached)
    return known_notice(url, known.pin, reached, left_out, backlinks=config.backlinks), True


async def outdated_reports(repo: WatchedRepo, known: int | None) -> list[int]:
    """The reports of one known issue, or of any, whose answer or fix has changed since they were told."""
    github, as_of = repo.github, now_with_margin()
    if not (reports := await to_thread(repo.ledger.known_reports, known)):
        return []
    numbers = {report.known for report in reports}

    def fixes(histories: Mapping[int, History]) -> set[int]:
        history = histories[github.repo_id]
        return {pull for number in numbers if history.get(number) for pull in history.fixed_by(number, as_of)}

    def digests(histories: Mapping[int, History]) -> dict[int, str]:
        return {each: answer_digest(histories[github.repo_id], repository, each, as_of) for each in numbers}

    repository = await github.repository()
    if repository.releases:
        for pull in await repo.search(github.repo_id, fixes):
            await github.prove_release(pull, None)
        repository = await github.repository()
    current = await repo.search(github.repo_id, digests)
    return [report.number for report in reports if report.digest != current[report.known]]


async def set_aside(live: LiveIssue) -> None:
    """Count a report that we may not write to as up to date, so that it is not due again and again."""
    repo, known = live.repo, live.entry.known
    if known:
        home, repository = repo.github.repo_id, await repo.github.repository()
        digest = await repo.search(
            home, lambda found: answer_digest(found[home], repository, known, now_with_margin())
        )
        await to_thread(repo.ledger.note_known, live.number, None if digest == WITHDRAWN else known, digest)


def answer_digest(history: History, repository: Repository, number: int, as_of: datetime) -> str:
    """Of all that a report is told of a known issue."""
    item = history.get(number)
    if item is None or (answer := thread_facts(item, as_of, history.repo).known) is None:
        return WITHDRAWN
    pulls = history.fixed_by(number, as_of)
    releases = [each.first_release for pull in pulls if (each := repository.release_proofs.get(pull))]
    said = answer.command
    line = said.line or said.line_above
    told = (item.title, history.cause_of(number), said.answer, line, answer.comment.id, pulls)
    return digest_of(repr((told, [*filter(None, releases)])))
