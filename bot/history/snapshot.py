"""A corpus as named arrays of numbers, from which it is restored far sooner than it is built."""

from collections.abc import Iterator, Mapping

from bot.history.corpus import Corpus
from bot.history.passages import Passages
from bot.history.term_arrays import Array

# Raise it with any change to the arrays of passages.py.
_FORMAT = 1
_COLUMNS = f"{_FORMAT}/columns/"


def snapshot_of(corpus: Corpus) -> Iterator[tuple[str, Array]]:
    """The corpus as it is at this call. It may be changed while the result is read."""
    columns = corpus.arrays()
    fields = {field: index.passages.arrays() for field, index in corpus.indexes.items()}

    def named() -> Iterator[tuple[str, Array]]:
        yield from ((_COLUMNS + name, array) for name, array in columns.items())
        for field in list(fields):
            # What was edited out or deleted is not to be stored again.
            passages = Passages.from_arrays(fields.pop(field))
            passages.drop_replaced()
            yield from ((_prefix(field) + name, array) for name, array in passages.arrays().items())

    return named()


def corpus_from(arrays: Mapping[str, Array], with_vectors: bool = True) -> Corpus:
    """Raises KeyError if the arrays are of another format, or lack a column or a field."""

    def under(prefix: str) -> dict[str, Array]:
        return {name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)}

    corpus = Corpus()
    corpus.restore(
        {name: array for name, array in under(_COLUMNS).items() if with_vectors or name != "vectors"}
    )
    for field, index in corpus.indexes.items():
        index.passages = Passages.from_arrays(under(_prefix(field)))
    return corpus


def _prefix(field: str) -> str:
    return f"{_FORMAT}/index/{field}/"
