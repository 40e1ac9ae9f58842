import json
import os
import sqlite3
import stat
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from bot.cache_folder import cache_folder
from bot.history.cache import archives, files, vectors
from bot.history.cache.archives import CachedArchive
from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.tracker.records import Attachment, Comment, Repository
from bot.tracker.rest import item_to_rest
from bot.triage.context import Context
from bot.triage.replay import replay
from tests.history.thesaurus import Thesaurus
from tests.history.trackers import REPO, issue
from tests.ranking.tracker import made_up_tracker

ITEMS = [issue(1, "Server freezes"), issue(2, "Wheel for Arm"), issue(3, "Process hangs")]
NOTHING = {"Reading": 0, "Embedding": 0}
EVERYTHING = {"Reading": 3, "Embedding": 3}
READ_AGAIN = {"Reading": 3, "Embedding": 0}


def lines(items):
    return "".join(f"{json.dumps(item_to_rest(item))}\n" for item in items)


def saved(items=ITEMS, name="tracker.jsonl"):
    Path(name).write_text(lines(items))
    return Path(name)


def work_to_open(path, repo=REPO, model=None, warn=pytest.fail):
    """How many items had to be read and embedded."""
    done = dict(NOTHING)

    def each(work, inputs, description):
        done[description] += len(inputs)
        return map(work, inputs)

    history = CachedArchive(path, warn).history(repo, model or Thesaurus(), each)
    history.embed(history.unembedded(), each)
    assert history[1].title == "Server freezes"
    assert history.vectors.rows(np.array([0])).tolist() == [
        Thesaurus().embed("issue: Server freezes").tolist()
    ]
    return done


def kept():
    return sorted(cache_folder("histories").iterdir())


@pytest.mark.parametrize("embeds_first", [False, True])
def test_verdicts_are_those_of_a_history_in_memory_whatever_is_cached(monkeypatch, embeds_first):
    monkeypatch.setattr("bot.history.index._MAX_UNPOSTED", 100)
    path = saved(made_up_tracker().items)
    items = read_archive(path).items

    def verdicts(history):
        history.embed(history.unembedded() if embeds_first else ())
        found = [replay(item, Context(Repository(REPO), history)).to_json() for item in items[::-9]]
        history.embed(history.unembedded())
        return found

    plain = History(REPO, embedder=Thesaurus())
    plain.put_all((item, None) for item in items)
    wanted = verdicts(plain)
    assert any(verdict["similar"] for verdict in wanted)
    for _ in range(2):
        history = CachedArchive(path).history(REPO, Thesaurus())
        assert list(history.items()) == items
        assert verdicts(history) == wanted


def test_the_work_is_done_once():
    assert [work_to_open(saved()) for _ in range(2)] == [EVERYTHING, NOTHING]


def test_a_changed_or_sliced_archive_keeps_its_vectors():
    work_to_open(saved())
    assert work_to_open(saved([*ITEMS[:2], issue(3, "Process fails")])) == {"Reading": 3, "Embedding": 1}
    assert len(kept()) == 1
    assert work_to_open(saved(ITEMS[:2], "slice.jsonl")) == {"Reading": 2, "Embedding": 0}


def test_another_name_or_reader_reads_again_and_another_model_embeds_again(monkeypatch):
    path, model = saved(), Thesaurus()
    work_to_open(path, None)
    assert work_to_open(path) == READ_AGAIN
    monkeypatch.setattr("bot.history.digest.READER_VERSION", "next")
    assert work_to_open(path) == READ_AGAIN
    monkeypatch.setattr(archives, "ADAPTER", path)
    model.version = "next"
    assert work_to_open(path, model=model) == EVERYTHING


def test_a_better_masking_erases_what_the_earlier_one_wrote(monkeypatch):
    work_to_open(saved())
    work_to_open(saved(name="other.jsonl"))
    monkeypatch.setattr(files, "MASKING_VERSION", files.MASKING_VERSION + 1)
    assert work_to_open(saved()) == READ_AGAIN
    assert len(kept()) == 1


