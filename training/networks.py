"""Fitting one Network with scikit-learn."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from bot.history.term_arrays import Array
from bot.ranking.network import Network, inputs_of

Rows = tuple[Array, Array, Array]
"""A table of evidence, the chance that each row is right, and each row's weight."""

# Scaled up, an input is held back less. These sum up many others.
LEADING = {
    "rank.": 5,
    "meaning.": 5,
    "history_size": 4,
    "series": 4,
    "symptom.": 4,
    "issue.odds": 20,
    "pull.odds": 10,
}


@dataclass(frozen=True)
class Recipe:
    """Several small networks and a logistic regression, averaged into one. That steadies the result."""

    linear_share: float
    linear_c: float = 0.003
    members: int = 0
    units: int = 0
    alpha: float = 0
    epochs: int = 0


def fit_network(names: Sequence[str], parts: Iterable[Rows], recipe: Recipe) -> Network:
    table, right, weights = map(np.concatenate, zip(*parts, strict=True))
    inputs = inputs_of(table, names)
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0)
    spread += 0.1 * np.array(
        [not name.startswith("meaning.") for name in names] + [True] * (len(mean) - len(names))
    )
    for prefix, scale in LEADING.items():
        spread[[place for place, name in enumerate(names) if name.startswith(prefix)]] /= scale
    # A row that is right by some chance is given twice, as right and as wrong.
    weights = np.concatenate([weights * right, weights * (1 - right)]).astype(np.float32)
    rows = weights.nonzero()[0]
    data = ((inputs - mean) / spread)[rows % len(right)], rows < len(right), weights[rows]

    linear, offset = np.zeros((len(mean), 1)), np.zeros(1)
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
        options = {
            "alpha": recipe.alpha,
            "max_iter": recipe.epochs,
            "batch_size": 512,
            "learning_rate_init": 0.002,
        }
        fitted = [
            MLPClassifier((recipe.units,), random_state=k, **options).fit(*data)
            for k in range(recipe.members)
        ]
        if recipe.linear_share:
            line = LogisticRegression(C=recipe.linear_c, max_iter=150).fit(*data)
            linear, offset = line.coef_.T * recipe.linear_share, line.intercept_ * recipe.linear_share
    share = (1 - recipe.linear_share) / max(recipe.members, 1)
    offset = offset + share * sum(each.intercepts_[1] for each in fitted)
    first = np.hstack([linear, *(each.coefs_[0] for each in fitted)]) / spread[:, None]
    bias = np.concatenate([offset, *(each.intercepts_[0] for each in fitted)]) - mean @ first
    second = share * np.array([weight for each in fitted for weight in each.coefs_[1][:, 0]])
    return Network(tuple(names), *(each.astype(np.float32) for each in (first, bias, second)))
