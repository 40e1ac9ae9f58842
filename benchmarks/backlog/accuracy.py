"""How many rows of the backlog's first two lists are right at past dates, by the grades in judged.csv.

uv run python -m benchmarks.backlog.accuracy ARCHIVE OWNER/NAME DATE...
"""

import argparse
import csv
from collections import Counter
from functools import partial
from pathlib import Path

from bot.backlog.survey import survey
from bot.cli.options import parse_date
from bot.cli.parallel import each_result
from bot.history.cache.archives import CachedArchive
from bot.tracker.records import Repository
from bot.triage.context import Context

JUDGED = Path(__file__).with_name("judged.csv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("repo")
    parser.add_argument("dates", nargs="+", type=parse_date)
    options = parser.parse_args()

    context = Context(
        Repository(options.repo), CachedArchive(options.archive).history(options.repo, None, each_result)
    )
    rows = set()
    for date in options.dates:
        found = survey(context, date, partial(each_result, description="Comparing"))
        rows |= {
            ("repeat", each.issue.number, group.lead.number)
            for group in found.groups
            for each in group.repeats
        }
        rows |= {("fixed", each.issue.number, each.fix.number) for each in found.fixed}
        print(
            f"{date:%Y-%m-%d}: {found.open_issues} open, {len(found.groups)} groups, {len(found.fixed)} fixed"
        )
    with JUDGED.open(newline="") as file:
        grades = {
            (row["list"], int(row["issue"]), int(row["link"])): row["grade"]
            for row in csv.DictReader(file)
            if row["repo"] == options.repo
        }
    for name in ("repeat", "fixed"):
        print(name, dict(Counter(grades.get(row, "not read") for row in rows if row[0] == name)))


if __name__ == "__main__":
    main()
