"""Choosing labels: each source proposes some, and is followed where people have agreed with it."""

from collections.abc import Sequence
from datetime import datetime

from bot.history.label_habits import Habits, Past
from bot.matching.match import Match
from bot.report.model import Report
from bot.tracker.records import Item
from bot.triage.context import Context, LabelFeedback
from bot.triage.labels.proposals import Proposal, Sources, Strength
from bot.triage.verdict import LabelChoice

MAX_LABELS = 4
# People have taken a label off this often, and off this share of the issues that it was put on.
UNWANTED_AFTER = 3
UNWANTED_SHARE = 0.3

# The recent issues that got the label from people must outnumber those that did not by this many.
# Among thousands of words, some have a lucky run.
_LEAD: dict[Strength, int] = {"strong": -3, "usual": -3, "weak": 3, "none": 20}
# A missing label means nothing among fewer issues, or where people label a smaller share of them.
_YOUNG = 10
DILIGENT = 0.4


def choose_labels(
    issue: Item, report: Report, matches: Sequence[Match], context: Context, as_of: datetime
) -> tuple[LabelChoice, ...]:
    settings, repository = context.config.labels, context.repository
    if not settings.enabled:
        return ()
    existing, may_create = repository.labels, settings.create
    if existing is None:
        existing = frozenset(name for name, since in repository.labels_seen.items() if since <= as_of)
        may_create |= repository.labels_seen_enough is None or as_of < repository.labels_seen_enough
    habits = Habits() if context.history is None else context.history.habits
    past = Past(habits, as_of, issue.number, context.own_labels)
    signatures = [match.signature for match in matches]
    sources = Sources(issue, report, signatures, context, past, existing, may_create)

    barred = {name.casefold() for name in (*settings.never, *context.declined_labels, *sources.turned_off)}
    unwanted = {name.casefold() for name in unwanted_labels(context)}
    always = {"kind": settings.kind == "always", "signature": settings.signatures == "always"}
    chosen: dict[str, LabelChoice] = {}
    for each in sources.proposals():
        name = each.choice.name.casefold()
        if name in chosen or name in barred:
            continue
        if always.get(each.choice.source) or (name not in unwanted and _is_borne_out(each, past)):
            chosen[name] = each.choice
    return tuple(chosen.values())[:MAX_LABELS]


def unwanted_labels(context: Context) -> dict[str, LabelFeedback]:
    """Those that people keep removing."""
    return {
        label: counts
        for label, counts in context.label_feedback.items()
        if counts.removed >= max(UNWANTED_AFTER, UNWANTED_SHARE * counts.added)
    }


def _is_borne_out(proposal: Proposal, past: Past) -> bool:
    """Replay its source: did people give this label to the earlier issues that had the same grounds?"""
    choice, keys, strength = proposal
    if strength == "ordered":
        return True
    if strength in ("strong", "usual") and len(past.labelled) < _YOUNG:
        return True
    if strength == "strong" and sum(past.labelled) < DILIGENT * len(past.labelled):
        return True
    agreed, total = past.record(keys, choice.name)
    return agreed - (total - agreed) >= _LEAD[strength]
