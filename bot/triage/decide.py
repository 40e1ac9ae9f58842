"""The one decision that the service, `dry-run` and `backtest` share. It does no I/O."""

from dataclasses import replace
from datetime import datetime

from bot.answers.workarounds import find_workaround
from bot.matching.match import match_report
from bot.report.read import read_report
from bot.tracker.records import Item
from bot.triage.asks import choose_asks
from bot.triage.config import Config
from bot.triage.context import Context, repository_of
from bot.triage.known_fixes import with_known_fixes
from bot.triage.labels import choose_labels
from bot.triage.links import find_links
from bot.triage.text.comment import write_comment
from bot.triage.verdict import Link, Links, Verdict

__all__ = ["Context", "decide", "is_skipped", "repository_of"]


def decide(issue: Item, context: Context, as_of: datetime) -> Verdict:
    """What to do about `issue`, using only what existed at `as_of`."""
    repo, config = context.repository.name, context.config
    replies = _reporter_replies(issue, as_of)
    report = read_report(issue.title, issue.body, repo, replies)
    matching = match_report(report, context.catalogue, repo)
    matches = matching.matches
    links = Links()
    if context.history is not None:
        links = find_links(issue, report, matches, context.history, context.related, config.talk, as_of)
    similar = _shown_only_if(config.post.comment and config.post.similar, links.similar)
    fixes = with_known_fixes(links.fixes, report, matches, repo, as_of)
    verdict = Verdict(
        number=issue.number,
        report=report,
        matches=matches,
        asks=tuple(choose_asks(issue, replies, report, matches, repo)),
        label_choices=choose_labels(issue, report, matches, context, as_of),
        similar=tuple(_with_workaround(link, issue, context, as_of) for link in similar),
        fixes=_shown_only_if(config.post.comment and config.post.fixes, fixes),
        warnings=matching.stopped,
    )
    return replace(verdict, comment=write_comment(issue, verdict, context, as_of))


def is_skipped(issue: Item, config: Config) -> bool:
    """Whether the config leaves this issue alone unless someone gives a command."""
    authors = {name.removeprefix("@").casefold() for name in config.skip.authors}
    labels = {name.casefold() for name in config.skip.labels}
    return issue.author.casefold() in authors or any(
        label.name.casefold() in labels for label in issue.labels
    )


def _reporter_replies(issue: Item, as_of: datetime) -> list[str]:
    # Times are whole seconds, so a replay could otherwise see a comment from its own second.
    if as_of <= issue.created_at or not issue.author:
        return []
    return [each.body for each in issue.comments if each.author == issue.author and each.created_at <= as_of]


def _shown_only_if(allowed: bool, links: tuple[Link, ...]) -> tuple[Link, ...]:
    return links if allowed else tuple(replace(link, shown=False) for link in links)


def _with_workaround(link: Link, issue: Item, context: Context, as_of: datetime) -> Link:
    history = context.history_of(link.repo) if link.shown and context.config.post.workarounds else None
    thread = history.get(link.number) if history is not None else None
    workaround = find_workaround(thread, as_of, link.repo, live=context.live) if thread else None
    # Adding what the reporter already has, or removing what they do not, cannot help.
    if workaround is None or (workaround.setting in issue.body) != workaround.removes:
        return link
    return replace(link, workaround=workaround)
