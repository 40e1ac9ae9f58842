"""How much the shipped signatures match, and how fast. docs/measurements.md has the method.

python benchmarks/signatures.py OWNER/NAME=ARCHIVE... [--since DATE] [--sample N]
"""

import argparse
import random
import re
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import Match, match_report
from bot.matching.patterns import compiled
from bot.report.model import Report
from bot.report.read import read_report
from bot.tracker.archive import read_archive

BODY_LIMIT = 65_536
BASELINE_REPORTS = 200
HOSTILE_REPO = "vllm-project/vllm"


@dataclass(frozen=True)
class Row:
    repo: str
    number: int
    opened: datetime
    report: Report
    matches: Sequence[Match]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trackers", nargs="+", metavar="OWNER/NAME=ARCHIVE")
    parser.add_argument(
        "--since", type=datetime.fromisoformat, default="2025-05-01", help="held out from here"
    )
    parser.add_argument(
        "--sample", type=int, default=0, help="print this many random held-out matches instead"
    )
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    since = options.since.replace(tzinfo=UTC)
    trackers = {repo: rows_of(repo, Path(path)) for repo, path in (t.split("=", 1) for t in options.trackers)}
    if options.sample:
        later = [row for rows in trackers.values() for row in rows if row.opened >= since]
        print_sample(later, options.sample, options.seed)
        return
    print(f"{len(list(shipped_catalogue()))} signatures\n")
    print_coverage(trackers, since)
    print_speed(trackers)
    print_hostile()


def rows_of(repo: str, path: Path) -> list[Row]:
    issues = [item for item in read_archive(path).items if not item.is_pull]
    reports = ((issue, read_report(issue.title, issue.body, repo)) for issue in issues)
    return [
        Row(repo, issue.number, issue.created_at, report, match(report, repo)) for issue, report in reports
    ]


def match(report: Report, repo: str) -> Sequence[Match]:
    return match_report(report, shipped_catalogue(), repo).matches


def print_coverage(trackers: dict[str, list[Row]], since: datetime) -> None:
    print("| tracker | part | with a traceback | matched | on the cause | by message | features | all |")
    print("|---" * 8 + "|")
    for repo, every in trackers.items():
        for part, later in (("earlier", False), ("held out", True)):
            if rows := [row for row in every if (row.opened >= since) == later]:
                traced = [row for row in rows if row.report.has_traceback]
                features = [row for row in rows if is_feature(row.report)]
                shares = [share(traced, test) for test in (bool, is_on_cause, is_by_message)]
                counted = [f"{share(each, bool)} of {len(each):,}" for each in (features, rows)]
                print(f"| {repo} | {part} | {len(traced)} | {' | '.join([*shares, *counted])} |")


def is_feature(report: Report) -> bool:
    """By the title's tag too, or a feature request that the reader mistook could never count."""
    return report.kind == "feature" or bool(re.match(r"(?i)\W*(feat|rfc|new model)", report.title))


def is_on_cause(found: Match) -> bool:
    return found.on_cause


def is_by_message(found: Match) -> bool:
    """The strictest count: no consequence, and nothing that goes by frames or by the rest of the log."""
    signature = found.signature
    by_context = signature.when.frames or signature.when.mentions
    return found.on_cause and signature.role != "consequence" and not by_context


def share(rows: Sequence[Row], test: Callable[[Match], bool]) -> str:
    return f"{sum(any(map(test, row.matches)) for row in rows) / len(rows):.1%}" if rows else "-"


def print_speed(trackers: dict[str, list[Row]]) -> None:
    print("\n| CPU ms a report | median | mean | p99 | mean with every pattern run |\n" + "|---" * 5 + "|")
    for repo, rows in trackers.items():
        times = sorted(cpu_ms(partial(match, row.report, repo)) for row in rows)
        sample = random.Random(0).sample(rows, min(BASELINE_REPORTS, len(rows)))
        baseline = statistics.mean(cpu_ms(partial(run_every_pattern, row.report)) for row in sample)
        figures = (statistics.median(times), statistics.mean(times), times[len(times) * 99 // 100], baseline)
        print(f"| {repo} | {' | '.join(f'{figure:.2f}' for figure in figures)} |")


def run_every_pattern(report: Report) -> None:
    text = f"{report.title}\n{report.prose}\n{report.log}"
    for signature in shipped_catalogue():
        for pattern in signature.match:
            compiled(pattern).search(text)


def print_hostile() -> None:
    """The text goes straight into the Report, since the reader would drop its repeated lines."""
    words = sorted(
        {example.line[:-1] for each in shipped_catalogue() for example in each.examples if example.line}
    )
    fillers = {
        "every example, a line each": "\n".join(words),
        "the same on one line": " ".join(words),
        "one common word": "error ",
        "one letter": "a",
    }
    print(f"\n| CPU ms for a hostile log | {BODY_LIMIT:,} characters | ten times that |\n|---|---|---|")
    for name, filler in fillers.items():
        logs = [(filler * (size // len(filler) + 1))[:size] for size in (BODY_LIMIT, 10 * BODY_LIMIT)]
        runs = [partial(match, Report("", "bug", log=log), HOSTILE_REPO) for log in logs]
        print(f"| {name} | {' | '.join(f'{min(cpu_ms(run) for _ in range(3)):.1f}' for run in runs)} |")


def cpu_ms(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return (time.thread_time() - started) * 1000


def print_sample(rows: Sequence[Row], size: int, seed: int) -> None:
    pairs = [(row, found) for row in rows for found in row.matches]
    for row, found in random.Random(seed).sample(pairs, min(size, len(pairs))):
        print(f"{row.repo}#{row.number} {row.report.title!r}")
        print(f"    {found.signature.name} ({found.where}): {found.evidence!r}")
        if row.report.root_cause and not found.on_cause:
            print(f"    root cause: {row.report.root_cause.text!r}")


if __name__ == "__main__":
    main()
