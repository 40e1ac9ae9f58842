"""Optional sentence embeddings from a local ONNX model."""

import hashlib
import os
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from bot.files import InputError
from bot.history.fields import telling_errors
from bot.history.term_arrays import Array
from bot.history.words import bare_title, without_references
from bot.report.model import Report

_MODEL_FILES = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER_FILE = "tokenizer.json"
_MAX_TOKENS = 128
# The revision that the weights were fitted with. A change upstream would otherwise change every vector.
_PINNED = {"Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9"}
_UNRELATED = (
    "The server crashes at start when the config file is missing",
    "Add a dark theme to the settings page",
    "Typo in the installation guide",
    "Sorting a long list is much slower since the last release",
    "How do I log in with a token?",
)

# Vectors are whole numbers, so that their products are exact in whatever order they are summed.
SCALE = 256


class Embedder(Protocol):
    @property
    def version(self) -> str:
        """Differs between models whose vectors cannot be compared."""

    @property
    def floor(self) -> float:
        """The cosine of unrelated texts, which is near 0.1 for some models and near 0.8 for others."""

    def embed(self, text: str) -> Array:
        """Signed bytes: a vector of length one, times SCALE."""


def text_to_embed(report: Report) -> str:
    errors = [error.text[:200] for error in telling_errors(report)[:2]]
    return without_references("\n".join([bare_title(report.title), *errors, report.prose[:800]]))


class _OnnxEmbedder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        # Its official builds report usage unless this is set before the import.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._tokenizer: Any = Tokenizer.from_file(str(tokenizer)).compile()
        with model.open("rb") as file:
            self.version = hashlib.file_digest(file, "sha256").hexdigest()[:12]
        vectors = np.array([self.embed(text) for text in _UNRELATED]) / SCALE
        self.floor = min(0.9, float((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()))

    def embed(self, text: str) -> Array:
        encoding = self._tokenizer.encode(text.encode(errors="replace").decode())
        ids = np.array(encoding.ids, np.int64)[np.array(encoding.attention_mask, bool)]
        if len(ids) > _MAX_TOKENS:
            ids = np.append(ids[: _MAX_TOKENS - 1], ids[-1])
        ids = ids[None]
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0]
        vector: Array = output.mean(axis=0) if output.ndim == 2 else output
        scaled = vector * (SCALE / max(float(np.linalg.norm(vector)), 1e-9))
        return scaled.round().clip(-127, 127).astype(np.int8)


def load_embedder(name_or_folder: str | Path) -> Embedder:
    """A model in a folder, or one on the Hugging Face hub as NAME or NAME@REVISION. Raises InputError."""
    folder = Path(name_or_folder).expanduser()
    try:
        model, tokenizer = _files_in(folder) if folder.is_dir() else _files_from_hub(str(name_or_folder))
        return _OnnxEmbedder(model, tokenizer)
    except ImportError as error:
        cause = f"embeddings need {error.name}: install dejabug with its extra, as `dejabug[embeddings]`"
        raise InputError(name_or_folder, cause) from error
    except InputError:
        raise
    except Exception as error:  # onnxruntime, tokenizers and the hub share no narrower class
        cause = next(iter(str(error).splitlines()), type(error).__name__)
        raise InputError(name_or_folder, f"cannot load this embedding model: {cause}") from error


def _files_in(folder: Path) -> tuple[Path, Path]:
    model = next((folder / name for name in _MODEL_FILES if (folder / name).is_file()), None)
    if model is None or not (folder / _TOKENIZER_FILE).is_file():
        raise InputError(folder, f"an embedding model's folder needs model.onnx and {_TOKENIZER_FILE}")
    return model, folder / _TOKENIZER_FILE


def _files_from_hub(model: str) -> tuple[Path, Path]:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, HFValidationError, LocalEntryNotFoundError

    name, _, revision = model.partition("@")
    not_fetched = []

    def first_of(*files: str) -> Path:
        for file in files:
            try:
                return Path(hf_hub_download(name, file, revision=revision or _PINNED.get(name)))
            except LocalEntryNotFoundError:
                not_fetched.append(file)
            except EntryNotFoundError:
                continue
        if not_fetched:
            raise InputError(model, f"cannot download {not_fetched[0]} from the hub, and it is not cached")
        raise InputError(model, f"this model has no {files[-1]}")

    try:
        tokenizer = first_of(_TOKENIZER_FILE)
    except HFValidationError as error:
        raise InputError(model, "neither a folder nor the name of a model on the hub") from error
    return first_of(*_MODEL_FILES), tokenizer
