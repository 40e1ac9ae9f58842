"""Keeping an issue's labels to what a Verdict wants, without overruling a person."""

from asyncio import to_thread
from collections.abc import Sequence

import structlog

from bot.github.writes import LabelHistory, without
from bot.jobs.visit import Visit

log = structlog.get_logger(__name__)


async def review_labels(visit: Visit) -> None:
    """Note the labels of ours that someone has taken off."""
    entry = visit.entry
    if missing := without(entry.added_labels, _present(visit)):
        entry.added_labels = without(entry.added_labels, missing)
        # One that the repository has renamed or deleted is no judgement on this issue.
        retired = without(missing, await _existing(visit))
        entry.removed_labels += without(missing, [*retired, *entry.removed_labels])
        await visit.save()
        log.info("labels removed by a person", labels=missing)


async def declined_labels(visit: Visit) -> frozenset[str]:
    """Those that anyone else has taken off. GitHub's record of who did what also corrects our own."""
    entry, present = visit.entry, _present(visit)
    history = await LabelHistory.fetch(visit.remote, entry.number, visit.login)
    ours = without([*entry.added_labels, *history.ours], history.theirs)
    entry.added_labels = without(present, without(present, ours))
    return frozenset(entry.removed_labels) | history.declined


async def set_labels(visit: Visit, wanted: Sequence[str]) -> None:
    entry = visit.entry
    # In this order, so that after a crash the ledger never lists a label that we did not leave there.
    for name in without(entry.added_labels, wanted):
        entry.added_labels.remove(name)
        await visit.save()
        await visit.writer.remove_label(name)
    new = labels_to_add(visit, wanted)
    # A Verdict names a label that the repository lacks only where the config allows creating it.
    for name in without(new, await _existing(visit)) if new else ():
        await visit.writer.create_label(name)
    await visit.writer.add_labels(new)
    entry.added_labels += new


def labels_to_add(visit: Visit, wanted: Sequence[str]) -> list[str]:
    return without(wanted, _present(visit))


async def _existing(visit: Visit) -> frozenset[str]:
    names = await to_thread(visit.runtime.store.labels.get, visit.entry.repo_id)
    return names or frozenset()


def _present(visit: Visit) -> list[str]:
    return [label.name for label in visit.issue.labels]
