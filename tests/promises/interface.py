"""What a user or a script can rely on besides Python names. It describes whichever dejabug is imported.

Each part is a set of short statements, so that a later release keeps its promises by making a superset.
Imports use the released paths, which every later release serves too.
"""

import json

import typer.main
from prometheus_client import REGISTRY

from bot.cli.main import app
from bot.matching.schema import SignatureFile
from bot.service.routes import Routes
from bot.settings.service import Settings
from bot.triage.config import Config

# Their keys are data.
_MAPPINGS = {"packages", "flags", "signatures", "labels"}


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


def keys(model):
    """Each key of a file, and each word that it takes where there is a choice."""
    schema = model.model_json_schema()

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


def described():
    routes = Routes("secret").application().router.routes()
    metrics = (each for each in REGISTRY.collect() if each.name.startswith("dejabug_"))
    return {
        "commands": set(commands()),
        "config keys": set(keys(Config)),
        "signature keys": set(keys(SignatureFile)),
        "settings": {name.upper() for name in Settings.model_fields},
        "routes": {f"{route.method} {route.resource.canonical}" for route in routes},
        "metrics": {f"{metric.type} {metric.name}" for metric in metrics},
    }


def previews(archive):
    """By name, the arguments of each command that prints verdicts as JSON."""
    archive, config = str(archive), str(archive.with_name("installed.yml"))
    return {
        "dry-run": ["dry-run", archive, "--history", archive, "--config", config, "--json"],
        "backtest": ["backtest", archive, "--config", config, "--out", "-"],
    }


REPORTS = {"jobs list": ["jobs", "list", "--json"], "stats": ["stats", "--json"]}
