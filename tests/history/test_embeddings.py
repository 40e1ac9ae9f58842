import os
import shutil

import huggingface_hub
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from bot.files import InputError
from bot.history import embeddings
from bot.history.embeddings import (
    ADAPTER,
    BASE_MODEL,
    FILES,
    REVISION,
    SCALE,
    SentenceModel,
    base_files,
    load_embedder,
)
from bot.history.history import History
from bot.tracker.records import Repository
from bot.triage.context import Context
from bot.triage.decide import decide
from tests.history.thesaurus import Thesaurus
from tests.history.trackers import REPO, issue
from tests.ranking.tracker import by_someone, made_up_tracker

EARLIER = [issue(1, "Server freezes"), issue(2, "Wheel for Arm")]
NEW = by_someone(issue(3, "Process hangs"))


def triage(new, history):
    return decide(new, Context(Repository(REPO), history), new.created_at)


def test_a_link_that_shares_no_word_is_shown_as_a_likeness():
    assert triage(NEW, History.of(EARLIER, REPO)).similar == ()
    comment = triage(NEW, History.of(EARLIER, REPO, embedder=Thesaurus())).comment
    assert "#1" in comment
    assert "the two read alike" in comment
    assert "#2" not in comment


def test_no_issue_waits_for_the_whole_history_and_no_score_depends_on_it():
    made, model = made_up_tracker(), Thesaurus()
    whole, lazy = History.of(made.items, REPO, embedder=Thesaurus()), History(REPO, embedder=model)
    lazy.put_all((item, None) for item in made.items)
    new = whole[max(made.repeats)]
    first, second = (
        {link.number: link.score for link in triage(new, each).similar} for each in (lazy, whole)
    )
    assert len(model.texts) < len(made.items) / 2
    both = first.keys() & second.keys()
    assert made.repeats[new.number] in both
    assert [first[n] for n in both] == pytest.approx([second[n] for n in both], abs=1e-5)


@pytest.fixture
def asked_of_hub(monkeypatch):
    """The hub is down."""
    asked = []

    def refuse(name, file, revision, token):
        asked.append((name, revision, token))
        raise huggingface_hub.errors.LocalEntryNotFoundError("offline")

    monkeypatch.delenv("DEJABUG_EMBEDDINGS")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    return asked


def test_without_the_hub_it_says_so_once_and_goes_on(asked_of_hub):
    said = []
    assert [load_embedder(None, said.append) for _ in range(2)] == [None, None]
    (warning,) = said
    assert "words alone" in warning
    assert "DEJABUG_EMBEDDINGS" in warning
    assert asked_of_hub == [(BASE_MODEL, REVISION, False)]


def test_a_model_that_was_named_must_be_there(asked_of_hub):
    with pytest.raises(InputError, match="acme/copy@v2: not a folder"):
        load_embedder("acme/copy@v2")
    assert load_embedder("OFF") is None
    assert asked_of_hub == [("acme/copy", "v2", None)]


def test_a_folder_without_the_model_is_named(tmp_path):
    with pytest.raises(InputError, match=r"needs onnx/model_quantized\.onnx and tokenizer\.json"):
        load_embedder(tmp_path)
    (tmp_path / "onnx").mkdir()
    for name in FILES:
        (tmp_path / name).write_text("version https://git-lfs.example/spec")
    with pytest.raises(InputError, match="it is damaged, or is not"):
        load_embedder(tmp_path)


def test_the_tuned_model_is_made_once_for_each_adapter(model_folder, tmp_path, monkeypatch):
    files, made, merged = base_files(model_folder), [], embeddings._merged
    monkeypatch.setattr(embeddings, "_merged", lambda *given: made.append(given[1]) or merged(*given))
    save_file({name: each * 0 for name, each in load_file(ADAPTER).items()}, other := tmp_path / "adapter")
    first, kept, untuned = (
        SentenceModel(*files, each).embed("It hangs") for each in (ADAPTER, ADAPTER, other)
    )
    assert made == [ADAPTER, other]
    assert first.tolist() == kept.tolist() != untuned.tolist()


def test_the_real_model_knows_a_rewording_and_takes_any_text(model_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    model = load_embedder(shutil.copytree(model_folder, tmp_path / "my model"))
    texts = ("Server freezes under load", "The process hangs with many requests", "Publish a wheel for Arm")
    freezes, hangs, wheel = (model.embed(f"issue: {text}") / SCALE for text in texts)
    assert freezes @ hangs > freezes @ wheel + 0.2
    for text in ("", "\ud800\0", "word " * 5000):
        assert np.linalg.norm(model.embed(text) / SCALE) == pytest.approx(1, abs=0.02)
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
