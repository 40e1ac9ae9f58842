"""Time and memory to read an attached log of two sizes, beside only unpacking it into one string.

    uv run python -m benchmarks.attachments [MIB ...]

Memory is the peak that Python allocates, measured in a second run because tracing is slow.
"""

import gzip
import sys
import tempfile
import time
import tracemalloc
from unittest.mock import patch

from bot.files import MIB
from bot.report.attachments.excerpt import excerpt_of
from bot.report.read import read_report
from tests.report.attached_logs import CAUSE, TRACEBACK, chatter, varied


def repeated(text, size):
    return text * (size // len(text))


SHAPES = {
    "error at the end": lambda size: (repeated(chatter(999), size) + TRACEBACK).encode(),
    "cause, then distinct consequences": lambda size: (
        TRACEBACK + repeated(varied("ConnectionResetError: Connection reset by peer {}", 60_000), size)
    ).encode(),
    "one endless line": lambda size: (repeated("token ", size) + CAUSE).encode(),
    "UTF-16": lambda size: (repeated(chatter(999), size // 2) + TRACEBACK).encode("utf-16"),
}


def peak_of(work, file):
    file.seek(0)
    tracemalloc.start()
    with patch("bot.report.attachments.unpack.MAX_SECONDS", 3600):
        work(file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / MIB


def main():
    print("| log | MiB | cause found | CPU seconds | peak MiB | peak MiB, unpacked whole |")
    print("|---|---|---|---|---|---|")
    for name, make in SHAPES.items():
        for size in map(int, sys.argv[1:] or (10, 99)):
            with tempfile.TemporaryFile() as file:
                file.write(gzip.compress(make(size * MIB), 1))
                started = time.process_time()
                excerpt = excerpt_of(file, name)
                seconds = time.process_time() - started
                ours = peak_of(lambda file: excerpt_of(file, "log"), file)
                whole = peak_of(lambda file: gzip.decompress(file.read()).decode("latin-1"), file)
            cause = read_report("", f"```\n{excerpt}\n```").root_cause
            found = "yes" if cause and cause.text == CAUSE else "no"
            print(f"| {name} | {size} | {found} | {seconds:.1f} | {ours:.0f} | {whole:.0f} |", flush=True)


if __name__ == "__main__":
    main()
