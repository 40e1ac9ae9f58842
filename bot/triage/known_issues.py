"""Matching reports to the issues that a maintainer answered with `/triage known`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from threading import Lock

from cachetools import LRUCache, cached

from bot.answers.error_lines import ErrorLine, line_of_error, quoted_line
from bot.history.evidence import Reason
from bot.history.history import History
from bot.ranking.groups import group_of
from bot.report.model import Report
from bot.report.secrets import redact
from bot.tracker.moments import moment_of
from bot.tracker.records import Item, Pin
from bot.tracker.thread_facts import KnownAnswer, thread_facts
from bot.triage.answers import comment_url, reported_text
from bot.triage.context import Context
from bot.triage.reading import read_issue
from bot.triage.verdict import Answer, Link

# In words. In `"Page pool" must be off` the quote names a setting, which the report may well name too.
_LONGEST_NAME = 3


@dataclass(frozen=True, slots=True)
class KnownIssue:
    item: Item
    answer: KnownAnswer
    pin: Pin

    @property
    def line(self) -> ErrorLine | None:
        """The quoted line, or else the root cause. With neither, only the issue's group is matched."""
        return ErrorLine(self.pin.text, self.pin.words, self.pin.is_generic) if self.pin.text else None

    @property
    def is_refused(self) -> bool:
        return self.pin.is_generic

    @property
    def text(self) -> str:
        """Of the answer. A quote that is not the line to match is part of it."""
        command = self.answer.command
        is_line = command.line and not self.pin.failure and redact(command.line) == self.pin.text
        return redact(command.answer if is_line else command.whole)


def known_issue(item: Item, context: Context, as_of: datetime) -> KnownIssue | None:
    """What the `/triage known` in force in this thread matches. It may be refused."""
    answer = thread_facts(item, as_of, context.repository.name).known
    if answer is None:
        return None
    read = _read_pin(item, answer, context)
    # While the thread still shows the line, it is read as this release reads the reports.
    kept = (pin for pin in item.pins if pin.command == read.command and pin.text != read.text)
    return KnownIssue(item, answer, next(kept, read))


def known_issues(context: Context, as_of: datetime) -> Iterator[KnownIssue]:
    """Those in force in the repository's own history."""
    if (history := context.history) is None:
        return
    for number in history.relations.commanded:
        # Thousands of threads may hold another bot's commands, and their text need not be fetched.
        if not thread_facts(history.outline(number), as_of, history.repo).known:
            continue
        if (known := known_issue(history[number], context, as_of)) and not known.is_refused:
            yield known


def find_known(
    issue: Item, report: Report, similar: Sequence[Link], context: Context, as_of: datetime
) -> Link | None:
    """The known issue that `issue` reports again: the surest match, and of those the latest answer.

    `similar` are the issues that are sure enough to show. A report with no error matches through those.
    """
    history, post = context.history, context.config.post
    if history is None or not history.relations.commanded or not post.comment:
        return None
    facts = thread_facts(issue, as_of, history.repo)
    if facts.known:
        return None
    links = [
        (link, known.answer.comment.created_at)
        for known in known_issues(context, as_of)
        if (link := _link_if_repeated(known, issue, report, similar, history, as_of))
    ]
    return max(links, key=lambda pair: (pair[0].score, pair[1]))[0] if links else None


def open_matches(known: KnownIssue, context: Context, as_of: datetime) -> list[int]:
    """The open issues that report it again, newest first."""
    history = context.history
    if history is None or known.is_refused:
        return []
    group = _group(history, known.item.number, as_of)
    candidates = (
        item
        for item in history.items()
        if not item.is_pull and item.created_at <= as_of and item.is_open(as_of)
        if item.number in group or (known.line and known.line.may_be_in(reported_text(item, as_of)))
    )
    return [
        item.number
        for item in sorted(candidates, key=lambda item: (item.created_at, item.number), reverse=True)
        if not thread_facts(item, as_of, history.repo).known
        and _link_if_repeated(known, item, read_issue(item, context, as_of).report, (), history, as_of)
    ]


