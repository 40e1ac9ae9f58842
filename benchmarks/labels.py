"""How far a tracker's people agree with the labels of a backtest, beside those of a baseline.

    dejabug backtest ARCHIVE --out NEW
    uv run python benchmarks/labels.py ARCHIVE NEW BASELINE [--first NUMBER] [--sample 100]

The baseline is another backtest of the same archive, by the last release for instance.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

from bot.tracker.archive import read_archive
from bot.triage.labels.names import named_for_kinds

OFTEN = 40

Labels = dict[int, set[str]]


def read_backtest(path: Path, first: int) -> tuple[Labels, list[int]]:
    """The labels by issue, and the numbers of the bug reports."""
    with path.open(encoding="utf-8") as lines:
        rows = [(row["number"], row["kind"], row["labels"]) for row in map(json.loads, lines)]
    later = [row for row in rows if row[0] >= first]
    return {number: set(labels) for number, _, labels in later}, [row[0] for row in later if row[1] == "bug"]


def agreement(ours: Labels, baseline: Labels, theirs: Labels) -> str:
    added = Counter(label for labels in ours.values() for label in labels)
    agreed = Counter(label for number, labels in ours.items() for label in labels & theirs[number])
    judged = sum(len(labels) for number, labels in ours.items() if theirs[number])
    before = {(number, label) for number, labels in baseline.items() for label in labels & theirs[number]}
    kept = sum(label in ours.get(number, ()) for number, label in before)
    often = sorted((label for label in added if added[label] >= OFTEN), key=lambda x: agreed[x] / added[x])
    return (
        f"{added.total()} added; {agreed.total()} of {judged} agreed on labelled issues; "
        f"{kept} of the baseline's {len(before)} agreed labels kept\n  added often, worst first: "
        + ", ".join(f"{label} {agreed[label]} of {added[label]}" for label in often)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("archive", "new", "baseline"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first issue to count")
    parser.add_argument("--sample", type=int, default=0, help="how many topic labels to print")
    options = parser.parse_args()
    items = {item.number: item for item in read_archive(options.archive).items}
    theirs = {number: {label.name for label in item.labels} for number, item in items.items()}
    kinds = named_for_kinds(frozenset[str]().union(*theirs.values()))
    new, bugs = read_backtest(options.new, options.first)
    baseline, _ = read_backtest(options.baseline, options.first)
    for name, ours in (("baseline", baseline), ("new", new)):
        print(f"{name}: {agreement(ours, baseline, theirs)}")
        with_topic = sum(bool(ours.get(number, set()) - kinds) for number in bugs)
        print(f"  {with_topic} of {len(bugs)} bug reports get a topic label")
    topics = [(number, label) for number in bugs for label in sorted(new[number] - kinds)]
    for number, label in random.Random(0).sample(topics, min(options.sample, len(topics))):
        print(number, label, ascii(items[number].title), sep="\t")


if __name__ == "__main__":
    main()