def test_it_is_private_and_holds_no_secret():
    token, opened = "ghp_" + "aB3xK9mQ7zL2pR5tY8wC1vN4hJ6dF0sG2eUi", ITEMS[0].created_at
    leaky = replace(
        issue(4, f"Refused {token}"),
        body=f"```\nValueError: bad token {token}\n```",
        comments=(Comment(1, "someone", opened, f"/triage known {token}"),),
        attachments=(Attachment(f"https://example.com/{token}", token, opened, token),),
    )
    work_to_open(saved([*ITEMS, leaky]))
    with np.load(kept()[0]) as stored:
        texts = [zlib.decompress(stored["texts"][a:b]) for a, b in pairwise(stored["text_bounds"])]
    everything = [cache_folder(), *cache_folder().rglob("*")]
    written = b"".join([*texts, *(path.read_bytes() for path in everything if path.is_file())])
    assert b"ValueError: bad token [redacted-" in written
    assert token.encode() not in written
    assert {stat.S_IMODE(path.stat().st_mode) for path in everything if path.is_dir()} == {0o700}


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"no cache at all" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"freezes", b"sneezes").replace(b"SQLite", b"SQLate"),
    ],
)
def test_a_damaged_cache_is_made_again(damage):
    work_to_open(saved())
    for path in (*kept(), *cache_folder("vectors").iterdir()):
        path.write_bytes(damage(path.read_bytes()))
    assert [work_to_open(saved()) for _ in range(2)] == [EVERYTHING, NOTHING]


def test_a_damaged_vector_is_made_again():
    work_to_open(saved())
    with closing(sqlite3.connect(cache_folder("vectors") / "vectors.sqlite")) as database, database:
        database.execute("UPDATE vectors SET vector = zeroblob(384) WHERE rowid = 1")
    assert [work_to_open(saved()) for _ in range(2)] == [{"Reading": 0, "Embedding": 1}, NOTHING]


@pytest.mark.parametrize("folder", ["tracker.jsonl/cache", "~user-with-no-home/cache"])
def test_a_folder_that_cannot_be_written_costs_only_time(monkeypatch, folder):
    monkeypatch.setenv("DEJABUG_CACHE_DIR", folder)
    warnings = []
    assert work_to_open(saved(), warn=warnings.append) == EVERYTHING
    assert ["DEJABUG_CACHE_DIR" in warning for warning in warnings] == [True]


def test_a_pipe_is_read_and_not_kept():
    os.mkfifo("pipe")
    threading.Thread(target=Path("pipe").write_text, args=[lines(ITEMS)], daemon=True).start()
    assert work_to_open(Path("pipe")) == EVERYTHING
    assert kept() == []


def test_vectors_outlast_an_interruption():
    def interrupted(work, inputs, _description):
        yield work(inputs[0])
        raise KeyboardInterrupt

    history = CachedArchive(saved()).history(REPO, Thesaurus())
    with pytest.raises(KeyboardInterrupt):
        history.embed(history.unembedded(), interrupted)
    assert work_to_open(saved()) == {"Reading": 0, "Embedding": 2}


def test_several_may_fill_it_at_once():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work_to_open, [saved()] * 4))
    assert work_to_open(saved()) == NOTHING
    assert len(kept()) == 1


def test_what_was_used_longest_ago_makes_room(monkeypatch):
    first, second, third = (saved(name=name) for name in "abc")
    work_to_open(first)
    work_to_open(second)
    for path in kept():
        os.utime(path, (0, path.stat().st_mtime - 60))
    monkeypatch.setattr(files, "BUDGET", 2.5 * kept()[0].stat().st_size)
    assert [work_to_open(path) for path in (first, third, first)] == [NOTHING, READ_AGAIN, NOTHING]
    assert len(kept()) == 2
    for path in kept():
        os.utime(path, (0, path.stat().st_mtime - files.UNUSED_SECONDS - 1))
    assert work_to_open(second) == READ_AGAIN
    assert len(kept()) == 1


def test_vectors_are_bounded(monkeypatch):
    monkeypatch.setattr(vectors, "MOST_VECTORS", 2)
    work_to_open(saved())
    assert work_to_open(saved()) == {"Reading": 0, "Embedding": 1}
