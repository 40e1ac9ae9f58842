"""Checks the reading of six real reports, which are not ours to distribute.

usage: PYTHONPATH=. uv run python .ci/check_real_reports.py FOLDER

FOLDER holds their webhook payloads, as `1-NAME.json` to `6-NAME.json`. tests/test_whole_reports.py makes the
same checks on made-up reports.
"""

import json
import sys
from pathlib import Path

from tests.readings import Reading, check_reading

READINGS = [
    Reading(
        "nan-probabilities",
        "probability tensor contains either",
        "0.5.10",
        ("H100", 8),
        "Kimi-K2.5",
        missing=[],
    ),
    Reading(
        "garbled-output",
        None,
        "0.17.0",
        ("H200", 8),
        "Kimi-K2.5",
        suspects=["--kv-cache-dtype"],
        asks=["sample-output"],
        missing=[],
    ),
    Reading(
        "http-500",
        "500 Internal Server Error",
        "0.6.3.post2.dev338+gf0f2e563",
        ("V100", 8),
        "calme",
        asks=["traceback"],
        missing=["traceback"],
    ),
    Reading("deepep-timeout", "DeepEP dispatch NVL receiver timeout", asks=["network"], missing=["network"]),
    Reading("output-degrades", gpus=("RTX 3090", 8), model="MiniMax-M2-AWQ", asks=["sample-output"]),
    Reading("worker-stalled", "No available shared memory broadcast block", "0.12.0", model="MiniMax-M2-AWQ"),
]

if __name__ == "__main__":
    paths = sorted(Path(sys.argv[1]).glob("[1-6]-*.json")) if len(sys.argv) == 2 else []
    if len(paths) != len(READINGS):
        sys.exit(__doc__)
    for path, reading in zip(paths, READINGS, strict=True):
        print(path.name, flush=True)
        check_reading(json.loads(path.read_text("utf-8")), reading)
    print("All are read rightly.")
