"""Score a backtest against the links that people later made.

    uv run python -m benchmarks.ranking.accuracy ANSWERS BACKTEST [--from NUMBER]

ANSWERS is what benchmarks.ranking.answers prints.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean


def figures(listed, truth):
    def found(chosen):
        return fmean(any(link["number"] in truth[n] for link in chosen(listed[n])) for n in truth)

    yield f"{len(truth)} with an answer"
    for top in (1, 3, 10):
        yield f"at{top} {found(lambda links, top=top: links[:top]):.3f}"
    yield f"shown {found(lambda links: [link for link in links if link.get('shown')]):.3f}"
    yield f"speaks {fmean(any(link.get('shown') for link in links) for links in listed.values()):.3f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("backtest", type=Path)
    parser.add_argument("--from", dest="first", type=int, default=0, help="the first issue that counts")
    options = parser.parse_args()
    answers = json.loads(options.answers.read_bytes())
    lines = {line["number"]: line for line in map(json.loads, options.backtest.read_bytes().splitlines())}
    for key in ("similar", "fixes"):
        listed = {n: lines.get(n, {}).get(key, []) for n in answers["issues"] if n >= options.first}
        if truth := {int(n): right for n, right in answers[key].items() if int(n) in listed}:
            print(key, *figures(listed, truth), sep=" | ")


if __name__ == "__main__":
    main()
