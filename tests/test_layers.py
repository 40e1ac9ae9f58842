import re
from pathlib import Path

import pytest

BOT = Path(__file__).parents[1] / "bot"
LAYERS = ["cli", "service", "github", "preview", "triage", "history", "matching", "report"]


@pytest.mark.parametrize("package", sorted(path.parent.name for path in BOT.glob("*/__init__.py")))
def test_imports_run_one_way(package):
    source = "\n".join(path.read_text("utf-8") for path in (BOT / package).rglob("*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) bot\.(\w+)", source, re.MULTILINE))
    assert package in imported
    assert imported.isdisjoint(LAYERS[: LAYERS.index(package)])
