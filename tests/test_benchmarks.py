import importlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in ROOT.glob("benchmarks/**/*.py")
    # scikit-learn is installed only for measuring.
    if "sklearn" not in path.read_text("utf-8")
)


@pytest.mark.parametrize("name", MODULES)
def test_a_benchmark_imports_only_what_exists(name):
    assert importlib.import_module(name).__doc__
