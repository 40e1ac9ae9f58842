"""Replaying a tracker: each issue is decided as of the moment it was opened."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.tracker.records import Item
from bot.triage.config import Config
from bot.triage.context import Context, repository_of
from bot.triage.decide import decide
from bot.triage.verdict import Verdict


def load_archive(path: str | Path, repo: str | None = None, config: Config | None = None) -> Context:
    """A tracker, ready to decide against. Raises InputError."""
    archive = read_archive(Path(path))
    name = repo or archive.repo
    repository = replace(repository_of(archive.items, name), web_url=archive.web_url)
    history = History.of(archive.items, name, archive.web_url, load_embedder())
    return Context(repository, history, (), config or Config())


def issues_since(items: Iterable[Item], since: datetime | None) -> list[Item]:
    """In the order they were opened."""
    issues = (item for item in items if not item.is_pull and (since is None or item.created_at >= since))
    return sorted(issues, key=lambda issue: (issue.created_at, issue.number))


def replay(issue: Item, context: Context) -> Verdict:
    """The context's history may hold the whole tracker: a decision sees nothing later than its `as_of`.

    So issues can be replayed in any order, and in any number of processes.
    """
    return decide(issue, context, issue.created_at)
