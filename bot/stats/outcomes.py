"""What became of each issue, beside what dejabug said there and what it saw at the opening. No I/O."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Literal

from bot.apply.labels import label_digest
from bot.apply.ownership import stamp_of
from bot.apply.stamps import WORKFLOW_LOGIN
from bot.history.history import Each, one_by_one
from bot.stats.activity import Activity
from bot.stats.comments import Said, is_triage, own_comments, said_in
from bot.tracker.moments import moment_of, opening_of
from bot.tracker.records import Item, Repository
from bot.tracker.thread_facts import commands_in, thread_facts
from bot.triage.context import Context
from bot.triage.decide import is_skipped
from bot.triage.present import BARS
from bot.triage.replay import replay
from bot.triage.verdict import Link, Talk, Verdict

# As far below the bar as the next `talk` would go.
_NEAR = 0.15


@dataclass(frozen=True, slots=True)
class Confirmed:
    number: int
    how: Literal["duplicate", "fix"]


@dataclass(frozen=True, slots=True)
class Missed:
    original: int
    folded: bool
    """The comment had it under "Possibly related"."""
    searched: bool
    """False where no history holds the original."""
    rank: int | None
    """Among the similar issues, from 1. None if it was not listed."""
    score: float | None


@dataclass(frozen=True, slots=True)
class Outcome:
    issue: Item
    commented: bool
    """Also where the comment has since been dismissed, or has lost its only link to a rejection."""
    thumbs_up: int
    thumbs_down: int
    dismissed: bool
    rejected: tuple[str, ...]
    """Such as `#12` and `acme/lib#3`."""
    said: Said
    confirmed: tuple[Confirmed, ...]
    is_repeat: bool
    """People marked it as a repeat of an earlier issue that its reporter had not cited."""
    missed: Missed | None
    near_miss: Link | None
    signatures: tuple[str, ...]
    labels: Mapping[str, bool]
    """Those that dejabug added, and whether each is still on."""

    @property
    def is_liked(self) -> bool:
        return bool(self.confirmed) or self.thumbs_up > self.thumbs_down

    @property
    def is_disliked(self) -> bool:
        return self.dismissed or bool(self.rejected) or self.thumbs_down > self.thumbs_up


@dataclass(frozen=True, slots=True)
class Period:
    repository: Repository
    since: datetime
    labels_since: datetime
    talk: Talk
    has_history: bool
    outcomes: Sequence[Outcome]
    other_labels: Sequence[str] = ()
    """Those that some workflow added, and that dejabug is not seen to use."""


def judge(activity: Activity, context: Context, each: Each = one_by_one) -> Period:
    """Each issue is replayed as of its opening."""
    context, history = replace(context, related=(), live=False), context.history
    # Only the stored item has the errors of its attached files.
    stored = (history.get(one.number) if history is not None else None for one in activity.issues)
    issues = [
        replace(issue, attachments=kept.attachments) if kept else issue
        for issue, kept in zip(activity.issues, stored, strict=True)
    ]
    verdicts = list(each(partial(replay, context=context), issues, "Replaying"))
    in_use = {label_digest(name) for verdict in verdicts for name in verdict.labels}
    for issue in issues:
        stamps = (stamp_of(comment, issue) for comment in own_comments(issue))
        in_use.update(digest for stamp in stamps if stamp for digest in stamp.labels)
    outcomes = [_outcome(*pair, activity, context, in_use) for pair in zip(issues, verdicts, strict=True)]
    events = (event for issue in issues for event in activity.label_events.get(issue.number, ()))
    by_workflows = {event.name for event in events if event.is_added and event.actor == WORKFLOW_LOGIN}
    return Period(
        context.repository,
        activity.since,
        activity.labels_since,
        context.config.talk,
        history is not None,
        outcomes,
        sorted(name for name in by_workflows if label_digest(name) not in in_use),
    )


def _outcome(
    issue: Item, verdict: Verdict, activity: Activity, context: Context, in_use: Collection[str]
) -> Outcome:
    name = context.repository.name
    ours = list(filter(is_triage, own_comments(issue)))
    said, reactions = said_in(ours), [activity.reactions[comment.id] for comment in ours]
    facts = thread_facts(issue, activity.now, name)
    foreseen = {link.number for link in (verdict.known, *verdict.similar) if link and link.shown}
    if said.known in facts.same - foreseen:  # It was the maintainer's command that brought the answer.
        said = replace(said, shown=said.shown - {said.known})
    rejected = tuple(sorted(f"{each.repo or ''}#{each.number}" for each in facts.rejected))
    is_told_off = any(command.name == "dismiss" for _, command in commands_in(issue, name))
    dismissed = is_told_off or (issue.number in activity.deleted and not ours)
    confirmed = tuple(_confirmed(issue, said, activity))
    is_new = issue.created_at >= activity.since
    # Nothing tells what a dismissed comment showed.
    original = _original(issue, verdict, activity, name) if is_new and not dismissed else None
    is_found = any(each.how == "duplicate" for each in confirmed)
    is_open_question = not (issue.closed_at or dismissed or facts.same or is_skipped(issue, context.config))
    links = (each for each in verdict.similar if not facts.rejects(each.repo, each.number, name))
    return Outcome(
        issue=issue,
        commented=bool(ours or dismissed or rejected),
        thumbs_up=sum(each.get("+1", 0) for each in reactions),
        thumbs_down=sum(each.get("-1", 0) for each in reactions),
        dismissed=dismissed,
        rejected=rejected,
        said=said,
        confirmed=confirmed,
        is_repeat=original is not None,
        missed=_missed(original, said, verdict, context) if original and not is_found else None,
        near_miss=_near_miss(links, said, context.config.talk) if is_new and is_open_question else None,
        signatures=tuple(match.signature.id for match in verdict.matches),
        labels=_labels(issue, activity, in_use),
    )


def _confirmed(issue: Item, said: Said, activity: Activity) -> Iterator[Confirmed]:
    relations, moment = activity.relations, moment_of(activity.now)
    twins = relations.twins_of(issue.number, moment)
    fixes = {pull for _, pull in relations.fixes(issue.number, moment)} if issue.closed_at else ()
    for number in sorted(said.shown):
        if number in twins:
            yield Confirmed(number, "duplicate")
        elif number in fixes and activity.items[number].merged_at:
            yield Confirmed(number, "fix")


def _original(issue: Item, verdict: Verdict, activity: Activity, name: str | None) -> int | None:
    """What people marked it as a repeat of, if dejabug could have shown that."""
    original = activity.relations.original_of(issue.number, moment_of(activity.now))
    cited = {number for repo, number in verdict.report.cited if repo in (None, (name or "").lower())}
    if original is None or original in cited:
        return None
    return original if opening_of(activity.items[original]) < opening_of(issue) else None


def _missed(original: int, said: Said, verdict: Verdict, context: Context) -> Missed:
    searched = context.history is not None and context.history.get(original) is not None
    places = ((rank, each.score) for rank, each in enumerate(verdict.similar, 1) if each.number == original)
    rank, score = next(places, (None, None))
    return Missed(original, original in said.folded, searched, rank, score)


def _near_miss(links: Iterable[Link], said: Said, talk: Talk) -> Link | None:
    best = next((link for link in links if link.why), None)
    is_near = best and BARS[talk] - _NEAR <= best.score < BARS[talk] and best.number not in said.shown
    return best if is_near else None


def _labels(issue: Item, activity: Activity, in_use: Collection[str]) -> dict[str, bool]:
    """All workflows share a login, so of its labels only those count that dejabug is seen to use."""
    kept: dict[str, bool] = {}
    for event in activity.label_events.get(issue.number, ()):
        if event.actor not in activity.logins:
            if event.name in kept:
                kept[event.name] = event.is_added
        elif not event.is_added:
            kept.pop(event.name, None)  # dejabug took it back.
        elif event.actor != WORKFLOW_LOGIN or label_digest(event.name) in in_use:
            kept[event.name] = True
    return kept
