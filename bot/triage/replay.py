"""Replaying a tracker: each issue is decided as of the moment it was opened."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import get_args

from bot.history.cache.archives import CachedArchive
from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.tracker.records import Item, Repository
from bot.triage.config import Config
from bot.triage.context import Context, repository_of
from bot.triage.decide import decide
from bot.triage.verdict import Talk, Verdict


def load_archive(path: str | Path, repo: str | None = None, config: Config | None = None) -> Context:
    """A tracker, ready to decide against. Raises InputError."""
    archive = CachedArchive(Path(path))
    history = archive.history(repo or archive.repo, load_embedder())
    history.embed(history.unembedded())
    return Context(repository_in(history), history, (), config or Config())


def repository_in(history: History) -> Repository:
    """What the history of an archive tells of its repository."""
    return replace(repository_of(history.outlines(), history.repo), web_url=history.web_url)


def issues_since(items: Iterable[Item], since: datetime | None) -> list[Item]:
    """In the order they were opened."""
    issues = (item for item in items if not item.is_pull and (since is None or item.created_at >= since))
    return sorted(issues, key=lambda issue: (issue.created_at, issue.number))


def replay(issue: Item, context: Context) -> Verdict:
    """The context's history may hold the whole tracker: a decision sees nothing later than its `as_of`.

    So issues can be replayed in any order, and in any number of processes.
    """
    return decide(issue, context, issue.created_at)


def at_each_level(issue: Item, replayed: Verdict, context: Context) -> dict[Talk, Verdict]:
    """What a replay under each `talk` gives. The search is not repeated, and a review's grades are kept."""
    links = (*replayed.similar, *replayed.fixes)
    graded = replace(context, grades={link.key: link.grade for link in links if link.grade is not None})

    def at(talk: Talk) -> Verdict:
        config = context.config.model_copy(update={"talk": talk})
        return decide(issue, replace(graded, config=config), issue.created_at, replayed)

    return {talk: replayed if talk == context.config.talk else at(talk) for talk in get_args(Talk)}
