"""Made-up trackers: a seeded one in which everything happens, and single items to build a scene from."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.tracker.records import Comment, Item, ItemLabel
from bot.tracker.rest import LABEL_DELAY

REPO = "acme/kiln"

_PARTS = ["scheduler", "tokenizer", "router", "sampler", "allocator", "loader", "exporter", "watchdog"]
_THINGS = ["page", "slot", "shard", "adapter", "stream", "batch", "socket", "prefix", "grammar"]
_FAULTS = ["leaks", "drops", "reorders", "corrupts", "starves", "duplicates", "truncates"]
_REPLIES = [
    "Duplicate of #{}",
    "Fixed by #{}",
    "See #{}",
    "This is not related to #{}",
    "Try `--disable-overlap`, as in #{}.",
    "That works for me, thanks! Unlike #{}.",
]


def day(number):
    return datetime(2025, 1, 1, tzinfo=UTC) + timedelta(days=number)


def crash(part, thing, fault, value=7):
    return f"""```
Traceback (most recent call last):
  File "/opt/kiln/kiln/{part}.py", line {value + 40}, in step
    self.release({thing})
  File "/opt/kiln/kiln/{part}.py", line {value + 90}, in release_{thing}
    raise ValueError(message)
ValueError: the {part} {fault} {thing} {value} after it was released
```"""


def issue(number, title, body="", says=(), closed=None, **fields):
    """Opened on day `number`. `says` holds pairs of a day and a comment."""
    comments = tuple(Comment(number * 100 + k, "max", day(when), text) for k, (when, text) in enumerate(says))
    closed_at = None if closed is None else day(closed)
    return Item(number, title, body, day(number), "rita", closed_at=closed_at, comments=comments, **fields)


def pull(number, title, body="", merged=None, closed=None):
    merged_at = None if merged is None else day(merged)
    return issue(number, title, body, closed=merged or closed, is_pull=True, merged_at=merged_at)


def busy_tracker(size, seed=0):
    """Bodies and comments name earlier and later items, as edited ones do."""
    chance, items = random.Random(seed), []
    for number in range(1, size + 1):
        topic = [chance.choice(words) for words in (_PARTS, _THINGS[:4], _FAULTS[:2])]
        words = "The {0} {2} a {1}".format(*topic)
        other, end = chance.randint(1, size), chance.choice([None, number + chance.randint(1, size // 3)])
        if chance.random() < 0.3:
            merged = end if chance.random() < 0.7 else None
            items.append(pull(number, f"Fix: {words}", f"Fixes #{other}", merged, end))
            continue
        body = " ".join(chance.sample(_PARTS + _THINGS + _FAULTS, 6))
        body += chance.choice(["", f" See #{other}."]) + chance.choice(["", f"\n\n{crash(*topic, number)}"])
        says = [
            (
                number + delay,
                f"{chance.choice(_REPLIES).format(chance.randint(1, size))} {chance.choice(_FAULTS)}",
            )
            for delay in sorted(chance.sample(range(1, size // 2), chance.randint(0, 3)))
        ]
        names = ["bug", topic[0], *(["stale"] if end and chance.random() < 0.3 else [])]
        labels = tuple(ItemLabel(name, day(number) + LABEL_DELAY) for name in names)
        items.append(issue(number, f"[{topic[0]}] {words}", body, says, end, labels=labels))
    return items


def as_it_stood(items, moment):
    """The tracker with everything after `moment` cut off."""

    def past(time):
        return time if time and time <= moment else None

    return [
        replace(
            item,
            closed_at=past(item.closed_at),
            merged_at=past(item.merged_at),
            labels=tuple(label for label in item.labels if label.since <= moment),
            comments=tuple(comment for comment in item.comments if comment.created_at <= moment),
        )
        for item in items
        if item.created_at <= moment
    ]
