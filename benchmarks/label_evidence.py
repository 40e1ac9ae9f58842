"""How many bug reports get a topic label, with and without evidence, and a sample of the labels to read.

    uv run python benchmarks/label_evidence.py OWNER/NAME=ARCHIVE... [--sample 100]

The clues were written on the first 60% of each tracker's issues, so the sample is from the rest.
"""

import argparse
import random
import time
from dataclasses import replace
from pathlib import Path

from bot.history.history import History
from bot.history.workflow_labels import is_workflow_label
from bot.tracker.archive import read_archive
from bot.tracker.records import Item
from bot.triage.config import parse_config
from bot.triage.context import Context, repository_of
from bot.triage.labels.choose import choose_labels
from bot.triage.labels.names import named_for_kinds
from bot.triage.reading import read_issue
from bot.triage.replay import issues_since
from bot.triage.verdict import LabelChoice, Reading

TUNED_ON = 0.6
SETTINGS = {"by habit alone": "labels: {evidence: false}", "with evidence": ""}

Bug = tuple[Item, Reading]


def read_bugs(issues: list[Item], context: Context) -> list[Bug]:
    """Each is counted into the habits too. Labelling needs no other part of a history."""
    assert context.history is not None
    bugs = []
    for issue in issues:
        reading = read_issue(issue, context, issue.created_at)
        report, ids = reading.report, [match.signature.id for match in reading.matches]
        context.history.habits.put(
            issue, report.kind, ids, report.root_cause and report.root_cause.fingerprint
        )
        bugs += [(issue, reading)] if report.kind == "bug" else []
    return bugs


def topic_labels(bugs: list[Bug], context: Context) -> list[list[LabelChoice]]:
    seen = context.repository.labels_seen
    topics = {name for name in seen if not is_workflow_label(name)} - named_for_kinds(frozenset(seen))
    chosen = (
        choose_labels(issue, read.report, read.matches, context, issue.created_at) for issue, read in bugs
    )
    return [[choice for choice in choices if choice.name in topics] for choices in chosen]


def measure(repo: str, items: list[Item], sample: int) -> None:
    history = History(repo)
    for pull in (item for item in items if item.is_pull):
        history.habits.put(pull, "feature", (), None)
    context, issues = Context(repository_of(items, repo), history), issues_since(items, None)
    split = int(len(issues) * TUNED_ON)
    earlier, later = read_bugs(issues[:split], context), read_bugs(issues[split:], context)
    print(f"{repo}: {len(earlier):,} earlier and {len(later):,} later bug reports")
    for name, text in SETTINGS.items():
        started = time.process_time()
        chosen = topic_labels(earlier + later, replace(context, config=parse_config(text)))
        each = (time.process_time() - started) / len(chosen) * 1000
        in_all, in_later = (sum(map(bool, part)) / len(part) for part in (chosen, chosen[len(earlier) :]))
        print(
            f"  {name:15} labels {in_later:.0%} of the later and {in_all:.0%} of all, in {each:.2f} ms each"
        )
    pairs = zip(later, topic_labels(later, context), strict=True)
    given = [(*bug, choice) for bug, choices in pairs for choice in choices if choice.source == "evidence"]
    for issue, reading, choice in random.Random(0).sample(given, min(sample, len(given))):
        cause = reading.report.root_cause
        print(
            f"{issue.number}\t{choice.name}\t{choice.why}\t{issue.title}\t{cause.text[:80] if cause else ''}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trackers", nargs="+", metavar="OWNER/NAME=ARCHIVE")
    parser.add_argument("--sample", type=int, default=0, help="how many labels to print")
    options = parser.parse_args()
    for tracker in options.trackers:
        repo, _, path = tracker.partition("=")
        measure(repo, list(read_archive(Path(path)).items), options.sample)


if __name__ == "__main__":
    main()
