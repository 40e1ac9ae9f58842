"""The one decision that the App, the Action and every command share. It does no I/O."""

from dataclasses import replace
from datetime import datetime

from bot.tracker.records import Item
from bot.tracker.unreadable import or_by_title
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.links import find_candidates
from bot.triage.present import present
from bot.triage.reading import read_issue
from bot.triage.verdict import Link, Links, Verdict


def decide(issue: Item, context: Context, as_of: datetime, earlier: Verdict | None = None) -> Verdict:
    """What to do about `issue`, using only what existed at `as_of`.

    A caller that then learns something outside, such as a review's grades, puts it in the context and
    calls again. Given the `earlier` Verdict, the issue is not read again and the history not searched.
    """

    def run_stages(item: Item) -> Verdict:
        if item is issue and earlier and earlier.found:
            reading, links = earlier.found
        else:
            reading = read_issue(item, context, as_of)
            reading = reading if item is issue else replace(reading, title_only=True)
            links = find_candidates(item, reading, context, as_of)
        checked = Links(_checked(links.similar, context), _checked(links.fixes, context))
        return replace(present(item, reading, checked, context, as_of), found=(reading, links))

    return or_by_title(run_stages, issue)


def _checked(links: tuple[Link, ...], context: Context) -> tuple[Link, ...]:
    existing = (link for link in links if link.key not in context.deleted_links)
    return tuple(replace(link, grade=context.grades.get(link.key)) for link in existing)


def is_skipped(issue: Item, config: Config) -> bool:
    """Whether the config leaves this issue alone unless someone gives a command."""
    authors = {name.removeprefix("@").casefold() for name in config.skip.authors}
    labels = {name.casefold() for name in config.skip.labels}
    return issue.author.casefold() in authors or any(
        label.name.casefold() in labels for label in issue.labels
    )
