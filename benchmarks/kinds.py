"""How often the reader's kind agrees with a tracker's labels. docs/measurements.md has the method.

python benchmarks/kinds.py OWNER/NAME=ARCHIVE...
"""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from bot.report.model import Kind
from bot.report.read import read_report
from bot.tracker.archive import read_archive
from bot.tracker.records import Item

LABELS: dict[Kind, set[str]] = {
    "bug": {"bug", "C-bug", "I-ICE", "I-crash"},
    "feature": {"feature request", "new-model", "RFC", "C-enhancement", "C-feature-request"},
    "question": {"usage"},
    "install": {"installation"},
    "performance": {"performance", "I-slow"},
    "docs": {"documentation"},
}
_TAGS = re.compile(r"^(?:\s*\[[^\]]*\]:?)+")
_HEADINGS = re.compile(r"(?m)^###.*")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trackers", nargs="+", metavar="OWNER/NAME=ARCHIVE")
    print("| tracker | issues | text | right | marked certain | right when certain |\n" + "|---" * 6 + "|")
    for tracker in parser.parse_args().trackers:
        repo, path = tracker.split("=", 1)
        issues = [item for item in read_archive(Path(path)).items if not item.is_pull]
        labelled = [(issue, kinds[0]) for issue in issues if len(kinds := kinds_of(issue)) == 1]
        for name, bare in (("as written", False), ("without tags or headings", True)):
            print(f"| {repo} | {len(labelled):,} | {name} | {figures(labelled, repo, bare=bare)} |")


def kinds_of(issue: Item) -> list[Kind]:
    return [kind for kind, names in LABELS.items() if any(label.name in names for label in issue.labels)]


def figures(labelled: Sequence[tuple[Item, Kind]], repo: str, *, bare: bool) -> str:
    right, certain = [], []
    for issue, kind in labelled:
        title = _TAGS.sub("", issue.title) if bare else issue.title
        report = read_report(title, _HEADINGS.sub("", issue.body) if bare else issue.body, repo)
        right.append(report.kind == kind)
        if report.kind_is_certain:
            certain.append(right[-1])
    shares = (sum(right) / len(right), len(certain) / len(right), sum(certain) / max(len(certain), 1))
    return " | ".join(f"{share:.2f}" for share in shares)


if __name__ == "__main__":
    main()
