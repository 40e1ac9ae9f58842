"""A small neural network over named evidence, and its JSON form."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np

from bot.history.term_arrays import Array
from bot.ranking.features import Evidence

_SHARES = (".cosine", ".recall", ".precision")


def table_of(evidence: Evidence, names: Sequence[str]) -> Array:
    """One row a candidate."""
    return np.array([evidence[name] for name in names], np.float32).T


def inputs_of(table: Array, names: Sequence[str]) -> Array:
    """The columns, then the square roots of those that are likenesses: the first signs of one tell most."""
    return np.concatenate([table.T, np.sqrt(table.T[_rooted(tuple(names))])]).T


def chances_of(odds: Array) -> Array:
    """From log odds."""
    chances: Array = 1 / (1 + np.exp(-odds.astype(float)))
    return chances


@cache
def _rooted(names: tuple[str, ...]) -> Array:
    return np.flatnonzero([name.endswith(_SHARES) or name.startswith("via.") for name in names])


@dataclass(frozen=True, slots=True)
class Network:
    names: tuple[str, ...]
    first: Array
    """By input and unit. Unit 0 is linear and the others are rectified."""
    bias: Array
    second: Array

    def odds(self, evidence: Evidence) -> Array:
        """The log odds for each candidate."""
        return self.odds_of(table_of(evidence, self.names))

    def odds_of(self, table: Array) -> Array:
        units = inputs_of(table, self.names) @ self.first + self.bias
        odds: Array = units[:, 0] + np.maximum(units[:, 1:], 0) @ self.second
        return odds

    def to_json(self) -> str:
        """One line an input."""

        def line(values: Array) -> str:
            return json.dumps([round(value, 4) + 0 for value in values.tolist()], separators=(",", ":"))

        parts = {
            "names": json.dumps(self.names),
            "bias": line(self.bias),
            "second": line(self.second),
            "first": "[\n" + ",\n".join(map(line, self.first)) + "\n]",
        }
        return "{\n" + ",\n".join(f'"{key}": {text}' for key, text in parts.items()) + "\n}"

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        # Single precision, as the inputs are: a mixed product takes several times as long.
        weights = (np.array(data[key], np.float32) for key in ("first", "bias", "second"))
        return cls(tuple(data["names"]), *weights)
