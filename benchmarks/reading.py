"""How long reading takes on hostile and on real text. docs/measurements.md has the method.

python benchmarks/reading.py [OWNER/NAME=ARCHIVE...]
"""

import argparse
import itertools
import statistics
import string
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from markdown_it import MarkdownIt

from bot.report.read import read_report
from bot.tracker.archive import read_archive

BODY_LIMIT = 65_536
REPO = "vllm-project/vllm"
SAMPLE = 2000

TRACEBACK = "".join(
    f"(Worker pid=7) ERROR 01-02 03:04:05 [core.py:9] {line}\n"
    for line in (
        "Traceback (most recent call last):",
        '  File "/opt/lib/python3.12/site-packages/vllm/§.py", line 3, in step',
        "    self.§()",
        "ValueError: no room in §",
    )
)

# Each shape is repeated to the wanted size. § becomes a new word each time, which defeats every cache.
SHAPES = {
    "tracebacks": TRACEBACK,
    "one letter": "a",
    "blank lines": "\n",
    "tiny lines": "§\n",
    "digits and dots": "1.",
    "open brackets": "[(",
    "backticks": "`` ```",
    "open comments": "<!-- <a ",
    "headings": "### § 1\n",
    "stacked prefixes": "[rank0]: ",
    "colour codes": "\x1b[1;",
    "joined frames": 'File "§.py", line 1, in § ',
    "distinct errors": "§Error: § 0x1 /a/b\n",
    "words of failure": "[rank0]: § failed with error\n",
    "every gate": "§ assertion cuda error: panic: signal alloc warning timeout: a.c:1 exception\n",
    "open panics": "thread '§' panicked at '",
    "commands": "vllm serve § --§ '\n",
    "one endless command": "vllm serve a \\\n--§ \\\n",
    "versions and devices": "vllm v0.1.§ 8x H100 #12 qwen§ ",
    "dump lines": "PyTorch version: 1\nGPU 0: §\n§==1.0\n",
    "near secrets": "api_key=§hf_§sk-§://a:§@",
    "cause chains": "Caused by: a.b.§Exception: §\n\tat a.§.b(C.java:1)\n",
    "inner exceptions": "A.§Exception: § ---> ",
    "cause lists": "Caused by:\n  0: § went wrong\n",
    "logfmt": 'level=error msg="§ failed" err="§"\n',
    "open JSON": '{"level":"error","§":"',
    "logged errors": "[ERROR] § is not there\n[INFO] retrying §\n",
    "open paragraphs": "<p>§ <b>\n",
    "labelled versions": "§ version: 1.2.3\nupdated § to ",
    "table rows": "§ | 03:04:05 | error | § | § is gone |\n",
    "Docker's JSON": '{"log":"§Error: §\\n","stream":"stderr","time":"2026-01-02T03:04:05Z"}\n',
    "open Docker's JSON": '{"log":"§',
    "boxed errors": "│ Error: §\n│\n│ § §\n",
    "Lua places": "E5108: §.lua:1 §.lua:",
    "foreign versions": "seit der Version 1.2 auf § ",
    "Chinese": "启动报错§，",
}


def words() -> Iterator[str]:
    return map("".join, itertools.product(string.ascii_lowercase, repeat=5))


def filled(shape: str, size: int) -> str:
    copies = itertools.islice(words(), size // len(shape) + 1)
    return "".join(shape.replace("§", word) for word in copies)[:size]


def milliseconds(work: Callable[[], object], runs: int = 3) -> float:
    """The median CPU time."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append((time.process_time() - start) * 1000)
    return statistics.median(times)


def hostile(parse: Callable[[str], object]) -> None:
    print("| shape | reader, ms | Markdown parse, ms | reader on 10 times the text |\n|---|---|---|---|")
    for name, shape in SHAPES.items():
        body, larger = filled(shape, BODY_LIMIT), filled(shape, 10 * BODY_LIMIT)
        ours = milliseconds(partial(read_report, "It stops", body, REPO))
        growth = milliseconds(partial(read_report, "It stops", larger, REPO)) / ours
        print(f"| {name} | {ours:.0f} | {milliseconds(partial(parse, body), 1):.0f} | {growth:.1f}x |")


def real(trackers: list[str], parse: Callable[[str], object]) -> None:
    print("\n| tracker | issues | median, ms | mean | traceback median | slowest | Markdown parse, mean |")
    print("|---|---|---|---|---|---|---|")
    for repo, _, path in (tracker.partition("=") for tracker in trackers):
        issues = [item for item in read_archive(Path(path)).items if not item.is_pull]
        issues = issues[:: len(issues) // SAMPLE + 1]
        reads = [partial(read_report, issue.title, issue.body, repo) for issue in issues]
        traced = [read().has_traceback for read in reads]
        ours = [milliseconds(read, 1) for read in reads]
        baseline = statistics.mean(milliseconds(partial(parse, issue.body), 1) for issue in issues)
        with_trace = statistics.median(list(itertools.compress(ours, traced)) or [0])
        figures = (statistics.median(ours), statistics.mean(ours), with_trace, max(ours), baseline)
        print(f"| {repo} | {len(issues):,} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trackers", nargs="*", metavar="OWNER/NAME=ARCHIVE")
    trackers = parser.parse_args().trackers
    parse = MarkdownIt().parse
    first = milliseconds(partial(read_report, "It stops", TRACEBACK, REPO), 1)
    print(f"The first report, which loads the rules: {first:.0f} ms\n")
    hostile(parse)
    if trackers:
        real(trackers, parse)


if __name__ == "__main__":
    main()
