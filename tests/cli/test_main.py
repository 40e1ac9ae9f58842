import os
import subprocess
import sys
from importlib.metadata import version

import pytest


def test_version(dejabug):
    assert dejabug("--version").stdout == f"dejabug {version('dejabug')}\n"


def test_the_command_line_loads_nothing_slow_before_a_command_runs():
    code = "import sys, bot.cli.main; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "typer" in loaded
    assert {"aiohttp", "dbos", "numpy", "pydantic", "sqlalchemy", "yaml"}.isdisjoint(loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_numpy_starts_no_threads_of_its_own():
    code = """
import contextlib, os
from bot.cli.main import main
with contextlib.suppress(SystemExit):
    main()
import numpy
numpy.ones((500, 500)) @ numpy.ones((500, 500))
print(len(os.listdir("/proc/self/task")))
"""
    env = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    done = subprocess.run([sys.executable, "-c", code, "--version"], capture_output=True, text=True, env=env)
    assert done.stdout.splitlines()[-1] == "1"
