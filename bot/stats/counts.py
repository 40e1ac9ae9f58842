"""Outcomes added up. `dejabug stats --json` prints these fields, so they may be added to but not renamed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from bot.stats.advice import advise
from bot.stats.outcomes import Outcome, Period
from bot.tracker.rest import timestamp


def comment_counts(outcomes: Sequence[Outcome]) -> dict[str, int]:
    return {
        "comments": sum(each.commented for each in outcomes),
        "thumbs_up": sum(each.thumbs_up for each in outcomes),
        "thumbs_down": sum(each.thumbs_down for each in outcomes),
        "dismissed": sum(each.dismissed for each in outcomes),
    }


def signature_counts(outcomes: Sequence[Outcome]) -> dict[str, dict[str, int]]:
    """The most disliked first. A comment counts for each signature that its issue matches."""
    matching = defaultdict(list)
    for outcome in outcomes:
        for name in outcome.signatures if outcome.commented else ():
            matching[name].append(outcome)
    counts = [(name, comment_counts(matching[name])) for name in sorted(matching)]
    return dict(sorted(counts, key=lambda pair: -pair[1]["thumbs_down"] - pair[1]["dismissed"]))


def label_counts(outcomes: Sequence[Outcome]) -> dict[str, dict[str, int]]:
    """The most removed first."""
    added = Counter(name for each in outcomes for name in each.labels)
    kept = Counter(name for each in outcomes for name, is_on in each.labels.items() if is_on)
    names = sorted(added, key=lambda name: (kept[name] - added[name], -added[name], name))
    return {n: {"added": added[n], "kept": kept[n], "removed": added[n] - kept[n]} for n in names}


def known_counts(outcomes: Sequence[Outcome]) -> list[tuple[int, int]]:
    """Each known issue with the reports that got its answer, the most reported first."""
    return Counter(each.said.known for each in outcomes if each.said.known).most_common()


def as_json(periods: Sequence[Period]) -> dict[str, Any]:
    outcomes = [outcome for period in periods for outcome in period.outcomes]
    named = [
        ({"repo": period.repository.name, "number": each.issue.number}, each)
        for period in periods
        for each in period.outcomes
    ]
    return {
        "repositories": [
            {
                "repo": period.repository.name,
                "since": timestamp(period.since),
                "labels_since": timestamp(period.labels_since),
                "issues": len(period.outcomes),
                "repeats": sum(each.is_repeat for each in period.outcomes),
                "has_history": period.has_history,
                "talk": period.talk,
                "advice": advise(period),
            }
            for period in periods
        ],
        "total": comment_counts(outcomes),
        "signatures": signature_counts(outcomes),
        "labels": label_counts(outcomes),
        "known_issues": {
            f"{period.repository.name}#{number}": {"reports": reports}
            for period in periods
            for number, reports in known_counts(period.outcomes)
        },
        "comments": [
            key
            | {
                "thumbs_up": each.thumbs_up,
                "thumbs_down": each.thumbs_down,
                "dismissed": each.dismissed,
                "shown": sorted(each.said.shown),
                "rejected": list(each.rejected),
            }
            for key, each in named
            if each.commented
        ],
        "confirmed": [
            key | {"link": link.number, "how": link.how} for key, each in named for link in each.confirmed
        ],
        "missed": [key | asdict(each.missed) for key, each in named if each.missed],
        "near_misses": [
            key | {"link": link.number, "score": link.score, "command": f"/triage same #{link.number}"}
            for key, each in named
            if (link := each.near_miss)
        ],
    }
