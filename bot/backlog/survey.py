"""From a history to its Backlog. It does no I/O."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.backlog.copies import sharing_errors
from bot.backlog.failures import CURRENT, Failure, FailureRecord
from bot.backlog.findings import Backlog, FixedIssue, OpenGroup
from bot.backlog.fixes import find_fixed
from bot.backlog.open_issues import OpenIssue, examine
from bot.backlog.remarks import Threads
from bot.backlog.repeats import find_groups
from bot.backlog.ties import find_ties
from bot.history.history import History
from bot.tracker.moments import moment_of
from bot.tracker.records import Item, Repository
from bot.triage.context import Context
from bot.triage.decide import is_skipped
from bot.triage.reading import read_issue
from bot.triage.replay import issues_since

CHARTED = timedelta(weeks=30)
"""The time that a failure's `periods` cover."""

Mapper = Callable[[Callable[[Item], OpenIssue], Sequence[Item]], Iterable[OpenIssue]]


def survey(context: Context, as_of: datetime, each: Mapper = map) -> Backlog:
    """The backlog as it stood at `as_of`. `each` is a `map` that may spread the work or show its progress."""
    history = History(context.repository.name) if context.history is None else context.history
    context = replace(context, history=history, related=())
    column, moment = history.corpus.column, moment_of(as_of)
    existed = (column("opened") <= moment) & ~column("is_pull")

    def issues(numbers: Iterable[int]) -> list[Item]:
        items = issues_since((history[number] for number in numbers), None)
        return [item for item in items if not is_skipped(item, context.config)]

    open_issues = issues(column("number")[existed & (column("closed") > moment)].tolist())
    examined = list(each(partial(examine, context=context, as_of=as_of), open_issues))

    record = FailureRecord(history, as_of)
    for issue in issues(sharing_errors(history, as_of, as_of - CURRENT)):
        reading = read_issue(issue, context, as_of)
        record.add(issue, reading.report, reading.matches)
    failures = record.errors(as_of - CHARTED, as_of)

    return Backlog(
        context.repository,
        as_of,
        len(open_issues),
        *sort_out(examined, history, context.repository, as_of),
        tuple(filter(_needs_a_fix, failures)),
        tuple(sorted((each for each in failures if each.is_rising), key=lambda each: -each.recent)),
        tuple(each for each in record.left_out(as_of - CHARTED, as_of) if each.is_current),
    )


def _needs_a_fix(failure: Failure) -> bool:
    """One report after a fix may be of an older version, and an error that is gone is no news."""
    return failure.is_current and (failure.fix is None or failure.since_fix > 1)


def sort_out(
    issues: Sequence[OpenIssue], history: History, repository: Repository, as_of: datetime
) -> tuple[tuple[OpenGroup, ...], tuple[FixedIssue, ...]]:
    """The repeats and the fixed issues. No issue is in both lists, whose advice would differ."""
    threads = Threads(history, as_of)
    ties = find_ties(issues, threads)
    fixed = find_fixed(issues, ties, threads, repository)
    settled = {each.issue.number for each in fixed}
    rest = [each for each in issues if each.item.number not in settled]
    return tuple(find_groups(rest, ties, threads)), tuple(fixed)
