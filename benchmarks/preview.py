"""How quick the backtest's page is when 10,000 issues all get a comment, beside one with 100.

uv run python benchmarks/preview.py
"""

import shutil
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

from bot.history.history import History
from bot.preview.pages import Preview
from bot.tracker.archive import read_archive
from bot.tracker.records import Item
from bot.triage.context import Context, repository_of
from bot.triage.replay import at_each_level, issues_since, replay

TRACKER = Path(__file__).parents[1] / "examples" / "tracker.jsonl"
REPO = "example/sglang"

# The slowest key of a query typed one letter at a time, layout included.
TYPING = """query => Math.max(...[...query].map((_, last) => {
    const box = document.getElementById("search"), started = performance.now();
    box.value = query.slice(0, last + 1);
    box.dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    return performance.now() - started;
}))"""


def page_with(count: int) -> str:
    """The longest comment on a repeat of one of the example tracker's issues, `count` times over."""
    items = read_archive(TRACKER).items
    context = Context(repository_of(items, REPO), History.of(items, REPO))
    later = max(item.created_at for item in items) + timedelta(days=1)
    repeats = (Item(10**6, issue.title, issue.body, later) for issue in issues_since(items, None))
    decided = ((issue, replay(issue, context)) for issue in repeats)
    issue, verdict = max(decided, key=lambda pair: len(pair[1].comment or ""))
    preview, by_talk = Preview(context), at_each_level(issue, verdict, context)
    for number in range(1, count + 1):
        preview.add(
            replace(issue, number=number, created_at=issue.created_at + timedelta(hours=number)), by_talk
        )
    return preview.html()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print("comments    MiB  write (s)  load (ms)  slowest key (ms)")
        for count in (100, 10_000):
            path, started = Path(folder) / f"{count}.html", time.process_time()
            size = path.write_bytes(page_with(count).encode())
            written = time.process_time() - started
            page = browser.new_page()
            page.goto(path.as_uri())
            load = page.evaluate("performance.getEntriesByType('navigation')[0].domComplete")
            key = page.evaluate(TYPING, "error shape #9")
            print(f"{count:8,} {size / 2**20:6.1f} {written:10.1f} {load:10.0f} {key:17.0f}")


if __name__ == "__main__":
    main()
