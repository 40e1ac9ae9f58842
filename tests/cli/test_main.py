import subprocess
import sys
from importlib.metadata import version


def test_version(dejabug):
    assert dejabug("--version").stdout == f"dejabug {version('dejabug')}\n"


def test_the_command_line_loads_nothing_slow_before_a_command_runs():
    code = "import sys, bot.cli.main; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "typer" in loaded
    assert {"aiohttp", "dbos", "numpy", "pydantic", "sqlalchemy", "yaml"}.isdisjoint(loaded)
