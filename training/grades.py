"""The model-labelled pairs in grades.csv: 2 is the same problem or its fix, 1 is useful, 0 is neither.

A row's `use` is `fit`, `report` for a later issue, or `check` for a second judge's grade.
"""

import csv
from collections.abc import Mapping
from pathlib import Path

FILE = Path(__file__).with_name("grades.csv")
_COLUMNS = ("repo", "issue", "link", "grade", "use", "labelled_by")


def read_grades(repo: str, use: str) -> dict[int, dict[int, int]]:
    """By issue and link."""
    grades: dict[int, dict[int, int]] = {}
    for (each_repo, each_use, issue, link), grade in _rows().items():
        if (each_repo, each_use) == (repo, use):
            grades.setdefault(issue, {})[link] = grade
    return grades


def add_grades(grades: Mapping[tuple[str, int, int], int], use: str) -> None:
    """By repository, issue and link. A pair that has a grade for this use keeps it."""
    if wrong := [pair for pair, grade in grades.items() if grade not in (0, 1, 2)]:
        raise ValueError(f"a grade is 0, 1 or 2, and that of {wrong[0]} is not")
    rows = {(repo, use, issue, link): grade for (repo, issue, link), grade in grades.items()} | _rows()
    with FILE.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(_COLUMNS)
        writer.writerows(
            (repo, a, b, grade, use, "model") for (repo, use, a, b), grade in sorted(rows.items())
        )


def _rows() -> dict[tuple[str, str, int, int], int]:
    with FILE.open(newline="") as file:
        return {
            (row["repo"], row["use"], int(row["issue"]), int(row["link"])): int(row["grade"])
            for row in csv.DictReader(file)
        }
