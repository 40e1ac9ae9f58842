"""Fitting the gate on judged pairs: would a maintainer call this the same problem, or plainly useful?"""

import csv
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.ranking.examples import search_for
from bot.history.history import History
from bot.ranking.features import Evidence, evidence_for
from bot.ranking.model import Network, grounds_of

JUDGED = Path(__file__).with_name("judged.csv")
DECAY = 0.1
FREE = ("is_pull", "base")


def judged_in(history: History, withheld: set[int]) -> Iterator[tuple[Evidence, bool]]:
    """The evidence for each pair that was judged for fitting, and the judgement."""
    with JUDGED.open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["repo"] == history.repo and row["use"] == "fit"]
    for row in rows:
        if int(row["issue"]) in withheld:
            continue
        search = search_for(history, history[int(row["issue"])])
        slots = search.retrieve()
        if (chosen := slots == history.corpus.slots[int(row["link"])]).any():
            yield (
                {name: column[chosen] for name, column in evidence_for(search, slots).items()},
                row["useful"] == "1",
            )


def fit_gate(network: Network, judged: list[tuple[Evidence, bool]]) -> dict[str, float]:
    evidence = {name: np.concatenate([each[name] for each, _ in judged]) for name in judged[0][0]}
    grounds = grounds_of(evidence, network.odds(evidence))
    table = np.array(list(grounds.values()), float).T
    signs = np.array([1 if useful else -1 for _, useful in judged])

    def loss(weights: np.ndarray) -> float:
        return float(np.logaddexp(0, -signs * (table @ weights)).sum() + DECAY * (weights[:-1] ** 2).sum())

    bounds = [(None if name in FREE else 0, None) for name in grounds]
    return dict(zip(grounds, minimize(loss, np.zeros(len(grounds)), bounds=bounds).x.tolist(), strict=True))
