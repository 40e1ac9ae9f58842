"""Usefulness and reach of the verdicts that replay.py or a backtest wrote.

    python -m training.report ARCHIVES VERDICTS [--ungraded]

VERDICTS holds TRACKER.jsonl. With --ungraded it prints the pairs still to judge.
"""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from training.grades import read_grades
from training.trackers import TRACKERS, Tracker

SORTS = ("similar", "fixes")
BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.01)

Verdicts = Mapping[int, Mapping[str, Any]]


class Shown(NamedTuple):
    sort: str
    number: int
    score: float
    grade: int | None


def read_verdicts(path: Path) -> Verdicts:
    return {line["number"]: line for line in map(json.loads, path.read_bytes().splitlines())}


def shown_in(verdict: Mapping[str, Any], grades: Mapping[int, int]) -> list[Shown]:
    links = ((sort, link) for sort in SORTS for link in verdict[sort] if link["shown"])
    return [Shown(sort, link["number"], link["score"], grades.get(link["number"])) for sort, link in links]


def share(hits: Sequence[object]) -> str:
    return f"{sum(map(bool, hits))} of {len(hits)} ({fmean(map(bool, hits or [0])):.1%})"


def useful(links: Sequence[Shown]) -> str:
    grades = [link.grade for link in links if link.grade is not None]
    return share(grades) + (f", {len(links) - len(grades)} not judged" if len(grades) < len(links) else "")


def usefulness(name: str, shown: Sequence[Sequence[Shown]]) -> str:
    every = [link for links in shown for link in links]
    sorts = (f"{sort} {useful([link for link in every if link.sort == sort])}" for sort in SORTS)
    helped = share([any(link.grade for link in links) for links in shown])
    reach = f"with a link {share(shown)} | with a useful one {helped}"
    return " | ".join([name, f"useful {useful(every)}", *sorts, reach])


def recall(name: str, verdicts: Verdicts, sort: str, answers: Mapping[int, Sequence[int]]) -> str:
    cases = [(verdicts[n], set(right)) for n, right in answers.items() if n in verdicts]
    top = share([right & {link["number"] for link in verdict[sort][:3]} for verdict, right in cases])
    shown = share([right & {link.number for link in shown_in(verdict, {})} for verdict, right in cases])
    return f"{name} | top three {top} | shown {shown}"


def drawn_links(tracker: Tracker, archives: Path, verdicts: Verdicts) -> dict[int, list[Shown]]:
    grades = read_grades(tracker.repo, "report")
    return {n: shown_in(verdicts[n], grades.get(n, {})) for n in tracker.drawn(archives)}


def report(trackers: Sequence[Tracker], archives: Path, folder: Path) -> Iterator[str]:
    every: list[list[Shown]] = []
    for tracker in trackers:
        verdicts, answers = read_verdicts(folder / f"{tracker.name}.jsonl"), tracker.answers(archives)
        if issues := list(drawn_links(tracker, archives, verdicts).values()):
            yield usefulness(tracker.name, issues)
            every += issues
        for sort in filter(answers.get, SORTS):
            yield recall(f"{tracker.name}, marked {sort}", verdicts, sort, answers[sort])
    yield usefulness("all", every)
    for low, high in pairwise(BANDS):
        if band := [link for links in every for link in links if low <= link.score < high]:
            yield f"scores from {low} | mean {fmean(link.score for link in band):.2f} | useful {useful(band)}"
    reworded = [pair for path in folder.glob("*.rewordings.jsonl") for pair in read_verdicts(path).items()]
    originals = {place: [original] for place, (original, _) in enumerate(reworded)}
    yield recall("rewordings", dict(enumerate(verdict for _, verdict in reworded)), "similar", originals)


def ungraded(trackers: Sequence[Tracker], archives: Path, folder: Path) -> Iterator[str]:
    """Of the drawn later issues, and of any earlier issue without an answer."""
    for tracker in trackers:
        verdicts, answers = read_verdicts(folder / f"{tracker.name}.jsonl"), tracker.answers(archives)
        grades = read_grades(tracker.repo, "report") | read_grades(tracker.repo, "fit")
        earlier = {n for n in verdicts if n < tracker.later} - {*answers["similar"], *answers["fixes"]}
        for number in sorted(verdicts.keys() & {*earlier, *tracker.drawn(archives)}):
            links = shown_in(verdicts[number], grades.get(number, {}))
            yield from (f"{tracker.name} {number} {link.number}" for link in links if link.grade is None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", type=Path)
    parser.add_argument("verdicts", type=Path)
    parser.add_argument("--ungraded", action="store_true")
    options = parser.parse_args()
    trackers = [each for each in TRACKERS.values() if (options.verdicts / f"{each.name}.jsonl").exists()]
    print(*(ungraded if options.ungraded else report)(trackers, options.archives, options.verdicts), sep="\n")


if __name__ == "__main__":
    main()
