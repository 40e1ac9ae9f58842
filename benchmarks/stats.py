"""What counting an archive's busiest week costs a scheduled run, beside the rest of that run.

uv run python -m benchmarks.stats ARCHIVE OWNER/NAME [--items 3000]

The archive is moved in time so that the week has just ended, and dejabug's comments and labels are replayed.
"""

import argparse
import tempfile
from bisect import bisect
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from benchmarks.action import Timer
from bot.apply.labels import label_digest
from bot.apply.stamps import Stamp, digest_of, issue_key
from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.triage.context import Context, repository_of
from bot.triage.replay import issues_since, replay
from tests.action.runner import ACTIONS, Runner
from tests.fake_github import FakeGitHub
from tests.fake_github.model import now

WEEK = timedelta(weeks=1)


def up_to_busiest_week(items, count):
    opened = sorted(item.created_at for item in items if not item.is_pull)
    end = max(opened, key=lambda time: bisect(opened, time) - bisect(opened, time - WEEK))
    shift = now() - timedelta(minutes=1) - end

    def moved(time):
        return time + shift if time and time <= end else None

    def as_it_stood(item):
        comments = [replace(c, created_at=at) for c in item.comments if (at := moved(c.created_at))]
        times = {name: moved(getattr(item, name)) for name in ("created_at", "closed_at", "merged_at")}
        labels = tuple(replace(label, since=label.since + shift) for label in item.labels)
        reason = item.state_reason if times["closed_at"] else None
        return replace(
            item, **times, updated_at=None, state_reason=reason, comments=tuple(comments), labels=labels
        )

    return [as_it_stood(item) for item in items if item.created_at <= end][-count:]


def triage_week(repo, items, web_url):
    history = History.of(items, repo.name, web_url, load_embedder())
    context = Context(repository_of(items, repo.name), history)
    for item in issues_since(items, now() - WEEK):
        verdict, issue = replay(item, context), repo.issues[item.number]
        for name in verdict.labels:
            issue.attached = [label for label in issue.attached if label.name != name]
            issue.label(name, ACTIONS, item.created_at)
        if text := verdict.comment:
            stamp = Stamp(issue_key(item), digest_of(text), labels=list(map(label_digest, verdict.labels)))
            issue.comment(f"{stamp}\n{text}", ACTIONS, item.created_at)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("name")
    parser.add_argument("--items", type=int, default=3000)
    arguments = parser.parse_args()
    items = up_to_busiest_week(read_archive(arguments.archive).items, arguments.items)
    with tempfile.TemporaryDirectory() as scratch, FakeGitHub(check=False) as github:
        repo = github.add_repo(arguments.name)
        repo.load(items)
        repo.files[".github/dejabug.yml"] = "mode: observe"
        triage_week(repo, items, github.web_url)
        runner = Runner(github, repo, Path(scratch), Timer())
        github.has_graphql = True
        for _ in range(2):
            github.set_quota(repo.installation, 1000)
            run = runner.schedule()
    # Counting comes last, and begins with the list of changed issues.
    listings = [n for n, call in enumerate(run.calls) if call.path.endswith("/issues")]
    first = next(n for n in listings[::-1] if n - 1 not in listings)
    week = [item for item in items if item.created_at >= now() - WEEK]
    comments = sum(each.created_at >= now() - WEEK for item in items for each in item.comments)
    print(run.summary.partition("## The last week")[2].partition("## Backlog")[0])
    print(f"{len(issues_since(week, None))} issues of {len(week)} new items, and {comments} comments")
    print(f"{len(run.calls) - first} requests to count them, and {first} for the rest of the run")


if __name__ == "__main__":
    main()
