"""The fitted model, kept as JSON: a small network that ranks, and a logistic gate that says how sure to be.

The network learns from thousands of links that people made. People also link roadmaps and their own last
issue, so its odds say what is nearest but not whether that is worth showing. The gate learns that from a few
hundred pairs that were read and judged.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.special import expit

from bot.history.term_arrays import Array
from bot.ranking.features import Evidence

WEIGHTS = Path(__file__).parent / "weights"

LIKELY = 0.4
"""The gate was fitted on likely pairs only. Below this chance, scores merely keep the network's order."""


def table_of(evidence: Evidence, names: Sequence[str]) -> Array:
    """One row a candidate."""
    return np.array([evidence[name] for name in names], np.float32).T


def inputs_of(table: Array, names: Sequence[str]) -> Array:
    """The columns, then the square roots of those that are likenesses: the first signs of one tell most."""
    return np.concatenate([table, np.sqrt(table[:, _rooted(tuple(names))])], axis=1)


@cache
def _rooted(names: tuple[str, ...]) -> list[int]:
    return [place for place, name in enumerate(names) if name.endswith(".cosine") or name.startswith("via.")]


@dataclass(frozen=True, slots=True)
class Network:
    names: tuple[str, ...]
    first: Array
    """By input and unit. Unit 0 is linear and the others are rectified."""
    bias: Array
    second: Array

    def odds(self, evidence: Evidence) -> Array:
        """The log odds that someone will point at each candidate."""
        units = inputs_of(table_of(evidence, self.names), self.names) @ self.first + self.bias
        odds: Array = units[:, 0] + np.maximum(units[:, 1:], 0) @ self.second
        return odds


def grounds_of(evidence: Evidence, odds: Array) -> Evidence:
    """What the gate weighs. But for the last two, each can only count in a candidate's favour."""
    both_failed = evidence["own.has_cause"] * evidence["has_cause"]
    grounds = {
        "odds": odds / 4,
        "prose": np.sqrt(evidence["prose.cosine"]),
        "title_in_prose": np.sqrt(evidence["title_in_prose.cosine"]),
        "names": np.sqrt(evidence["names.cosine"]),
        "frames": np.sqrt(evidence["frames.cosine"]),
        "errors": evidence["errors.cosine"],
        "models": evidence["models.cosine"],
        "rare_signature": evidence["signatures.rarest"],
        "rare_title_word": evidence["title.rarest"],
        "rare_name": evidence["names.rarest"],
        "no_other_error": -both_failed * (evidence["marks.cosine"] == 0),
        "fix_for_failure": evidence["own.is_failure"] * evidence["is_pull"] * evidence["says_fix"],
        "is_pull": evidence["is_pull"],
        "base": np.ones(len(odds)),
    }
    return {"meaning": evidence["meaning"], **grounds} if "meaning" in evidence else grounds


@dataclass(frozen=True, slots=True)
class Model:
    network: Network
    gate: Mapping[str, float]

    def scores(self, evidence: Evidence, may_show: Array) -> Array:
        """The chance that a maintainer would call each candidate the same problem, or plainly useful."""
        odds = self.network.odds(evidence)
        chances = expit(table_of(grounds_of(evidence, odds), list(self.gate)) @ list(self.gate.values()))
        unlikely: Array = 0.99 * LIKELY * expit(odds / 2 + 1)
        return np.where(may_show & (chances >= LIKELY), chances, unlikely)

    def to_json(self) -> str:
        def line(values: Array) -> str:
            return json.dumps([round(value, 4) for value in values.tolist()])

        network = self.network
        parts = {
            "gate": json.dumps({name: round(weight, 3) for name, weight in self.gate.items()}),
            "names": json.dumps(network.names),
            "bias": line(network.bias),
            "second": line(network.second),
            "first": "[\n" + ",\n".join(map(line, network.first)) + "\n]",
        }
        return "{\n" + ",\n".join(f'"{key}": {text}' for key, text in parts.items()) + "\n}\n"


def weights_file(*, embeddings: bool) -> Path:
    return WEIGHTS / ("embeddings.json" if embeddings else "default.json")


@cache
def shipped_model(*, embeddings: bool) -> Model:
    data = json.loads(weights_file(embeddings=embeddings).read_bytes())
    arrays = (np.array(data[key]) for key in ("first", "bias", "second"))
    return Model(Network(tuple(data["names"]), *arrays), data["gate"])
