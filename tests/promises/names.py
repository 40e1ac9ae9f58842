"""Lists the public functions, classes and methods of `bot`, with their parameters.

Run it in a checkout of a release to make that release's snapshot:

    python -m tests.promises.names > tests/promises/released/names.json
"""

import importlib
import inspect
import json
import pkgutil

import bot

_KINDS = {"POSITIONAL_ONLY": "/", "VAR_POSITIONAL": "*", "KEYWORD_ONLY": "=", "VAR_KEYWORD": "**"}


def parameters_of(thing):
    """Each name, after a mark of its kind and before `?` if it may be left out. None if not callable."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        _KINDS.get(each.kind.name, "") + each.name + ("" if each.default is each.empty else "?")
        for each in parameters
    ]


def names_in(module):
    for name, thing in vars(module).items():
        if name.startswith("_") or getattr(thing, "__module__", None) != module.__name__:
            continue
        if inspect.isclass(thing):
            yield name, parameters_of(thing)
            for member in vars(thing):
                if not member.startswith(("_", "model_")):
                    yield f"{name}.{member}", parameters_of(getattr(thing, member, None))
        elif inspect.isfunction(inspect.unwrap(thing)):
            yield name, parameters_of(thing)


def snapshot():
    modules = (each.name for each in pkgutil.walk_packages(bot.__path__, "bot."))
    return {name: dict(names_in(importlib.import_module(name))) for name in modules}


if __name__ == "__main__":
    rows = (f"{json.dumps(module)}: {json.dumps(names)}" for module, names in snapshot().items())
    print("{\n" + ",\n".join(rows) + "\n}")
