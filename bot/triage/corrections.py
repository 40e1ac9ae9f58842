"""Taking out the links that `/triage not` rejected."""

from dataclasses import replace
from datetime import datetime

from bot.tracker.records import Item
from bot.tracker.thread_facts import has_commands, thread_facts
from bot.triage.context import Context
from bot.triage.verdict import Link, Links


def corrected(links: Links, issue: Item, context: Context, as_of: datetime) -> Links:
    """A rejected pull request also goes from the "fixed by" of the issues that stay."""
    if not has_commands(issue):
        return links
    home = context.repository.name
    facts = thread_facts(issue, as_of, home)

    def kept(listed: tuple[Link, ...]) -> tuple[Link, ...]:
        return tuple(
            replace(link, fixed_by=tuple(n for n in link.fixed_by if not facts.rejects(link.repo, n, home)))
            for link in listed
            if not facts.rejects(link.repo, link.number, home)
            if not (link.fixes and facts.rejects(link.repo, link.fixes, home))
        )

    return Links(kept(links.similar), kept(links.fixes))
