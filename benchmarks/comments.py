"""Random comments of a backtest beside their issues, to be read as a maintainer would.

    dejabug backtest ARCHIVE --repo OWNER/NAME --out verdicts.jsonl
    uv run python benchmarks/comments.py ARCHIVE verdicts.jsonl > sample.md

Rules are written on the first 60% of a tracker's issues, so the draw is from the rest. Grade each comment
useful (it saves someone a step), harmless, or embarrassing (wrong, or it shows that the report was not read).
"""

import argparse
import json
import random
import textwrap
from pathlib import Path
from typing import Any

from bot.report.read import read_report
from bot.tracker.archive import read_archive
from bot.tracker.records import Item
from bot.triage.replay import issues_since
from bot.triage.text.comment import FOOTER

TUNED_ON = 0.6


def entry(issue: Item, verdict: dict[str, Any], width: int) -> str:
    """The issue's own words stand for its body, whose start is often a form's checklist."""
    report = read_report(issue.title, issue.body)
    facts = {
        "Says": report.prose,
        "Pasted": report.code,
        "Cause": (verdict["root_cause"] or {}).get("text", ""),
        "Version": verdict["environment"]["version"] or "",
        "Labels": ", ".join(verdict["labels"]),
        "First reply": next((each.body for each in issue.comments if not each.is_bot), ""),
    }
    lines = [f"- {name}: {' '.join(text.split())[:width]}" for name, text in facts.items() if text]
    comment = textwrap.indent(verdict["comment"].partition(FOOTER)[0].strip(), "> ", lambda _: True)
    return "\n".join([f"## {issue.number}: {issue.title}", *lines, "", comment, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("archive", type=Path)
    parser.add_argument("verdicts", type=Path, help="what `dejabug backtest --out` wrote")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--width", type=int, default=400, help="characters to show of each part of an issue")
    parser.add_argument("--no-link", action="store_true", help="only comments that show no issue or fix")
    options = parser.parse_args()
    issues = issues_since(read_archive(options.archive).items, None)
    later = {issue.number: issue for issue in issues[int(len(issues) * TUNED_ON) :]}
    with options.verdicts.open(encoding="utf-8") as lines:
        verdicts = [each for each in map(json.loads, lines) if each["number"] in later]
    spoken = [each for each in verdicts if each["comment"]]
    if options.no_link:
        spoken = [each for each in spoken if not any(one["shown"] for one in each["similar"] + each["fixes"])]
    drawn = random.Random(options.seed).sample(spoken, min(options.count, len(spoken)))
    print(f"# {len(drawn)} of the {len(spoken):,} comments on {len(verdicts):,} later issues\n")
    for verdict in drawn:
        print(entry(later[verdict["number"]], verdict, options.width))


if __name__ == "__main__":
    main()
