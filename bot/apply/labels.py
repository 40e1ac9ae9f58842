"""Keeping an issue's labels to what a Verdict wants, without overruling a person."""

from asyncio import to_thread
from collections.abc import Collection, Iterable, Sequence

import structlog

from bot.apply.live_issue import LiveIssue
from bot.apply.ownership import stamp_of, triage_comments
from bot.apply.stamps import Stamp, digest_of
from bot.github.writes import without
from bot.tracker.thread_facts import thread_facts
from bot.triage.config import Config
from bot.triage.labels.names import find_label

log = structlog.get_logger(__name__)


async def review_labels(live: LiveIssue) -> None:
    """Note the labels of ours that someone has taken off."""
    entry = live.entry
    if without(entry.added_labels, _present(live)):
        # One that the repository has renamed or deleted is no judgement on this issue.
        existing = (await live.repo.github.repository(fresh_labels=True)).labels or ()
        await follow_renames(live)
        missing = without(entry.added_labels, _present(live))
        entry.added_labels = without(entry.added_labels, missing)
        entry.removed_labels += without(missing, [*without(missing, existing), *entry.removed_labels])
        await live.save()
        log.info("labels removed by a person", labels=missing)


async def follow_renames(live: LiveIssue) -> None:
    """Give the entry's labels the names that their ids have at present, and learn the ids of the rest."""
    entry, ids = live.entry, await to_thread(live.repo.ledger.label_ids)
    names = {label_id: name for name, label_id in ids.items()}
    renamed = {old: names[label_id] for old, label_id in entry.label_ids.items() if label_id in names}
    entry.added_labels = [renamed.get(name, name) for name in entry.added_labels]
    entry.removed_labels = [renamed.get(name, name) for name in entry.removed_labels]
    # Former names stay, since the issue's events keep them.
    seen = (*_present(live), *entry.added_labels, *entry.removed_labels)
    entry.label_ids |= {name: ids[name] for name in seen if name in ids}


async def declined_labels(live: LiveIssue, existing: Collection[str]) -> frozenset[str]:
    """Those that anyone else has taken off. GitHub's record of who did what also corrects our own."""
    await follow_renames(live)
    entry, present, history = live.entry, _present(live), (await live.events()).labels
    names = {label_id: name for name, label_id in (await to_thread(live.repo.ledger.label_ids)).items()}
    renamed = {old.casefold(): names.get(label_id) for old, label_id in entry.label_ids.items()}

    def at_present(events_names: Iterable[str]) -> set[str]:
        # Events name a label as it was called then. Where its id is lost, a like name stands in.
        return {renamed.get(name) or find_label([name], existing) or name for name in events_names}

    by_our_login = at_present(history.ours)
    if live.repo.is_cached:
        stamps = (stamp_of(comment, live.item) for comment in triage_comments(live))
        stamped = {digest for stamp in stamps if stamp for digest in stamp.labels}
        by_our_login = {name for name in by_our_login if label_digest(name) in stamped}
    ours = without([*entry.added_labels, *by_our_login], at_present(history.theirs))
    entry.added_labels = without(present, without(present, ours))
    return frozenset({*entry.removed_labels, *history.declined, *at_present(history.declined)})


async def were_added(live: LiveIssue, stamp: Stamp) -> bool:
    """A comment is stamped with its labels before they are added, and a run can fail in between."""
    if not (absent := set(stamp.labels) - set(map(label_digest, _present(live)))):
        return True
    history = (await live.events()).labels
    return absent <= set(map(label_digest, history.ours | history.theirs | history.declined))


async def remove_unwanted_labels(live: LiveIssue, wanted: Sequence[str]) -> None:
    entry = live.entry
    # In this order, so that after a crash the ledger never lists a label that we did not leave there.
    for name in without(entry.added_labels, wanted):
        entry.added_labels.remove(name)
        await live.save()
        await live.writer.remove_label(name)


async def set_labels(live: LiveIssue, wanted: Sequence[str], existing: Collection[str]) -> None:
    entry = live.entry
    await remove_unwanted_labels(live, wanted)
    new = labels_to_add(live, wanted)
    # A Verdict names a label that the repository lacks only where the config allows creating it.
    if lacking := without(new, existing):
        for name in lacking:
            await live.writer.create_label(name)
        await live.repo.github.repository(fresh_labels=True)
    await live.writer.add_labels(new)
    entry.added_labels += new
    await follow_renames(live)


async def duplicate_label(live: LiveIssue, config: Config, existing: Collection[str]) -> list[str]:
    """The config's label for an issue on which a maintainer said `/triage same`, if it is wanted."""
    name, facts = config.labels.duplicate, thread_facts(live.item, live.now, live.repo.github.name)
    home = live.entry.repo_id
    if (
        not name
        or not facts.same
        or not await live.repo.search(home, lambda found: any(map(found[home].get, facts.same)))
    ):
        return []
    spelled = [each for each in existing if each.casefold() == name.casefold()]
    return without(spelled or [name] * config.labels.create, await declined_labels(live, existing))


async def unreachable_owners(live: LiveIssue, config: Config, labels: Sequence[str]) -> list[str]:
    """Those teams among the `owners` of these labels whom our mention would not notify."""
    others = without(config.owners, labels)
    named = {name for label, names in config.owners.items() if label not in others for name in names}
    return [name for name in sorted(named) if not await live.repo.github.remote.can_mention(name)]


def labels_to_add(live: LiveIssue, wanted: Sequence[str]) -> list[str]:
    return without(wanted, _present(live))


def label_digest(name: str) -> str:
    return digest_of(name.casefold())[:6]


def _present(live: LiveIssue) -> list[str]:
    return [label.name for label in live.item.labels]
