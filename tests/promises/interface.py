"""What a user or a script can rely on. It describes whichever dejabug is imported.

Each part is a set of short statements, so that a later release keeps its promises by making a superset.
"""

import json
import re
from pathlib import Path

import typer.main
import yaml

import bot
from bot.cli.main import app
from bot.settings.service import Settings

# Their keys are data.
_MAPPINGS = {"packages", "flags", "signatures", "labels", "known_issues"}


def commands(command=None, name="dejabug"):
    """Each command, flag and argument, and the most that must be given."""
    command = command or typer.main.get_command(app)
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    required = sorted(each.opts[0] for each in command.params if each.required and each not in arguments)
    # A call that gives more than is needed works too.
    for count in range(sum(each.required for each in arguments), len(arguments) + 1):
        yield f"{name} needs {count} arguments and the options {required}"
    for place, argument in enumerate(arguments, 1):
        yield f"{name} takes argument {place}{', repeated' if argument.nargs < 0 else ''}"
    for option in (each for each in command.params if each not in arguments):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"{name} {flag}{'' if option.is_flag else ' VALUE'}{'...' if option.multiple else ''}"
    for child_name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{name} {child_name}")


def keys(schema):
    """Each key of a file, and each word that it takes where there is a choice."""

    def within(node, path):
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        yield from (f"{path}: {word}" for word in node.get("enum", ()))
        for part in (*node.get("anyOf", ()), node.get("items"), node.get("additionalProperties")):
            if isinstance(part, dict):
                yield from within(part, path)
        for key, part in node.get("properties", {}).items():
            yield f"{path}.{key}".lstrip(".")
            yield from within(part, f"{path}.{key}".lstrip("."))

    return within(schema, "")


def json_fields(value, path=""):
    """The path of each field, and its type where it has a value."""
    yield path
    if value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"
    if isinstance(value, dict):
        for key, each in value.items():
            yield from json_fields(each, f"{path}.{'*' if path.rpartition('.')[2] in _MAPPINGS else key}")
    elif isinstance(value, list):
        for each in value:
            yield from json_fields(each, f"{path}[]")


def fields_printed(finished):
    """Of a finished command that prints a JSON value a line."""
    assert finished.returncode == 0, finished.stderr
    return {field for line in finished.stdout.splitlines() for field in json_fields(json.loads(line))}


def described(dejabug):
    """`dejabug` runs a command."""
    action = yaml.safe_load((Path(bot.__file__).parents[1] / "action.yml").read_text("utf-8"))
    return {
        "commands": set(commands()),
        "config keys": set(keys(json.loads(dejabug("schema", "config").stdout))),
        "signature keys": set(keys(json.loads(dejabug("schema", "signatures").stdout))),
        "settings": {name.upper() for name in Settings.model_fields},
        "Action": {f"{side}.{name}" for side in ("inputs", "outputs") for name in action[side]},
        "Python names": set(bot.__all__),
    }


def metrics(service):
    """The type and name of each. A `_created` series is the Prometheus library's own addition."""
    found = re.findall(r"^# TYPE (dejabug_\w+) (\w+)$", service.get("/metrics")[1], re.MULTILINE)
    return {f"{kind} {name}" for name, kind in found if not name.endswith("_created")}


def previews(folder):
    """By name, the arguments of each command that prints JSON about the archive in `folder`."""
    archive, config = str(folder / "archive.jsonl"), str(folder / "installed.yml")
    return {
        "dry-run": ["dry-run", archive, "--history", archive, "--config", config, "--json"],
        "backtest": ["backtest", archive, "--config", config, "--out", "-"],
        "backlog": ["backlog", archive, "--config", config, "--json"],
    }


REPORTS = {"jobs list": ["jobs", "list", "--json"], "stats": ["stats", "--json"]}
