"""Precision, recall and cost of learned topic labels, beside adding any label that the title names.

    uv run python benchmarks/labels.py OWNER/NAME=ARCHIVE...

The constants were chosen on the first 60% of each tracker, so only the rest is scored.
"""

import argparse
import re
import time
import tracemalloc
from collections import Counter
from dataclasses import replace
from pathlib import Path

from bot.history.label_habits import Habits
from bot.history.workflow_labels import is_workflow_label
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.report.model import Report
from bot.report.read import read_report
from bot.tracker.archive import read_archive
from bot.tracker.records import Item
from bot.triage.labels.names import find_label, label_names

TUNED_ON = 0.6
LARGE = 50_000

Read = tuple[Item, Report, list[str]]


def read(issue: Item, repo: str) -> Read:
    report = read_report(issue.title, issue.body, repo)
    matches = match_report(report, shipped_catalogue(), repo).matches
    return issue, report, [match.signature.id for match in matches]


def learn(issues: list[Read]) -> Habits:
    habits = Habits()
    for issue, report, ids in issues:
        habits.put(issue, report.kind, ids, report.root_cause.fingerprint if report.root_cause else None)
    return habits


def topics_of(issues: list[Read]) -> set[str]:
    names = {label.name for issue, _, _ in issues for label in issue.labels}
    kinds = [alias for aliases in label_names().kinds.values() for alias in aliases]
    return {name for name in names if not is_workflow_label(name) and not find_label(kinds, [name])}


def words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]{2,}", text.lower()))


def score(title: str, added: list[set[str]], wanted: list[set[str]]) -> None:
    given = Counter(label for labels in added for label in labels)
    right = Counter(label for ours, theirs in zip(added, wanted, strict=True) for label in ours & theirs)
    hits, carried = right.total(), sum(map(len, wanted))
    print(
        f"  {title:15} precision {hits / max(given.total(), 1):.2f} ({hits}/{given.total()})"
        f"  recall {hits / max(carried, 1):.2f} ({hits}/{carried})"
    )
    print("    " + ", ".join(f"{label} {right[label]}/{count}" for label, count in given.most_common(6)))


def measure(repo: str, issues: list[Read]) -> None:
    topics, habits = topics_of(issues), learn(issues)
    later = issues[int(len(issues) * TUNED_ON) :]
    started = time.process_time()
    learned = [habits.topic_labels(issue, report, ids, issue.created_at) for issue, report, ids in later]
    each = (time.process_time() - started) / len(later)
    print(f"{repo}: {len(later):,} issues from {later[0][0].created_at:%Y-%m-%d}, {each * 1000:.2f} ms each")
    wanted = [{label.name for label in issue.labels} & topics for issue, _, _ in later]
    score("learned", [{name for name, _ in labels} & topics for labels in learned], wanted)
    named = {name: words(name) for name in topics if words(name)}
    titles = (words(issue.title) for issue, _, _ in later)
    score("named in title", [{name for name in named if named[name] <= title} for title in titles], wanted)


def measure_building(issues: list[Read]) -> None:
    many = [
        (replace(issue, number=n), *rest) for n in range(LARGE) for issue, *rest in [issues[n % len(issues)]]
    ]
    started = time.process_time()
    learn(many)
    seconds = time.process_time() - started
    tracemalloc.start()
    learn(many)
    print(
        f"{LARGE:,} issues: built in {seconds:.1f} s and {tracemalloc.get_traced_memory()[1] / 2**20:.0f} MiB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trackers", nargs="+", metavar="OWNER/NAME=ARCHIVE")
    largest: list[Read] = []
    for tracker in parser.parse_args().trackers:
        repo, _, path = tracker.partition("=")
        issues = [read(item, repo) for item in read_archive(Path(path)).items if not item.is_pull]
        measure(repo, issues)
        largest = max(largest, issues, key=len)
    measure_building(largest)


if __name__ == "__main__":
    main()
