"""Blind sheets of pairs for a judge to grade, and taking the grades in.

    python -m training.judging sheets ARCHIVES PAIRS FOLDER
    python -m training.judging collect FOLDER --use fit

PAIRS has a line `TRACKER ISSUE LINK` for each pair. A sheet shows no score and no rank. Beside each
`NAME.txt` the judge writes `NAME.grades`, with a line `TRACKER ISSUE LINK GRADE` for each pair.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bot.report.read import read_report
from bot.report.text.markdown import own_words
from bot.tracker.records import Item
from training.grades import add_grades
from training.trackers import TRACKERS

RUBRIC = """Grade each CANDIDATE for its ISSUE.
2: the same problem or request; or a pull request that fixes or implements it.
1: not the same, but the reporter or a maintainer would be glad that it was linked: it explains the
   behaviour, holds the answer, or is the work that this waits for.
0: it shares only a model, a component, a template or an error that many bugs end in.
When in doubt, give the lower grade.
"""
SHEET_LENGTH = 80_000


def described(item: Item, repo: str, room: int) -> str:
    report = read_report(item.title, item.body, repo)
    cause = report.root_cause
    said = [text for each in item.comments if not each.is_bot and (text := own_words(each.body).strip())]
    parts = {
        "text": (report.prose, room),
        "error": (cause.text if cause else report.log, room // 3),
        "in": (" < ".join(frame.function for frame in cause.frames[:3]) if cause else "", room // 5),
        "code": (report.code, room // 3),
        "first reply": ("".join(said[:1]), room // 3),
        "last reply": ("".join(said[1:][-1:]), room // 4),
    }
    lines = (f"  {name}: {' '.join(text.split())[:most]}" for name, (text, most) in parts.items() if text)
    state = (" (merged pull request)" if item.merged_at else " (pull request)") if item.is_pull else ""
    return "\n".join([f"{item.created_at:%Y-%m-%d}{state} {item.title}", *lines])


def entries(archives: Path, pairs: Path) -> Iterator[str]:
    links: dict[str, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for name, issue, link in map(str.split, pairs.read_text().splitlines()):
        links[name][int(issue)].add(int(link))
    for name, of_issues in links.items():
        tracker = TRACKERS[name]
        items = {item.number: item for item in tracker.items(archives)}
        for issue, numbers in of_issues.items():
            shuffled = random.Random(issue).sample(sorted(numbers), len(numbers))
            candidates = (f"- CANDIDATE {n}: {described(items[n], tracker.repo, 550)}" for n in shuffled)
            yield "\n".join(
                [f"\n# ISSUE {name} {issue}: {described(items[issue], tracker.repo, 800)}", *candidates]
            )


def write_sheets(archives: Path, pairs: Path, folder: Path) -> None:
    sheets = [RUBRIC]
    for entry in entries(archives, pairs):
        if len(sheets[-1]) + len(entry) > SHEET_LENGTH:
            sheets.append(RUBRIC)
        sheets[-1] += f"{entry}\n"
    folder.mkdir(parents=True, exist_ok=True)
    for place, sheet in enumerate(sheets):
        (folder / f"{place:02}.txt").write_text(sheet, "utf-8", "replace")


def collect(folder: Path, use: str) -> None:
    lines = (line.split() for file in folder.glob("*.grades") for line in file.read_text().splitlines())
    graded = {(TRACKERS[name].repo, int(a), int(b)): int(grade) for name, a, b, grade in filter(None, lines)}
    add_grades(graded, use)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    sheets, grades = commands.add_parser("sheets"), commands.add_parser("collect")
    for name in ("archives", "pairs", "folder"):
        sheets.add_argument(name, type=Path)
    grades.add_argument("folder", type=Path)
    grades.add_argument("--use", choices=("fit", "report", "check"), required=True)
    options = parser.parse_args()
    if options.command == "sheets":
        write_sheets(options.archives, options.pairs, options.folder)
    else:
        collect(options.folder, options.use)


if __name__ == "__main__":
    main()
