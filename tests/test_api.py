import doctest
from pathlib import Path

import pytest

import bot

ROOT = Path(__file__).parents[1]


def test_the_manuals_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "reference.md"), module_relative=False)
    assert tried > 5
    assert failed == 0


@pytest.mark.parametrize("name", bot.__all__)
def test_each_declared_name_is_there(name):
    assert getattr(bot, name).__name__ == name


def test_a_missing_archive_is_named():
    with pytest.raises(bot.InputError, match=r"nowhere\.jsonl"):
        bot.load_archive("nowhere.jsonl")
