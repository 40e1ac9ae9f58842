"""Fitting the three networks with scikit-learn."""

import math
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from benchmarks.ranking.examples import Example
from bot.history.term_arrays import Array
from bot.ranking.features import Evidence
from bot.ranking.network import Network, inputs_of, table_of
from bot.ranking.scoring import Scorer, of_fixed_issues, with_ranks

Rows = tuple[Array, Array, Array]
"""A table of evidence, the chance that each row is right, and each row's weight."""

# The ranker sees the candidates that are most alike, and a sample that stands for the rest.
NEAREST, SAMPLED = 22, 8
RANKER = {"units": 16, "members": 3, "alpha": 0.2, "epochs": 6}
USEFULNESS = {"units": 12, "members": 3, "alpha": 3, "epochs": 20}
LINEAR_C = 0.003
WEIGHTS = {"whole": 1, "cut": 0.12, "staged": 0.15}
STAGED_SIZE = 200
FIX_WEIGHTS = {"whole": 1, "cut": 1, "staged": 8}
# A duplicate that people marked is surely useful, but only the useful are marked.
MARKED_WEIGHT = 0.05
MARKED_FIX_WEIGHT = 0.5
UNJUDGED, UNJUDGED_WEIGHT = 3, 0.15
# Scaled up, an input is held back less. These sum up all the others.
LEADING = {
    "rank.odds": 6,
    "issue.odds": 20,
    "young.": 15,
    "series": 6,
    "obvious.": 12,
    "issue.error": 5,
    "issue.obvious": 12,
    "issue.young": 12,
}
PULL_WEIGHT = 2


def fit_scorer(examples: Sequence[Example]) -> Scorer:
    ranker = fit_ranker(examples)
    graded = [each for each in examples if (each.grades >= 0).any() or each.trust.max() == 1]
    return fit_usefulness(ranker, graded)


def fit_ranker(examples: Sequence[Example]) -> Network:
    names = tuple(examples[0].candidates.evidence)
    chance = np.random.default_rng(0)
    table, right, weights = _joined(rows for each in examples for rows in _linked(each, names, chance))
    return _fit(names, table, right > 0, weights * np.where(right > 0, 3 * right, 1), 0, **RANKER)


def fit_usefulness(ranker: Network, examples: Sequence[Example]) -> Scorer:
    evidences = [with_ranks(each.candidates.evidence, ranker) for each in examples]
    issues = _fit_graded(examples, evidences, lambda evidence: ~evidence["is_pull"])
    pulls = _fit_graded(examples, evidences, lambda evidence: evidence["is_pull"], _unexplained)
    return Scorer(ranker, issues, pulls, _fit_fixes(examples, evidences, issues))


def _unexplained(example: Example) -> Array:
    """False for the fix of a useful issue, whose own text need not show that it is useful."""
    issues, pulls, _ = example.candidates.fixes.T
    unexplained = np.ones(len(example.grades), bool)
    unexplained[pulls[(example.grades[issues] > 0) | (example.trust[issues] == 1)]] = False
    return unexplained


def _fit_fixes(examples: Sequence[Example], evidences: Sequence[Evidence], issues: Network) -> Network:
    """Each pull request is learned from beside the likeliest issue that it fixes."""
    parts = []
    for example, evidence in zip(examples, evidences, strict=True):
        odds, rows = issues.odds(evidence), example.candidates.fixes
        best = {row[1]: row for row in sorted(rows.tolist(), key=lambda row: odds[row[0]])}
        rows = np.array(list(best.values()), int).reshape(-1, 3)
        of_issue, of_pull = example.grades[rows[:, 0]], example.grades[rows[:, 1]]
        # The fix of a useless issue is useless. Without those, only the fixes that rank well would be seen.
        known = (of_pull >= 0) | (of_issue == 0)
        inputs = of_fixed_issues(evidence, rows[known], odds)
        weights = np.full(known.sum(), _weight_of(example) * FIX_WEIGHTS[example.history])
        parts.append((table_of(inputs, tuple(inputs)), of_pull[known] > 0, weights))
    return _fit(tuple(inputs), *_joined(parts), 1, units=0, members=0, alpha=0, epochs=0)


def _linked(example: Example, names: Sequence[str], chance: np.random.Generator) -> Iterator[Rows]:
    """Most true pairs were never written down, so only a list with a link in it says what is wrong."""
    evidence = example.candidates.evidence
    likeness = sum(evidence[f"{field}.cosine"] for field in ("title", "prose", "pairs", "names"))
    promise, table = likeness / (1 + 0.15 * evidence["age"]), table_of(evidence, names)
    for sort, worth in ((~evidence["is_pull"], 1), (evidence["is_pull"], PULL_WEIGHT)):
        if example.trust[sort].any():
            order = sort.nonzero()[0][np.argsort(-promise[sort])]
            weights, rest = np.zeros(len(sort)), order[NEAREST:]
            weights[order[:NEAREST]] = 1
            weights[chance.permutation(rest)[:SAMPLED]] = max(len(rest) / SAMPLED, 1)
            weights[sort & (example.trust > 0)] = 1
            kept = weights > 0
            yield (
                table[kept],
                example.trust[kept],
                weights[kept] * worth * (1 if example.history == "whole" else 0.25),
            )


