"""The second stage of a decision: scored candidates with their evidence. None is shown yet."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from bot.history.evidence import Reason
from bot.history.history import History
from bot.ranking.rank import Ranked, rank
from bot.ranking.reasons import reasons_for
from bot.ranking.search import Search
from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.corrections import corrected
from bot.triage.known_fixes import add_known_fixes
from bot.triage.verdict import MAX_LISTED, Link, Links, Reading


def find_candidates(issue: Item, reading: Reading, context: Context, as_of: datetime) -> Links:
    links = ranked_links(issue, reading, context, as_of)
    fixes = add_known_fixes(links.fixes, reading.report, reading.matches, context.repository.name, as_of)
    return corrected(replace(links, fixes=fixes), issue, context, as_of)


def ranked_links(issue: Item, reading: Reading, context: Context, as_of: datetime) -> Links:
    """The best of the repository's own history and of the related ones."""
    history, report, matches = context.history, reading.report, reading.matches
    if history is None:
        return Links()
    signature_ids = [match.signature.id for match in matches]
    # A family or a consequence is shared by unlike failures, so it is evidence only where it is the cause.
    telling = {
        match.signature.id: match.signature.name
        for match in matches
        if match.on_cause or match.signature.role in ("cause", "symptom")
    }
    links: list[Link] = []
    pulls: list[Link] = []
    for each in (history, *context.related):
        search = Search(each, issue, report, signature_ids, as_of, at_home=each is history)
        similar, fixes = rank(search, MAX_LISTED)
        ranked = [*similar, *fixes]
        reasons = reasons_for(search, [found.number for found in ranked], telling)
        made = [_link(each, found, why, issue, as_of) for found, why in zip(ranked, reasons, strict=True)]
        links += made[: len(similar)]
        pulls += made[len(similar) :]
    return Links(_best(links), _best(pulls))


def _best(links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(sorted(links, key=lambda link: -link.score)[:MAX_LISTED])


def _link(history: History, found: Ranked, why: tuple[Reason, ...], issue: Item, as_of: datetime) -> Link:
    item = history[found.number]
    state = history.state(item.number, as_of)
    is_own = bool(issue.author) and item.author == issue.author
    if found.through is not None:
        title = (history[found.through].title,)
        if item.is_pull:
            why = (
                Reason("fixed the similar {}" if state == "merged" else "aims to fix the similar {}", title),
                *why,
            )
        else:
            is_open = history[found.through].is_open(as_of)
            sent = "the similar {} was joined to it" if is_open else "the similar {} was closed in its favour"
            why = (*why[:1], Reason(sent, title), *why[1:])
    return Link(
        repo=history.repo,
        number=item.number,
        title=item.title,
        url=history.url_of(item),
        score=found.score,
        shown=False,
        why=why,
        state=state,
        fixed_by=() if item.is_pull else history.fixed_by(item.number, as_of),
        fixes=found.through if item.is_pull else None,
        may_show=not item.is_pull or state == "merged" or (state == "open" and not is_own),
    )
