import re
from pathlib import Path

import pytest

import bot.report

REPORT = Path(bot.report.__file__).parent
# Each may import only those before it.
STEPS = [
    "model",
    "packs",
    "secret_values",
    "secrets",
    "text",
    "errors",
    "environment",
    "kinds",
    "attachments",
    "read",
]


@pytest.mark.parametrize("path", sorted(REPORT.rglob("[a-z]*.py")), ids=lambda path: path.stem)
def test_an_issue_passes_through_the_reader_in_one_direction(path):
    step = path.relative_to(REPORT).parts[0].removesuffix(".py")
    imported = set(re.findall(r"from bot\.report\.(\w+)", path.read_text("utf-8")))
    assert imported <= set(STEPS[: STEPS.index(step) + 1])
