"""How often the reader names the right cause. docs/measurements.md has the method.

python benchmarks/causes.py OWNER/NAME=ARCHIVE...

causes.csv is model-labelled. The reports belong to their authors, so it gives each phrase of a right cause
as its length and hash. An archive's file name must start with the tracker's name there.
"""

import argparse
import csv
import hashlib
from pathlib import Path

from bot.report.read import read_report
from bot.tracker.archive import read_archive


def holds(text: str, phrase: str) -> bool:
    length, _, wanted = phrase.partition(":")
    text = " ".join(text.lower().split())
    pieces = (text[start : start + int(length)] for start in range(len(text)))
    return any(
        hashlib.sha256(piece.encode(errors="replace")).hexdigest().startswith(wanted) for piece in pieces
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trackers", nargs="+", metavar="OWNER/NAME=ARCHIVE")
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file))
    print("| tracker | right | missed |\n|---|---|---|")
    for repo, _, path in (tracker.partition("=") for tracker in parser.parse_args().trackers):
        name = Path(path).name
        wanted = {
            int(row["number"]): row["phrases"].split() for row in labels if name.startswith(row["tracker"])
        }
        issues = [item for item in read_archive(Path(path)).items if item.number in wanted]
        missed = []
        for issue in issues:
            cause = read_report(issue.title, issue.body, repo).root_cause
            if not (cause and any(holds(cause.text, phrase) for phrase in wanted[issue.number])):
                missed.append(str(issue.number))
        print(f"| {repo} | {len(issues) - len(missed)} of {len(issues)} | {', '.join(missed)} |")


if __name__ == "__main__":
    main()
