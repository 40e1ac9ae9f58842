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
    return np.concatenate([table, np.sqrt(table[:, _rooted(tuple(names))])], axis=1)


@cache
def _rooted(names: tuple[str, ...]) -> list[int]:
    return [place for place, name in enumerate(names) if name.endswith(_SHARES) or name.startswith("via.")]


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
        return cls(tuple(data["names"]), *(np.array(data[key]) for key in ("first", "bias", "second")))
