"""How many of the links in a replay were judged useful, by the `report` rows of judged.csv.

    uv run python -m benchmarks.ranking.usefulness OWNER/NAME verdicts.jsonl [OWNER/NAME verdicts.jsonl ...]

The files come from benchmarks.ranking.held_out. A link that has no grade is counted apart.
"""

import json
import sys
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from benchmarks.ranking.examples import read_grades

BANDS = (0, 0.2, 0.4, 0.6, 0.75, 0.85, 1.01)


def graded_links(repo: str, path: Path) -> list[list[dict]]:
    """For each drawn issue, its links with their `sort` and `useful`, which is None where not judged."""
    grades = read_grades(repo, "report")
    return [
        [
            link | {"sort": sort, "useful": judged[link["number"]] > 0 if link["number"] in judged else None}
            for sort in ("similar", "fixes")
            for link in line[sort]
        ]
        for line in map(json.loads, path.read_bytes().splitlines())
        if line["drawn"]
        for judged in [grades.get(line["number"], {})]
    ]


def share(links: list[dict]) -> str:
    read = [link["useful"] for link in links if link["useful"] is not None]
    unread = f", {len(links) - len(read)} not judged" if len(read) < len(links) else ""
    return f"{sum(read)} of {len(read)} ({fmean(read or [0]):.0%}){unread}"


def report(name: str, issues: list[list[dict]]) -> None:
    for talk in ("quiet", "normal", "eager"):
        shown = [[link for link in links if talk in link["talks"]] for links in issues]
        every = [link for links in shown for link in links]
        sorts = (share([link for link in every if link["sort"] == sort]) for sort in ("similar", "fixes"))
        helped = fmean(any(link["useful"] for link in links) for links in shown)
        print(name, talk, *sorts, f"speaks {fmean(map(bool, shown)):.1%}", f"helps {helped:.1%}", sep=" | ")
    print(name, "folded", share([link for links in issues for link in links if link["folded"]]), sep=" | ")


def main() -> None:
    pairs = zip(sys.argv[1::2], sys.argv[2::2], strict=True)
    trackers = {repo: graded_links(repo, Path(path)) for repo, path in pairs}
    every = [links for issues in trackers.values() for links in issues]
    for name, issues in (*trackers.items(), ("all", every)):
        report(name, issues)
    judged = [link for links in every for link in links if link["useful"] is not None]
    for low, high in pairwise(BANDS):
        if band := [link for link in judged if low <= link["score"] < high]:
            print(
                f"score from {low}",
                f"mean {fmean(link['score'] for link in band):.2f}",
                share(band),
                sep=" | ",
            )


if __name__ == "__main__":
    main()
