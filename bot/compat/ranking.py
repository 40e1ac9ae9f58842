"""Released names of the ranking model and of the rules for obvious repeats."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from bot.history.term_arrays import Array
from bot.ranking.candidates import Candidates
from bot.ranking.features import Evidence
from bot.ranking.network import Network, table_of
from bot.ranking.scoring import shipped_scorer
from bot.ranking.search import Search
from bot.triage.present import FOLD_FROM

LIKELY = FOLD_FROM
OBVIOUS = 0.7
OBVIOUS_FIX = 0.8
SAME_WORDS = 0.62

_ROOTED = {name: f"{name}.cosine" for name in ("prose", "title_in_prose", "names", "frames")}
_AS_THEY_ARE = {
    "errors": "errors.cosine",
    "models": "models.cosine",
    "rare_signature": "signatures.rarest",
    "rare_title_word": "title.rarest",
    "rare_name": "names.rarest",
    "is_pull": "is_pull",
    "meaning": "meaning",
}


def grounds_of(evidence: Evidence, odds: Array) -> Evidence:
    return {
        "odds": odds / 4,
        **{ground: np.sqrt(evidence[name]) for ground, name in _ROOTED.items()},
        **{ground: evidence[name] for ground, name in _AS_THEY_ARE.items() if name in evidence},
        "no_other_error": -1.0 * evidence["other.message"],
        "fix_for_failure": evidence["own.is_failure"] * evidence["is_pull"] * evidence["says_fix"],
        "base": np.ones(len(odds)),
    }


@dataclass(frozen=True, slots=True)
class Model:
    network: Network
    gate: Mapping[str, float]
    """Weights for `grounds_of`. Empty in the shipped model, which scores as dejabug does."""

    def scores(self, evidence: Evidence, may_show: Array) -> Array:
        if self.gate:
            grounds = table_of(grounds_of(evidence, self.network.odds(evidence)), list(self.gate))
            chances = expit(grounds @ list(self.gate.values()))
        else:
            chances = _chances(evidence)
        scores: Array = np.where(may_show, chances, 0.99 * LIKELY * chances)
        return scores

    def to_json(self) -> str:
        return json.dumps({"gate": dict(self.gate), **json.loads(self.network.to_json())})


def shipped_model(*, embeddings: bool) -> Model:
    return Model(shipped_scorer(embeddings=embeddings).ranker, {})


def obvious_links(search: Search, slots: Array, evidence: Evidence) -> tuple[Array, Array]:
    chances, is_pull = _chances(evidence), evidence["is_pull"]
    return (chances >= OBVIOUS) & ~is_pull, (chances >= OBVIOUS_FIX) & is_pull


def _chances(evidence: Evidence) -> Array:
    candidates = Candidates(np.arange(len(evidence["is_pull"])), evidence, np.zeros((0, 3), int))
    return shipped_scorer(embeddings="meaning" in evidence).chances(candidates)