def _fit_graded(
    examples: Sequence[Example],
    evidences: Sequence[Evidence],
    sort: Callable[[Evidence], Array],
    kept: Callable[[Example], Array] = lambda _: np.True_,
) -> Network:
    names, chance = tuple(evidences[0]), np.random.default_rng(0)
    pairs = list(zip(examples, evidences, strict=True))
    chosen = [sort(evidence) & (each.grades >= 0) & (each.history == "whole") for each, evidence in pairs]
    odds = np.concatenate([evidence["rank.odds"][k] for k, evidence in zip(chosen, evidences, strict=True)])
    useful = np.concatenate([each.grades[k] > 0 for k, each in zip(chosen, examples, strict=True)])
    line = LogisticRegression().fit(odds[:, None], useful)
    slope, offset = line.coef_[0, 0], line.intercept_[0]
    table, right, weights = _joined(
        _graded(
            each,
            table_of(evidence, names),
            sort(evidence) & kept(each),
            slope * evidence["rank.odds"] + offset,
            chance,
        )
        for each, evidence in pairs
    )
    # A row that is right by some chance is given twice, as right and as wrong.
    weights = np.concatenate([weights * right, weights * (1 - right)])
    used, labels = weights > 0, np.arange(len(weights)) < len(right)
    return _fit(names, np.concatenate([table, table])[used], labels[used], weights[used], 0.5, **USEFULNESS)


def _graded(example: Example, table: Array, sort: Array, guess: Array, chance: np.random.Generator) -> Rows:
    """The judged and the marked candidates, and a few of the rest, so that those do not go unchecked."""
    judged, marked = example.grades >= 0, example.trust == 1
    weights, right = np.zeros(len(sort)), np.zeros(len(sort))
    others = (sort & ~judged & (example.trust == 0)).nonzero()[0]
    if example.history == "whole":
        # They are as useful as the ranker alone would have it.
        best, rest = np.split(others[np.argsort(-guess[others])], [UNJUDGED])
        sampled = [*best, *chance.permutation(rest)[:1]]
        weights[sampled], right[sampled] = UNJUDGED_WEIGHT, expit(guess[sampled])
        weights[marked] = np.where(example.candidates.evidence["is_pull"], MARKED_FIX_WEIGHT, MARKED_WEIGHT)[
            marked
        ]
    else:
        # They were drawn at random, so even the most alike is next to never useful.
        if example.history == "cut":
            weights[others[np.argsort(-guess[others])[:2]]] = 1 if judged.any() else 0.3
        weights[marked] = 0.3
    right[marked] = 1
    weights[judged], right[judged] = 1, example.grades[judged] > 0
    kept = sort & (weights > 0)
    return table[kept], right[kept], weights[kept] * _weight_of(example)


def _weight_of(example: Example) -> float:
    """In a large history there are real grades to learn from, so staged ones give way."""
    size = math.exp(example.candidates.evidence["history_size"][0])
    return WEIGHTS[example.history] / (1 + size / STAGED_SIZE if example.history == "staged" else 1)


def _joined(parts: Iterable[Rows]) -> Rows:
    table, right, weights = map(np.concatenate, zip(*parts, strict=True))
    return table, right, weights


def _fit(names, table, labels, weights, linear_share, *, units, members, alpha, epochs) -> Network:
    """Several small networks and a logistic regression, averaged into one. That steadies the result."""
    inputs = inputs_of(table, names)
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0) + 0.1
    for prefix, scale in LEADING.items():
        spread[[place for place, name in enumerate(names) if name.startswith(prefix)]] /= scale
    inputs = (inputs - mean) / spread
    linear, offset = np.zeros((inputs.shape[1], 1)), np.zeros(1)
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
        fitted = [
            MLPClassifier(
                (units,),
                alpha=alpha,
                batch_size=512,
                learning_rate_init=0.002,
                max_iter=epochs,
                random_state=k,
            ).fit(inputs, labels, sample_weight=weights)
            for k in range(members)
        ]
        if linear_share:
            line = LogisticRegression(C=LINEAR_C, max_iter=150).fit(inputs, labels, sample_weight=weights)
            linear, offset = line.coef_.T * linear_share, line.intercept_ * linear_share
    share = (1 - linear_share) / max(members, 1)
    offset = offset + share * sum(each.intercepts_[1] for each in fitted)
    first = np.hstack([linear, *(each.coefs_[0] for each in fitted)]) / spread[:, None]
    bias = np.concatenate([offset, *(each.intercepts_[0] for each in fitted)]) - mean @ first
    return Network(
        tuple(names), first, bias, share * np.array([w for each in fitted for w in each.coefs_[1][:, 0]])
    )
