"""One made-up tracker for tests of searching: on the fake GitHub, or as an archive."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

ERROR = "ValueError: slot 17 was released twice by the scheduler"
LOG = f"""Traceback (most recent call last):
  File "/app/engine/mem_cache/pool.py", line 88, in release
    self.slots.remove(slot)
{ERROR}
"""
ANSWER = "As a workaround, set `--max-slots 1`."
TOPICS = """tokenizer docs router wheel logging metrics streaming sampler docker proxy grammar adapter vision
audio colours licence tracing backups plugins locale themes cookies webhooks quota""".split()  # noqa: SIM905


def day(number):
    return datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)


def fill(repo):
    issue = repo.open_issue("The scheduler crashes under load", f"```\n{LOG}```", at=day(0))
    issue.comment(ANSWER, "maintainer", day(1), association="MEMBER")
    repo.open_pull("Guard the pool", "Fixes #1", at=day(1)).merge(day(2))
    issue.close(at=day(2))
    repo.release("v1.1.1", day(3), holds=[])
    repo.release("v1.2.0", day(4))
    for number, topic in enumerate(TOPICS, 1):
        repo.open_issue(f"Improve the {topic}", at=day(20 * number))
    return repo


def archive_of(repo, name="tracker.jsonl"):
    def item(number, title, days, **more):
        url = {"html_url": f"https://github.com/{repo}/issues/{number}"} if repo else {}
        return {"number": number, "title": title, "created_at": day(days).isoformat(), **url, **more}

    closed = {"state": "closed", "closed_at": day(2).isoformat()}
    merged = {"pull_request": {"merged_at": day(2).isoformat()}}
    items = [
        item(1, "The scheduler crashes under load", 0, body=f"```\n{LOG}```", **closed),
        item(2, "Guard the pool", 1, body="Fixes #1", **closed, **merged),
        *(item(number, f"Improve the {topic}", 20 * number) for number, topic in enumerate(TOPICS, 3)),
    ]
    Path(name).write_text("".join(json.dumps(each) + "\n" for each in items))
    return name
