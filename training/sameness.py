"""Fitting the backlog's chance that two linked issues are one problem, on the scores that ship.

python -m training.sameness ARCHIVES
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bot.backlog.remarks import Threads
from bot.backlog.sameness import WEIGHTS, evidence_of
from bot.backlog.ties import RELATED, SAME
from bot.ranking.features import Evidence
from bot.ranking.network import chances_of, table_of
from bot.triage.links import find_candidates
from bot.triage.present import FOLD_FROM
from bot.triage.reading import read_issue
from bot.triage.replay import load_archive
from training.grades import read_grades
from training.networks import Recipe, fit_network
from training.trackers import TRACKERS, Tracker


def graded_pairs(tracker: Tracker, archives: Path) -> Iterator[Evidence]:
    context = load_archive(archives / f"{tracker.name}.jsonl.xz", tracker.repo)
    history = context.history
    assert history is not None
    for use in ("fit", "report"):
        grades = read_grades(tracker.repo, use)
        threads = Threads(history, history[max(grades)].created_at)
        for number, of_links in grades.items():
            issue, as_of = history[number], history[number].created_at
            for link in find_candidates(issue, read_issue(issue, context, as_of), context, as_of).similar:
                if link.number in of_links and link.score >= FOLD_FROM:
                    known = {"score": link.score, "same": of_links[link.number] == 2, "later": use != "fit"}
                    yield evidence_of(number, link, threads) | {k: np.array([v]) for k, v in known.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", type=Path)
    archives = parser.parse_args().archives
    pairs = [pair for each in TRACKERS.values() if each.modern for pair in graded_pairs(each, archives)]
    evidence = {name: np.concatenate([pair[name] for pair in pairs]) for name in pairs[0]}
    scores, same, later = (evidence.pop(name) for name in ("score", "same", "later"))
    print(f"{sum(~later)} earlier pairs, and {sum(later)} later ones")
    fitted = []
    inputs = {"words": sorted(evidence.keys() - {"meaning.cosine"}), "meaning": list(evidence)}
    for judge, names in inputs.items():
        rows = table_of(evidence, names)[~later], same[~later].astype(float), np.ones(sum(~later))
        network = fit_network(names, [rows], Recipe(linear_share=1, linear_c=1))
        fitted.append(f'"{judge}": {network.to_json()}')
        chosen = later & (scores >= RELATED) & (chances_of(network.odds(evidence)) >= SAME)
        baseline = same[later][np.argsort(-scores[later])[: sum(chosen)]]
        print(f"{judge}: {sum(same[chosen])} of {sum(chosen)} are the same; by score alone, {sum(baseline)}")
    WEIGHTS.write_text("{\n" + ",\n".join(fitted) + "\n}\n")


if __name__ == "__main__":
    main()
