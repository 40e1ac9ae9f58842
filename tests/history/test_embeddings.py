import os
import zlib

import numpy as np
import pytest

from bot.files import InputError
from bot.history.digest import digest_of, digest_version
from bot.history.embeddings import SCALE, load_embedder
from bot.history.history import History
from bot.tracker.records import Repository
from bot.triage.context import Context
from bot.triage.decide import decide
from tests.history.trackers import REPO, issue

EARLIER = [issue(1, "Server freezes"), issue(2, "Wheel for Arm")]
NEW = issue(3, "Process hangs")


class Thesaurus:
    """Knows that to freeze is to hang, and nothing else."""

    version, floor = "thesaurus", 0.0

    def __init__(self):
        self.texts = []

    def embed(self, text):
        self.texts.append(text)
        seed = 0 if "freezes" in text or "hangs" in text else zlib.crc32(text.encode())
        return (np.random.default_rng(seed).choice([-1, 1], 64) * SCALE / 8).astype(np.int8)


def listed(history):
    return [link.number for link in decide(NEW, Context(Repository(REPO), history), NEW.created_at).similar]


def test_a_model_finds_an_issue_that_shares_no_word():
    assert listed(History.of(EARLIER, REPO)) == []
    assert listed(History.of(EARLIER, REPO, embedder=Thesaurus()))[0] == 1


def test_stored_vectors_are_used_and_belong_to_their_model():
    model = Thesaurus()
    history = History(REPO, embedder=model)
    for item in EARLIER:
        history.put(item, digest_of(item, REPO, Thesaurus()))
    assert listed(history)[0] == 1
    assert [text.strip() for text in model.texts] == [NEW.title]
    assert digest_version(model) != digest_version(None)


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(InputError, match=r"needs model\.onnx and tokenizer\.json"):
        load_embedder(tmp_path)


def test_a_file_that_is_no_model_is_named_and_telemetry_is_off(tmp_path, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    for name in ("model.onnx", "tokenizer.json"):
        (tmp_path / name).write_text("version https://git-lfs.example/spec")
    with pytest.raises(InputError, match=r"cannot load this embedding model|install dejabug with its extra"):
        load_embedder(tmp_path)
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_a_failed_download_is_named_and_the_fitted_model_is_pinned(monkeypatch):
    hub, revisions = pytest.importorskip("huggingface_hub"), set()

    def only_the_tokenizer_is_cached(name, file, revision):
        revisions.add(revision)
        if file != "tokenizer.json":
            raise hub.errors.LocalEntryNotFoundError("offline")
        return file

    monkeypatch.setattr(hub, "hf_hub_download", only_the_tokenizer_is_cached)
    for model in ("Xenova/all-MiniLM-L6-v2", "acme/small@v2"):
        with pytest.raises(InputError, match=r"cannot download onnx/model_quantized\.onnx"):
            load_embedder(model)
    assert sorted(map(len, revisions)) == [2, 40]