def _link_if_repeated(
    known: KnownIssue, issue: Item, report: Report, similar: Sequence[Link], history: History, as_of: datetime
) -> Link | None:
    item, comment = known.item, known.answer.comment
    facts = thread_facts(issue, as_of, history.repo)
    if item.number == issue.number or facts.rejects(history.repo, item.number, history.repo):
        return None
    if thread_facts(item, as_of, history.repo).rejects(history.repo, issue.number, history.repo):
        return None
    twins = facts.same | history.relations.twins_of(issue.number, moment_of(as_of))
    if item.number in twins:
        score, why = 1.0, Reason("marked as the same problem")
    elif known.line:
        if not _shows(known, known.line, issue, report, as_of):
            return None
        score, why = (
            1.0,
            Reason("same error, {}" if known.pin.failure else "same line, {}", (known.line.text,)),
        )
    elif not (group := set(_group(history, item.number, as_of))).isdisjoint({issue.number, *twins}):
        score, why = 1.0, Reason("marked as the same problem")
    else:
        alike = (link for link in similar if link.repo == history.repo and link.number in group and link.why)
        best = max(alike, key=lambda link: link.score, default=None)
        if best is None or _has_clear_error(report):
            return None
        # A likeness is never as sure as a matched error.
        score, why = min(best.score, 0.99), best.why[0]
    url = history.url_of(item)
    link = Link(
        history.repo, item.number, item.title, url, score, True, (why,), history.state(item.number, as_of)
    )
    answer = Answer(known.text, comment.author, comment_url(url, comment.id))
    return replace(link, fixed_by=history.fixed_by(item.number, as_of), answer=answer)


def _shows(known: KnownIssue, line: ErrorLine, issue: Item, report: Report, as_of: datetime) -> bool:
    text, cause = reported_text(issue, as_of), report.root_cause
    if not known.pin.failure:
        return line.is_in(text) or any(line.is_in(error.text) for error in report.errors)
    if cause and cause.failure == known.pin.failure:
        return True
    # A bare message on either side is looked for as a line, but not in a report that ends in another error.
    if cause and _has_clear_error(report):
        return known.pin.tentative and line.is_in(cause.text)
    return line.is_in(text)


def _has_clear_error(report: Report) -> bool:
    cause = report.root_cause
    return cause is not None and not (cause.consequence or cause.tentative)


def _group(history: History, number: int, as_of: datetime) -> tuple[int, ...]:
    """As people made it. An error that was edited in after the answer brings no reports with it."""
    if history.cause_of(number):
        return number, *history.relations.twins_of(number, moment_of(as_of))
    return group_of(history, number, as_of).issues if history.get(number) else ()


def _pin_key(item: Item, answer: KnownAnswer, context: Context) -> object:
    return item, answer, context.repository.name, context.config.packs, context.config.attachments


@cached(LRUCache(1024), key=_pin_key, lock=Lock())
def _read_pin(item: Item, answer: KnownAnswer, context: Context) -> Pin:
    # A log that is pasted after the command is not what the maintainer answered.
    said_at, command = answer.comment.created_at, answer.command
    reading = read_issue(item, context, said_at)
    errors = (error.text for error in reading.report.errors)
    shown = redact("\n".join([reported_text(item, said_at), *reading.replies, *errors]))
    for text in filter(None, (command.line, command.line_above)):
        line = quoted_line(redact(text), context.repository.name)
        is_subject = command.whole[0] in '"“' and command.answer[0].islower() and text == command.line
        least = _LONGEST_NAME + 1 if is_subject else 1
        if len(line.words) >= least and not text.endswith("?") and line.is_in(shown):
            return Pin(answer.key, line.text, line.words, line.is_generic)
    if (cause := reading.report.root_cause) is None:
        return Pin(answer.key)
    line = line_of_error(cause)
    return Pin(answer.key, line.text, line.words, line.is_generic, cause.failure, cause.tentative)
