import re
from pathlib import Path

import pytest

BOT = Path(__file__).parents[1] / "bot"
# Each may import only those before it.
LAYERS = [
    *("report", "matching", "tracker", "history", "ranking", "answers", "triage", "backlog"),
    *("store", "settings", "github", "review", "apply", "stats"),
    *("jobs", "service", "action", "preview", "cli"),
]
PACKAGES = sorted(path.parent.name for path in BOT.glob("*/__init__.py"))


def imports_of(package, prefix=""):
    source = "\n".join(path.read_text("utf-8") for path in (BOT / package).rglob("*.py"))
    return set(re.findall(rf"^\s*(?:from|import) {prefix}(\w+)", source, re.MULTILINE))


@pytest.mark.parametrize("package", PACKAGES)
def test_imports_run_one_way(package):
    assert imports_of(package, r"bot\.").isdisjoint(LAYERS[LAYERS.index(package) + 1 :])


def test_only_jobs_know_dbos():
    assert [package for package in PACKAGES if "dbos" in imports_of(package)] == ["jobs"]
