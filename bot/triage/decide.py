"""The one decision that the service, the Action and every command share. It does no I/O.

A caller with something to fetch between the stages, such as a review, runs the three itself.
"""

from datetime import datetime

from bot.tracker.records import Item
from bot.triage.config import Config
from bot.triage.context import Context, repository_of
from bot.triage.links import find_candidates
from bot.triage.present import present
from bot.triage.reading import read_issue
from bot.triage.verdict import Verdict

__all__ = ["Context", "decide", "is_skipped", "repository_of"]


def decide(issue: Item, context: Context, as_of: datetime) -> Verdict:
    """What to do about `issue`, using only what existed at `as_of`."""
    reading = read_issue(issue, context, as_of)
    links = find_candidates(issue, reading, context, as_of)
    return present(issue, reading, links, context, as_of)


def is_skipped(issue: Item, config: Config) -> bool:
    """Whether the config leaves this issue alone unless someone gives a command."""
    authors = {name.removeprefix("@").casefold() for name in config.skip.authors}
    labels = {name.casefold() for name in config.skip.labels}
    return issue.author.casefold() in authors or any(
        label.name.casefold() in labels for label in issue.labels
    )
