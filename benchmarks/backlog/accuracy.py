"""How right the backlog's first two lists were: by the grades in judged.csv, and by what people did next.

dejabug backlog ARCHIVE --repo OWNER/NAME --as-of DATE --json > BACKLOG
uv run python -m benchmarks.backlog.accuracy ARCHIVE BACKLOG...
"""

import argparse
import csv
import json
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

from bot.history.cache.archives import CachedArchive
from bot.history.history import History
from bot.tracker.moments import moment_of

JUDGED = Path(__file__).with_name("judged.csv")
FOLLOWING = timedelta(days=365)
LISTS = ("repeat", "fixed")

Row = tuple[str, int, int]
"""The list, the issue, and its lead or its fix."""


def rows_of(backlog: dict) -> list[Row]:
    repeats = [("repeat", each["number"], g["lead"]) for g in backlog["groups"] for each in g["repeats"]]
    return repeats + [("fixed", each["number"], each["fix"]) for each in backlog["fixed"]]


def grades_of(backlog: dict, name: str) -> Counter:
    """A repeat is graded as a pair, whichever of the two leads."""
    with JUDGED.open(newline="") as file:
        grades = {
            (row["list"], frozenset((int(row["issue"]), int(row["link"])))): row["grade"]
            for row in csv.DictReader(file)
            if (row["repo"], row["date"]) == (backlog["repo"], backlog["as_of"][:10])
        }
    rows = (row for row in rows_of(backlog) if row[0] == name)
    return Counter(grades.get((name, frozenset(row[1:])), "not read") for row in rows)


def outcome(row: Row, history: History, as_of: datetime) -> str:
    """Silence proves nothing: most open issues stay open or go stale, whatever is true of them."""
    (name, issue, link), until = row, as_of + FOLLOWING
    fixes = set(history.fixed_by(issue, until))
    if name == "fixed":
        if history.state(issue, until) != "closed":
            return "still open or stale"
        if link not in fixes and any(history.outline(each).merged_at > as_of for each in fixes):
            return "took another fix"
        return "borne out" if link in fixes else "closed with no further fix"
    if "closed" not in (history.state(issue, until), history.state(link, until)):
        return "still open or stale"
    theirs = set(history.fixed_by(link, until))
    if link in history.relations.twins_of(issue, moment_of(until)) or fixes & theirs:
        return "borne out"
    return "fixed apart" if fixes and theirs else "closed with no word of the other"


def closed_later(history: History, as_of: datetime) -> list[Row]:
    """The open issues that were then closed for another open issue, or for a fix that was merged already."""
    until = as_of + FOLLOWING
    issues = (each for each in history.outlines() if not each.is_pull and each.created_at <= as_of)
    were_open = {each.number for each in issues if each.is_open(as_of)}
    rows = []
    for number in sorted(each for each in were_open if not history.outline(each).is_open(until)):
        fixes = history.fixed_by(number, until)
        if (original := history.relations.original_of(number, moment_of(until))) in were_open:
            rows.append(("repeat", number, original))
        elif fixes and all(history.outline(each).is_merged(as_of) for each in fixes):
            rows.append(("fixed", number, fixes[-1]))
    return rows


def is_listed(row: Row, backlog: dict) -> bool:
    name, issue, link = row
    if name == "fixed":
        return any(each["number"] == issue for each in backlog["fixed"])
    return any({issue, link} <= set(group["issues"]) for group in backlog["groups"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("backlogs", nargs="+", type=Path, help="of that archive, by any version")
    options = parser.parse_args()

    backlogs = {path: json.loads(path.read_text()) for path in options.backlogs}
    history = CachedArchive(options.archive).history(backlogs[options.backlogs[0]]["repo"], None)
    for path, backlog in backlogs.items():
        as_of = datetime.fromisoformat(backlog["as_of"])
        print(f"{path.name}: {backlog['open_issues']} open on {as_of:%Y-%m-%d}")
        later = closed_later(history, as_of)
        for name in LISTS:
            outcomes = Counter(outcome(row, history, as_of) for row in rows_of(backlog) if row[0] == name)
            listed = [is_listed(row, backlog) for row in later if row[0] == name]
            print(f"  {name}: graded {dict(grades_of(backlog, name))}; in the next year {dict(outcomes)}")
            print(f"    of those that people then closed as such, {sum(listed)} of {len(listed)} were listed")


if __name__ == "__main__":
    main()
