"""The sentence model: all-MiniLM-L6-v2 with dejabug's adapter, on the CPU."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np

from bot.files import InputError
from bot.history.cache.files import read_arrays, write_arrays
from bot.history.digest import report_of
from bot.history.fields import telling_errors
from bot.history.term_arrays import Array
from bot.history.words import bare_title, without_references
from bot.report.model import Report
from bot.tracker.records import Item
from bot.tracker.unreadable import or_by_title

BASE_MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
ADAPTER = Path(__file__).with_name("adapter.safetensors")
OFF = "off"

DIMENSIONS = 384
MAX_TOKENS = 160
SCALE = 400
"""Vectors are whole numbers, so that their products are exact in whatever order they are summed."""

# The adapter was tuned on these very weights, and would make nonsense of any others.
_BASE_SHA256 = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
# The base model's weights take seven bits, since some processors overflow on eight.
_LARGEST_WEIGHT = 64

log = logging.getLogger(__name__)


class Embedder(Protocol):
    @property
    def version(self) -> str:
        """Differs between models whose vectors cannot be compared."""

    def embed(self, text: str) -> Array:
        """DIMENSIONS signed bytes: a vector of length one, times SCALE."""


def text_to_embed(report: Report, is_pull: bool) -> str:
    """The most telling parts first. Any change here needs the adapter tuned again."""
    errors = telling_errors(report)
    frames = errors[0].frames[:2] if errors else ()
    flags = " ".join(report.command.flags) if report.command else ""
    pasted = _cut(flags or report.code or ("" if errors else report.log), 300)
    parts = (
        bare_title(report.title[:300]),
        _cut(errors[0].text, 200) if errors else "",
        " ".join(frame.function for frame in frames),
        _cut(report.prose, 450 if pasted else 900),
        pasted,
    )
    text = " | ".join(filter(None, (part.strip() for part in parts)))
    return f"{'pull request' if is_pull else 'issue'}: {without_references(text)}"


def embed_item(embedder: Embedder, item: Item, repo: str | None) -> Array:
    """It takes about as long as a whole triage by words."""
    return embedder.embed(or_by_title(lambda each: text_to_embed(report_of(each, repo), each.is_pull), item))


def _cut(text: str, length: int) -> str:
    return " ".join(without_references(text[: 3 * length]).split())[:length]


def load_embedder(
    source: str | Path | None = None, warn: Callable[[str], object] = log.warning
) -> Embedder | None:
    """From a folder, or a copy on the hub as NAME[@REVISION]. By default DEJABUG_EMBEDDINGS, or BASE_MODEL.

    None for OFF, and where BASE_MODEL cannot be had. A source that was named raises InputError instead.
    """
    source = source or os.environ.get("DEJABUG_EMBEDDINGS", "").strip()
    if str(source).lower() == OFF:
        return None
    return _model_from(source) if source else _default_model(warn)


@lru_cache(2)
def _model_from(source: str | Path) -> Embedder:
    return SentenceModel(*base_files(source))


@lru_cache(2)
def _default_model(warn: Callable[[str], object]) -> Embedder | None:
    try:
        return _model_from(BASE_MODEL)
    except InputError as error:
        warn(
            f"Going on by words alone, which finds fewer links: {error}. Allow huggingface.co, or set "
            f"DEJABUG_EMBEDDINGS to a folder that holds the model, or to `{OFF}`."
        )
        return None


def base_files(source: str | Path) -> tuple[Path, Path]:
    """The weights and the tokenizer, downloaded if need be. Raises InputError."""
    folder = Path(source).expanduser()
    weights, tokenizer = (
        folder / name if folder.is_dir() else _download(str(source), name) for name in FILES
    )
    if not (weights.is_file() and tokenizer.is_file()):
        raise InputError(source, f"the model's folder needs {' and '.join(FILES)} of {BASE_MODEL}")
    if sha256_of(weights) != _BASE_SHA256:
        raise InputError(weights, f"it is damaged, or is not {FILES[0]} of {BASE_MODEL}@{REVISION}")
    return weights, tokenizer


def _download(model: str, file: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    name, _, revision = model.partition("@")
    pinned = revision or (REVISION if name == BASE_MODEL else None)
    try:
        return Path(hf_hub_download(name, file, revision=pinned, token=False if name == BASE_MODEL else None))
    except Exception as error:  # The hub's errors share no narrower class.
        cause = f"not a folder, and {file} cannot be downloaded from the hub ({type(error).__name__})"
        raise InputError(model, cause) from error


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def load_tokenizer(path: Path) -> Callable[[str], list[int]]:
    """A function that gives at most MAX_TOKENS ids for a text. Raises InputError."""
    from tokenizers import Tokenizer

    try:
        tokenizer = Tokenizer.from_file(str(path)).compile()
    except Exception as error:  # tokenizers raises no narrower class.
        raise InputError(path, f"not a tokenizer: {error}") from error

    def tokenize(text: str) -> list[int]:
        *ids, end = tokenizer.encode(
            text.encode(errors="replace").decode(), padding=None, truncation=None
        ).ids
        return [*ids[: MAX_TOKENS - 1], end]

    return tokenize


class SentenceModel:
    """It works on the calling thread, so it may be shared between threads and across a fork."""

    def __init__(self, weights: Path, tokenizer: Path, adapter: Path = ADAPTER) -> None:
        # Its official builds report usage unless this is set before the import.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        self.version = sha256_of(adapter)[:12]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            _tuned_model(weights, adapter), options, providers=["CPUExecutionProvider"]
        )
        self._tokenize = load_tokenizer(tokenizer)
        # One triage asks for its issue's vector in each history that it searches.
        self.embed = lru_cache(16)(self._embed)

    def _embed(self, text: str) -> Array:
        ids = np.array([self._tokenize(text)], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Array = self._session.run(None, feed)[0][0].mean(axis=0)
        return (vector * (SCALE / float(np.linalg.norm(vector)))).round().clip(-127, 127).astype(np.int8)


def _tuned_model(weights: Path, adapter: Path) -> bytes:
    """It is kept in the cache folder, since making it takes longer than a search."""
    stamp = f"{_BASE_SHA256} {sha256_of(adapter)} {_LARGEST_WEIGHT}"
    if kept := read_arrays("model", stamp):
        return kept["model"].tobytes()
    model = _merged(weights, adapter)
    with suppress(OSError):
        write_arrays("model", stamp, {"model": np.frombuffer(model, np.uint8)})
    return model


def _merged(weights: Path, adapter_file: Path) -> bytes:
    """Add the adapter to each quantized matrix, so that it costs nothing when the model runs."""
    import onnx
    from onnx.numpy_helper import from_array, to_array
    from safetensors.numpy import load_file

    model, adapter = onnx.load(weights), load_file(adapter_file)
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type == "MatMulInteger":
            matrix, scale = tensors[node.input[1]], tensors[node.input[1].replace("quantized", "scale")]
            down, up = (adapter[f"{node.name}/{half}"].astype(np.float32) for half in ("down", "up"))
            merged = to_array(matrix) * to_array(scale) + down @ up
            steps = abs(merged).max(axis=0) / _LARGEST_WEIGHT
            matrix.CopyFrom(from_array((merged / steps).round().astype(np.int8), matrix.name))
            scale.CopyFrom(from_array(steps, scale.name))
    return bytes(model.SerializeToString())
