"""Fitting the network, so that of an issue's candidates and "none of them" it picks what people picked."""

from collections.abc import Sequence

import numpy as np

from benchmarks.ranking.examples import Example
from bot.history.term_arrays import Array
from bot.ranking.model import Network, inputs_of

UNITS = 16
MEMBERS = 4
EPOCHS = 8
BATCH = 96
RATE = 0.01
DECAY = 0.003
# Most true pairs were never written down, so an issue that nobody linked is weak evidence of "none".
TRUST_IN_NONE = 0.1


def fit_network(examples: Sequence[Example], names: Sequence[str]) -> Network:
    """Several small networks, averaged into one: that steadies the result between fits."""
    columns = [examples[0].names.index(name) for name in names]
    inputs = [inputs_of(example.table[:, columns], names) for example in examples]
    sample = np.concatenate(inputs[::5])
    mean, spread = sample.mean(axis=0), sample.std(axis=0) + 0.05
    for each in inputs:
        each -= mean
        each /= spread
    members = [_fit_one(inputs, examples, np.random.default_rng(seed)) for seed in range(MEMBERS)]
    firsts, biases, seconds = zip(*members, strict=True)

    def joined(parts: Sequence[Array]) -> Array:
        linear = np.mean([part[..., :1] for part in parts], axis=0)
        return np.concatenate([linear, *(part[..., 1:] for part in parts)], axis=-1)

    first = joined(firsts) / spread[:, None]
    return Network(tuple(names), first, joined(biases) - mean @ first, np.concatenate(seconds) / MEMBERS)


def _fit_one(
    inputs: Sequence[Array], examples: Sequence[Example], chance: np.random.Generator
) -> list[Array]:
    """By Adam, with a rate that falls to zero."""
    width = inputs[0].shape[1]
    weights = [
        chance.normal(0, 0.5 / width**0.5, (width, 1 + UNITS)).astype(np.float32),
        np.array([-6] + [0] * UNITS, np.float32),
        chance.normal(0, 0.1, UNITS).astype(np.float32),
    ]
    means, squares = [np.zeros_like(each) for each in weights], [np.zeros_like(each) for each in weights]
    worth = np.array([each.weight * (each.right.max() or TRUST_IN_NONE) for each in examples], np.float32)
    worth /= worth.mean() * BATCH
    batches = [
        batch
        for _ in range(EPOCHS)
        for batch in np.array_split(chance.permutation(len(inputs)), len(inputs) // BATCH + 1)
    ]
    for step, batch in enumerate(batches, 1):
        gradients = _gradients(
            weights, [inputs[k] for k in batch], [examples[k].right for k in batch], worth[batch]
        )
        rate = RATE * (1 - step / (len(batches) + 1))
        for weight, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weight -= rate * (mean / (1 - 0.9**step)) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
    return weights


def _gradients(weights: list[Array], inputs: list[Array], rights: list[Array], worth: Array) -> list[Array]:
    first, bias, second = weights
    rows, right = np.concatenate(inputs), np.concatenate(rights)
    sizes = np.array([len(each) for each in rights])
    starts = sizes.cumsum() - sizes
    units = rows @ first + bias
    active = np.maximum(units[:, 1:], 0)
    odds = np.exp(np.clip(units[:, 0] + active @ second, -30, 30))
    chances = odds / (1 + np.add.reduceat(odds, starts)).repeat(sizes)
    # One right answer near the top is enough, so those that the network already prefers count for more.
    wanted = right * np.sqrt(chances)
    wanted /= np.add.reduceat(wanted, starts).repeat(sizes) + 1e-20
    error = (chances - wanted) * worth.repeat(sizes)
    back = np.column_stack([error, error[:, None] * second * (active > 0)])
    return [rows.T @ back + DECAY * first, back.sum(axis=0), error @ active + DECAY * second]
