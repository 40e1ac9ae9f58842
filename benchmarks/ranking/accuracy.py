"""Score a backtest against the links that people later made.

    uv run python -m benchmarks.ranking.accuracy ANSWERS BACKTEST [--from NUMBER]

ANSWERS is JSON. `issues` lists the numbers that count; `similar` and `fixes` map each to its answers.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from bot.triage.present import BARS, FIX_BARS
from bot.triage.verdict import MAX_SHOWN_FIXES, MAX_SHOWN_ISSUES


def figures(listed, truth, bars, most):
    def found(chosen):
        return fmean(any(link["number"] in truth[n] for link in chosen[n]) for n in truth)

    yield f"{len(truth)} with an answer"
    for top in (1, 3, 10):
        yield f"at{top} {found({n: links[:top] for n, links in listed.items()}):.3f}"
    if any("why" in link for links in listed.values() for link in links):
        for talk, bar in bars.items():
            shown = {
                n: [link for link in links if link["score"] >= bar and link["why"]][:most]
                for n, links in listed.items()
            }
            yield f"{talk}: shown {found(shown):.3f}, speaks {fmean(map(bool, shown.values())):.3f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("backtest", type=Path)
    parser.add_argument("--from", dest="first", type=int, default=0, help="the first issue that counts")
    options = parser.parse_args()
    answers = json.loads(options.answers.read_bytes())
    lines = {line["number"]: line for line in map(json.loads, options.backtest.read_bytes().splitlines())}
    for key, bars, most in (("similar", BARS, MAX_SHOWN_ISSUES), ("fixes", FIX_BARS, MAX_SHOWN_FIXES)):
        listed = {n: lines.get(n, {}).get(key, []) for n in answers["issues"] if n >= options.first}
        truth = {int(n): right for n, right in answers[key].items() if int(n) in listed}
        print(key, *figures(listed, truth, bars, most), sep=" | ")


if __name__ == "__main__":
    main()
