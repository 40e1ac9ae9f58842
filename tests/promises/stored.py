"""Reading what the releases stored, which is in `released/`, by the commit of each."""

import json
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg

from tests.promises import github_state

FOLDER = Path(__file__).parent / "released"
RELEASES = ("1b7b5b7", "7740348")
LATEST = RELEASES[-1]


def released(release, name):
    return json.loads((FOLDER / release / name).read_text("utf-8"))


def holds(now, then):
    """Whether `now` is `then`, perhaps with more fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def restore_database(release, url):
    """Fills an empty database, and gives the state of GitHub that goes with it."""
    kind = url.partition(":")[0]
    state = released(release, f"{kind}/github.json")

    def dump(name):
        text = (FOLDER / release / kind / f"{name}.sql").read_text("utf-8")
        return _as_if_just_stopped(text, state["saved_at"])

    if kind == "sqlite":
        history = Path(url.removeprefix("sqlite:///"))
        _restore_file(history, dump("history"))
        _restore_file(history.with_stem(f"{history.stem}.jobs"), dump("jobs"))
    else:
        with psycopg.connect(url) as connection:
            connection.execute(dump("database"))
    return state


def restore_cache(release, folder):
    folder.mkdir()
    _restore_file(folder / "dejabug.sqlite", (FOLDER / release / "action" / "cache.sql").read_text("utf-8"))


def restore_repo(release, github, state):
    repo = github_state.restore(github, state)
    repo.files[".github/dejabug.yml"] = (FOLDER / release / "installed.yml").read_text("utf-8")
    return repo


def _restore_file(path, dump):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump)


def _as_if_just_stopped(dump, saved_at):
    """The jobs' times, in seconds and in milliseconds, moved up to now. A job gives up after a day."""

    def moved(found):
        scale = 1000 if len(found[0]) == 13 else 1
        is_time = abs(int(found[0]) / scale - saved_at) < 3600
        return str(int(found[0]) + int(time.time() - 60 - saved_at) * scale) if is_time else found[0]

    return re.sub(r"(?<![\w.])\d{10}(?:\d{3})?\b", moved, dump)
