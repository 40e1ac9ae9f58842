"""How often masking warns, and how fast it is. docs/measurements.md has the method.

python benchmarks/masking.py ARCHIVE... [--list]
"""

import argparse
import random
import re
import string
import time
from collections.abc import Callable
from pathlib import Path

from bot.report.secrets import masked_sorts, redact
from bot.tracker.archive import read_archive

BODY_LIMIT = 65_536
HOSTILE = (
    "a",
    "token=",
    "password=",
    'password="',
    "://a:",
    "eyJa",
    "cookie:a=",
    "curl -u ",
    "mysql -p ",
    "sqlcmd ",
    " -p",
    "a:@tcp(",
    "hf_",
    "sk-",
)
TRIALS = 2000
PLAIN = string.ascii_letters + string.digits
PLANTED = (
    ("hf_{}", 34, string.ascii_letters),
    ("?token={}", 20, PLAIN),
    ("X-Api-Key: {}", 32, "0123456789abcdef"),
    ("AWS_SECRET_ACCESS_KEY={}", 40, f"{PLAIN}+/"),
    ("password={}", 12, f"{PLAIN}!@#$%^&*"),
    ("postgres://app:{}@db/shop", 12, f"{PLAIN}!@#$%^&*"),
)
KEY_START = "-----BEGIN PRIVATE" + " KEY-----"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("archives", nargs="*", type=Path)
    parser.add_argument("--list", action="store_true", help="print what stands before each mask")
    options = parser.parse_args()
    redact("Loads the rules before anything is timed.")
    print(
        "| tracker | issues | masked | warned | CPU ms an issue | lower-casing alone |\n" + "|---" * 6 + "|"
    )
    for path in options.archives:
        print_tracker(path, listed=options.list)
    print_found()
    print(f"\n| CPU ms for a body that repeats | {BODY_LIMIT:,} characters | ten times that |\n|---|---|---|")
    for filler in (*HOSTILE, KEY_START):
        bodies = [filler * (size // len(filler)) for size in (BODY_LIMIT, 10 * BODY_LIMIT)]
        print(f"| `{filler}` | {' | '.join(f'{mean_ms(redact, [body]):.0f}' for body in bodies)} |")


def print_tracker(path: Path, *, listed: bool) -> None:
    texts = {i.number: f"{i.title}\n{i.body}" for i in read_archive(path).items if not i.is_pull}
    masked = {number: after for number, text in texts.items() if (after := redact(text)) != text}
    warned = sum(bool(masked_sorts(text)) for text in masked.values())
    times = " | ".join(f"{mean_ms(work, list(texts.values())):.3f}" for work in (redact, str.lower))
    print(f"| {path.name} | {len(texts):,} | {len(masked)} | {warned} | {times} |")
    for number, text in masked.items() if listed else ():
        print(f"  #{number}", *dict.fromkeys(map(repr, re.findall(r".{0,40}\[redacted-[a-z-]+\]", text))))


def print_found() -> None:
    print(f"\n| {TRIALS:,} random values | masked whole | warned |\n|---|---|---|")
    draw = random.Random(0)
    for form, length, alphabet in PLANTED:
        values = ["".join(draw.choices(alphabet, k=length)) for _ in range(TRIALS)]
        masked = [redact(form.format(value)) for value in values]
        whole = sum(
            value[:6] not in text and value[-6:] not in text
            for value, text in zip(values, masked, strict=True)
        )
        warned = sum(bool(masked_sorts(text)) for text in masked)
        print(f"| `{form.format('…')}`, {length} characters | {whole / TRIALS:.1%} | {warned / TRIALS:.1%} |")


def mean_ms(work: Callable[[str], str], texts: list[str]) -> float:
    started = time.thread_time()
    for text in texts:
        work(text)
    return (time.thread_time() - started) * 1000 / len(texts)


if __name__ == "__main__":
    main()
