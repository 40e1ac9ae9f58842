"""A program written against a release still finds each name, and can call it as it did."""

import importlib
import json
from pathlib import Path

import pytest

from tests.promises.names import parameters_of

RELEASED = json.loads((Path(__file__).parent / "released" / "names.json").read_text())


def accepts(now, then):
    """Whether every call that fitted the parameters `then` fits those `now`."""
    positional = [[each.rstrip("?") for each in side if each[0] not in "=*"] for side in (now, then)]
    names = [{each.strip("=?") for each in side} for side in (now, then)]
    required = [
        {each.lstrip("=") for each in side if each[-1] != "?" and each[0] != "*"} for side in (now, then)
    ]
    return (
        positional[0][: len(positional[1])] == positional[1]
        and names[0] >= names[1]
        and required[0] <= required[1]
    )


def broken_in(module_name):
    module = importlib.import_module(module_name)
    for name, then in RELEASED[module_name].items():
        owner, _, member = name.partition(".")
        try:
            thing = getattr(module, owner)
            if member and member not in getattr(thing, "__dataclass_fields__", ()):
                thing = getattr(thing, member)
        except AttributeError:
            yield f"{name} is gone"
            continue
        if then is not None and not accepts(now := parameters_of(thing), then):
            yield f"{name} took {then} and takes {now}"


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_keep_working(module):
    assert list(broken_in(module)) == []


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (["a", "b?", "c?", "=d?"], True),
        (["a?", "b?"], True),
        (["a", "b"], False),
        (["b?", "a?"], False),
        (["a", "=b?"], False),
        (["a", "b?", "=c"], False),
    ],
)
def test_which_changes_of_parameters_break_a_caller(now, fits):
    assert accepts(now, ["a", "b?"]) == fits
