"""Fit the ranking weights that dejabug ships. docs/measurements/ranking.md has the command that made them."""

import argparse
import json
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from benchmarks.ranking.examples import examples_of
from benchmarks.ranking.gate import fit_gate, judged_in
from benchmarks.ranking.training import fit_network
from bot.cli.support.parallel import each_result
from bot.history.digest import digest_of
from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.ranking.model import Model, weights_file
from bot.tracker.archive import read_archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tracker",
        nargs=4,
        action="append",
        required=True,
        metavar=("OWNER/NAME", "ARCHIVE", "UNTIL", "WEIGHT"),
        help="learn from its issues opened before the day UNTIL; with weight 0, only from its judged pairs",
    )
    parser.add_argument(
        "--withhold", type=Path, action="append", default=[], help="answers not to learn from"
    )
    parser.add_argument("--embeddings", metavar="MODEL")
    parser.add_argument("--out", type=Path, help="the default is the shipped file")
    options = parser.parse_args()

    embedder = load_embedder(options.embeddings) if options.embeddings else None
    answers = [json.loads(path.read_bytes()) for path in options.withhold]
    withheld = {each["repo"]: {int(n) for key in ("similar", "fixes") for n in each[key]} for each in answers}
    examples, judged = [], []
    for repo, archive, until, weight in options.tracker:
        history, digests = History(repo, embedder=embedder), {}
        items = read_archive(Path(archive)).items
        worked = each_result(partial(digest_of, repo=repo, embedder=embedder), items, "Reading")
        for item, digest in zip(items, worked, strict=True):
            digests[item.number] = digest
            history.put(item, digest)
        if float(weight):
            end = datetime.fromisoformat(until).replace(tzinfo=UTC)
            found = examples_of(history, digests, end, withheld.get(repo, set()))
            examples += [replace(each, weight=each.weight * float(weight)) for each in found]
        judged += judged_in(history, withheld.get(repo, set()))
        print(f"{repo}: {len(examples):,} examples and {len(judged)} judged pairs so far", flush=True)
    if not examples or not judged:
        parser.error("fitting needs a tracker with a weight, and the tracker that judged.csv is about")
    network = fit_network(examples, examples[0].names)
    out = options.out or weights_file(embeddings=embedder is not None)
    out.write_text(Model(network, fit_gate(network, judged)).to_json())


if __name__ == "__main__":
    main()
