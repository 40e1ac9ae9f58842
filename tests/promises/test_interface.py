"""The release's commands, flags, keys, settings, routes, metrics and JSON fields are all still offered."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest
import typer

from bot.tracker.archive import read_archive
from bot.triage.config import read_config
from tests.promises import interface

FOLDER = Path(__file__).parent / "released"


def released(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def holds(now, then):
    """Whether `now` is `then`, perhaps with more fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    "part", ["commands", "config keys", "signature keys", "settings", "routes", "metrics"]
)
def test_all_that_was_offered_is_offered(part):
    assert set(released("interface.json")[part]) - interface.described()[part] == set()


def test_an_argument_may_become_optional_but_nothing_may_become_required():
    def needs_it(repo: str): ...
    def takes_it(repo: str = typer.Argument("")): ...
    def needs_two(repo: str, file: str): ...
    def needs_an_option(repo: str, out: str = typer.Option()): ...

    def offered(function):
        app = typer.Typer()
        app.command()(function)
        return set(interface.commands(typer.main.get_command(app)))

    assert offered(needs_it) <= offered(takes_it)
    assert not offered(takes_it) <= offered(needs_it)
    assert not offered(needs_it) <= offered(needs_two)
    assert not offered(needs_it) <= offered(needs_an_option)


@pytest.mark.parametrize("command", ["dry-run", "backtest"])
def test_verdicts_keep_their_json_fields(dejabug, command):
    printed = interface.fields_printed(dejabug(*interface.previews(FOLDER / "archive.jsonl")[command]))
    assert set(released("interface.json")[f"{command} JSON"]) - printed == set()


def test_an_exported_archive_is_read_as_it_was():
    archive = read_archive(FOLDER / "archive.jsonl")
    items = json.loads(json.dumps([asdict(item) for item in archive.items], default=str))
    assert (archive.repo, holds(items, released("archive.read.json"))) == ("acme/engine", True)


def test_a_config_is_read_as_it_was():
    assert holds(read_config(FOLDER / "dejabug.yml").model_dump(mode="json"), released("dejabug.read.json"))


@pytest.mark.parametrize("now", [{"a": [1]}, {"a": [1, 3]}, {"b": [1, 2]}])
def test_a_lost_or_changed_value_is_noticed(now):
    assert not holds(now, {"a": [1, 2]})
