"""Reading one open issue and searching for its links. This is the costly part, and issues are independent."""

from dataclasses import dataclass
from datetime import datetime

from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.decide import decide
from bot.triage.verdict import Link
from bot.triage.versions import own_version


@dataclass(frozen=True, slots=True)
class OpenIssue:
    item: Item
    version: str | None
    similar: tuple[Link, ...]
    """Earlier issues of its own repository that have evidence to show, the best first."""
    fixes: tuple[Link, ...]
    """Merged pull requests, likewise."""
    cited: frozenset[int] = frozenset()
    """What its reporter names. The ranking leaves those out."""


def examine(issue: Item, context: Context, as_of: datetime) -> OpenIssue:
    verdict = decide(issue, context, as_of)
    home = context.repository.name
    return OpenIssue(
        issue,
        own_version(verdict.report.environment, context.repository),
        tuple(link for link in verdict.similar if link.repo == home and link.why),
        tuple(link for link in verdict.fixes if link.repo == home and link.why and link.state == "merged"),
        frozenset(number for repo, number in verdict.report.cited if repo in (None, (home or "").lower())),
    )
