"""Issues and contexts for tests of the decision."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.tracker.records import Item, Repository
from bot.triage.config import parse_config
from bot.triage.context import Context
from bot.triage.decide import decide

EXAMPLES = Path(__file__).parents[2] / "examples"
OPENED = datetime(2026, 4, 1, tzinfo=UTC)
LATER = OPENED + timedelta(hours=1)
SGLANG = "example/sglang"

TRACEBACK = """```
Traceback (most recent call last):
  File "/app/sglang/srt/mem_cache/pool.py", line 88, in release
    self.slots.remove(slot)
ValueError: slot 17 was released twice by the scheduler
```"""


def triage(title, body="", *, repo=SGLANG, config="", as_of=LATER, issue=None, repository=None, **context):
    item = Item(500, title, body, **({"created_at": OPENED, "author": "reporter"} | (issue or {})))
    return decide(
        item, Context(Repository(repo, **(repository or {})), config=parse_config(config), **context), as_of
    )
