"""The fitted model: the chance that a maintainer would find each candidate useful.

The ranker learns from thousands of links that people made, and chooses a shortlist by words. People also
link roadmaps and their own last issue, so it says what is nearest but not whether that is worth showing.
A Judge learns that from pairs that were read and graded. Nothing changes its result.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from bot.history.embeddings import SCALE
from bot.history.term_arrays import Array
from bot.ranking.candidates import Candidates
from bot.ranking.features import Evidence, rivals_among
from bot.ranking.network import Network, chances_of
from bot.ranking.search import SHARPNESS

WEIGHTS = Path(__file__).with_name("weights.json")

SHORTLIST = 20
"""Of issues, and of pull requests. Their vectors are worked out on demand where they are missing."""
# A few items as near as the best are mostly repeats of it, so the lead is taken over those behind them.
_BEHIND = slice(4, SHORTLIST)
_CROWD = slice(2, 12)
# What stands in for the rivals that a young repository lacks.
_UNRELATED = {"rank.odds": -7.0, "meaning.cosine": 0.3}
_FAINT = -2
_OF_ISSUE = ("error.telling", "error.fixes", "is_roadmap")
_OF_PULL = ("merged", "idle", "rank.odds", "own.is_failure", "history_size", "meaning.lead")


@dataclass(frozen=True, slots=True)
class Judge:
    text: Network
    """An issue or a pull request, by its own text."""
    fixes: Network
    """A pull request, by the issue that it fixes."""

    def odds(self, candidates: Candidates) -> Array:
        odds = self.text.odds(candidates.evidence)
        np.maximum.at(odds, candidates.fixes[:, 1], self.fixes.odds(of_fixed_issues(candidates, odds)))
        return odds


@dataclass(frozen=True, slots=True)
class Scorer:
    ranker: Network
    by_words: Judge
    by_meaning: Judge

    def chances(self, shortlist: Candidates) -> Array:
        judge = self.by_meaning if "meaning.cosine" in shortlist.evidence else self.by_words
        return chances_of(judge.odds(shortlist))

    def to_json(self) -> str:
        networks = {"ranker": self.ranker}
        for name, judge in (("words", self.by_words), ("meaning", self.by_meaning)):
            networks |= {f"{name}.text": judge.text, f"{name}.fixes": judge.fixes}
        return "{\n" + ",\n".join(f'"{name}": {each.to_json()}' for name, each in networks.items()) + "\n}\n"


def shortlist_of(candidates: Candidates, ranker: Network) -> Candidates:
    """The best by words, which alone stay `by_words`, and the nearest by meaning. Each has its rank."""
    odds, best = ranker.odds(candidates.evidence), np.zeros(len(candidates.numbers), bool)
    is_pull = candidates.evidence["is_pull"]
    for sort in (is_pull, ~is_pull):
        places = (sort & candidates.by_words).nonzero()[0]
        best[places[np.argsort(-odds[places], kind="stable")[:SHORTLIST]]] = True
    ranked = replace(candidates, by_words=best)
    return _with_lead(ranked, "rank.odds", odds).only(best | candidates.by_meaning)


def with_meaning(shortlist: Candidates, own: Array, vectors: Array) -> Candidates:
    """`own` is the issue's vector, and `vectors` are the candidates'."""
    rows, rivals = vectors.astype(np.float32), rivals_among(shortlist.evidence, shortlist.by_words)
    cosines = np.maximum(rows @ own.astype(np.float32) / SCALE**2, 0)
    best = _best_first(cosines[rivals], _UNRELATED["meaning.cosine"])
    # Some items are near everything, and their being near this issue says less.
    among = np.where(np.eye(len(rows), dtype=bool), 0, rows @ rows.T / SCALE**2)[:, rivals]
    crowd = _best_first(among, _UNRELATED["meaning.cosine"])[:, _CROWD].mean(axis=1)
    margins = {"meaning.margin": cosines - best[0], "meaning.next_margin": cosines - best[1:4].mean()}
    more = {"meaning.crowd": crowd, "meaning.close": cosines**SHARPNESS}
    return _with_lead(shortlist, "meaning.cosine", cosines).with_evidence(margins | more)


def _best_first(values: Array, filler: float) -> Array:
    """Along the last axis, and at least SHORTLIST long."""
    fillers = np.full((*values.shape[:-1], SHORTLIST), filler, np.float32)
    return np.sort(np.concatenate([values, fillers], axis=-1))[..., ::-1]


def _with_lead(candidates: Candidates, name: str, values: Array) -> Candidates:
    """The values as evidence, and how far each is ahead of the rivals of its sort."""
    is_pull, lead = candidates.evidence["is_pull"], values.copy()
    rivals = rivals_among(candidates.evidence, candidates.by_words)
    for sort in (is_pull, ~is_pull):
        lead[sort] -= _best_first(values[sort & rivals], _UNRELATED[name])[_BEHIND].mean()
    return candidates.with_evidence({name: values, f"{name.partition('.')[0]}.lead": lead})


def of_fixed_issues(candidates: Candidates, odds: Array) -> Evidence:
    """For each row of `Candidates.fixes`: the odds of the issue and of its fix's text, and their state."""
    evidence, (issues, pulls, _) = candidates.evidence, candidates.fixes.T
    of_issue = {f"issue.{name}": evidence[name].take(issues) for name in _OF_ISSUE}
    of_pull = {name: evidence[name].take(pulls) for name in _OF_PULL if name in evidence}
    # A fix that is worded unlike the report says little against the issue that it fixes.
    of_both = {"issue.odds": odds.take(issues), "pull.odds": np.logaddexp(odds.take(pulls), _FAINT)}
    return of_both | of_issue | of_pull


def read_scorer(path: Path) -> Scorer:
    networks = {name: Network.from_json(data) for name, data in json.loads(path.read_bytes()).items()}
    judges = (Judge(networks[f"{name}.text"], networks[f"{name}.fixes"]) for name in ("words", "meaning"))
    return Scorer(networks["ranker"], *judges)


@cache
def shipped_scorer() -> Scorer:
    return read_scorer(WEIGHTS)
