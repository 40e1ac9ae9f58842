"""The sentence model as tune.py left it in WORK/tuned, without one tracker's fold."""

from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import save

from bot.history.embeddings import BASE_MODEL, SentenceModel, base_files
from bot.history.history import History
from bot.history.term_arrays import Array
from training.histories import texts_of
from training.trackers import Tracker


def write_adapter(work: Path, fold: str, path: Path) -> Path:
    """The one that was tuned without that fold, or on `all`."""
    adapters = np.load(work / "tuned" / "adapters.npz")
    names = (name for name in adapters if name.startswith(f"{fold}:"))
    path.write_bytes(save({name.partition(":")[2]: np.ascontiguousarray(adapters[name]) for name in names}))
    return path


def vectors_of(tracker: Tracker, work: Path) -> dict[int, Array]:
    """By number."""
    vectors = np.load(work / "tuned" / f"{tracker.name}.vectors.npz")["arr_0"]
    return dict(zip(texts_of(tracker, work), vectors, strict=True))


class HeldOutModel:
    """An Embedder that has the vectors of the tracker's items ready, and works out any other."""

    def __init__(self, tracker: Tracker, work: Path) -> None:
        self.version = tracker.fold
        self._adapter = write_adapter(work, tracker.fold, work / f"{tracker.name}.safetensors")
        self._by_number = vectors_of(tracker, work)
        self._by_text = {text: self._by_number[number] for number, text in texts_of(tracker, work).items()}

    def fill(self, history: History) -> None:
        history.embedder = self
        for item in history.items():
            history.put_vector(item.number, self._by_number[item.number])

    def embed(self, text: str) -> Array:
        return self._by_text[text] if text in self._by_text else self._model.embed(text)

    @cached_property
    def _model(self) -> SentenceModel:
        return SentenceModel(*base_files(BASE_MODEL), self._adapter)
