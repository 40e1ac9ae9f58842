import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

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


@pytest.mark.parametrize(
    "command",
    [
        ["sync", "acme/engine"],
        ["search", "words", "--repo", "acme/engine"],
        ["dry-run", "issue.md"],
        ["backlog", "acme/engine"],
        ["backtest", "tracker.jsonl", "--out", "-"],
    ],
)
def test_every_command_takes_the_sentence_model_from_the_env_file(dejabug, monkeypatch, command):
    monkeypatch.delenv("DEJABUG_EMBEDDINGS")
    Path("no-model").mkdir()
    Path(".env").write_text("DEJABUG_EMBEDDINGS=no-model")
    assert "no-model: the model's folder needs" in dejabug(*command).stderr
