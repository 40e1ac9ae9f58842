"""Fit the ranking weights that dejabug ships. docs/measurements.md has the command that made them."""

import argparse
from functools import partial
from pathlib import Path

from benchmarks.ranking.examples import examples_of, read_grades
from benchmarks.ranking.training import fit_scorer
from bot.cli.parallel import each_result
from bot.history.digest import digest_of
from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.ranking.scoring import weights_file
from bot.tracker.archive import read_archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tracker",
        nargs=3,
        action="append",
        required=True,
        metavar=("OWNER/NAME", "ARCHIVE", "NUMBER"),
        help="learn from its issues numbered below NUMBER",
    )
    parser.add_argument("--embeddings", metavar="MODEL")
    parser.add_argument("--out", type=Path, help="the default is the shipped file")
    parser.add_argument(
        "--held-out", type=Path, metavar="FOLDER", help="also write there, for each tracker, a fit without it"
    )
    options = parser.parse_args()

    embedder = load_embedder(options.embeddings) if options.embeddings else None
    examples = []
    for repo, archive, before in options.tracker:
        items = read_archive(Path(archive)).items
        worked = list(each_result(partial(digest_of, repo=repo, embedder=embedder), items, "Reading"))
        history = History(repo, embedder=embedder)
        history.put_all(zip(items, worked, strict=True))
        digests = {item.number: digest for item, digest in zip(items, worked, strict=True)}
        examples += examples_of(history, digests, int(before), read_grades(repo, "fit"))
        print(f"{repo}: {len(examples):,} examples so far", flush=True)
    if not any(each.history == "whole" and (each.grades >= 0).any() for each in examples):
        parser.error("fitting needs a tracker that judged.csv has grades for")
    (options.out or weights_file(embeddings=embedder is not None)).write_text(fit_scorer(examples).to_json())
    for repo, _, _ in options.tracker if options.held_out else ():
        others = [each for each in examples if each.issue[0] != repo]
        (options.held_out / f"{repo.replace('/', '-')}.json").write_text(fit_scorer(others).to_json())


if __name__ == "__main__":
    main()
