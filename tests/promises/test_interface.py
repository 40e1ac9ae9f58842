"""The release's commands, flags, keys, settings, routes, metrics and JSON fields are all still offered."""

import json
from dataclasses import asdict

import pytest
import typer

import bot
from bot.tracker.archive import read_archive
from tests.promises import interface
from tests.promises.stored import FOLDER, LATEST, RELEASES, holds, released, restore_database, restore_repo

# It holds all that earlier releases offered.
OFFERED = {part: set(statements) for part, statements in released(LATEST, "interface.json").items()}


@pytest.mark.parametrize(
    "part", ["commands", "config keys", "signature keys", "settings", "Action", "Python names"]
)
def test_all_that_was_offered_is_offered(dejabug, part):
    assert OFFERED[part] - interface.described(dejabug)[part] == set()


def test_the_service_has_its_routes_and_metrics(service):
    def is_served(route):
        method, path = route.split()
        return service.request(path, b"" if method == "POST" else None, method=method)[0] not in (0, 404, 405)

    assert set(filter(is_served, {*OFFERED["routes"], "GET /nowhere", "GET /webhook"})) == OFFERED["routes"]
    assert OFFERED["metrics"] - interface.metrics(service) == set()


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


@pytest.mark.parametrize("command", ["dry-run", "backtest", "backlog"])
def test_what_is_said_of_an_archive_keeps_its_json_fields(dejabug, command):
    printed = interface.fields_printed(dejabug(*interface.previews(FOLDER / LATEST)[command]))
    assert OFFERED[f"{command} JSON"] - printed == set()


@pytest.mark.parametrize("command", interface.REPORTS)
def test_what_is_said_of_a_database_keeps_its_json_fields(
    dejabug, command, database_url, github, monkeypatch
):
    restore_repo(LATEST, github, restore_database(LATEST, database_url))
    monkeypatch.setenv("DATABASE_URL", database_url)
    period = ["--since", "2020"] if command == "stats" else []
    printed = interface.fields_printed(dejabug(*interface.REPORTS[command], *period))
    assert OFFERED[f"{command} JSON"] - printed == set()


@pytest.mark.parametrize("release", RELEASES)
def test_an_exported_archive_is_read_as_it_was(release):
    archive = read_archive(FOLDER / release / "archive.jsonl")
    items = json.loads(json.dumps([asdict(item) for item in archive.items], default=str))
    assert (archive.repo, holds(items, released(release, "archive.read.json"))) == ("acme/engine", True)


@pytest.mark.parametrize("release", RELEASES)
def test_a_config_is_read_as_it_was(release):
    config = bot.parse_config((FOLDER / release / "dejabug.yml").read_text("utf-8"))
    assert holds(config.model_dump(mode="json"), released(release, "dejabug.read.json"))


@pytest.mark.parametrize("now", [{"a": [1]}, {"a": [1, 3]}, {"b": [1, 2]}])
def test_a_lost_or_changed_value_is_noticed(now):
    assert not holds(now, {"a": [1, 2]})
