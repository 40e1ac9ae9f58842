"""Importing a repository at a terminal: slice after slice, with progress, through limits and outages."""

import asyncio
import math
import time
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn
from rich.text import Text

from bot.cli.inputs.databases import opened_store, where_synced
from bot.cli.inputs.remote import on_repo
from bot.cli.inputs.tokens import personal_token
from bot.cli.outputs.terminal import printable
from bot.files import InputError
from bot.github.backfill import finish_backfill
from bot.github.errors import RateLimited, Unavailable
from bot.github.repo import RemoteRepo
from bot.github.retry import Retry
from bot.github.sync import look_for_deletions, progress_of, start_over, sync_fully
from bot.history.embeddings import Embedder
from bot.settings.service import load_settings
from bot.store import Store
from bot.store.index.history_cache import Histories

# Left for whatever else the person does with the token meanwhile.
_RESERVE = 0.02
_ANONYMOUS_QUOTA = 60
_OUTAGE_TRIES = 5
_LOG_SECONDS = 10


class Display:
    """One line that changes on a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._logged_at = time.monotonic()
        self._bar = Progress(
            BarColumn(20),
            TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("", total=None, visible=False)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.live.stop()

    def say(self, message: str) -> None:
        self._console.print(Text(printable(message)))

    def say_waiting(self, error: Exception, seconds: float) -> None:
        if isinstance(error, RateLimited):
            self.say(f"Waiting until {error.resume_at.astimezone():%H:%M:%S}: {error}. It is safe to stop.")
        else:
            self.say(f"Trying again in {seconds:g} s: {error}")

    def show(self, progress: str, share: float | None = None) -> None:
        """Without the `share` that is done, the bar only pulses."""
        self._bar.tasks[0].total = None if share is None else 1
        self._bar.update(self._task, description=progress, completed=share or 0, visible=True)
        if not self._console.is_terminal and time.monotonic() - self._logged_at >= _LOG_SECONDS:
            self._logged_at = time.monotonic()
            self.say(progress)


def import_repo(name: str, full: bool, embedder: Embedder | None, url: str | None = None) -> str:
    """Into `url`, or DATABASE_URL's database unless that is unset and `search` has imported it already."""
    settings = load_settings()
    synced = url or (None if "database_url" in settings.model_fields_set else where_synced(name))

    async def work(repo: RemoteRepo) -> str:
        with opened_store(synced or settings.database_url) as store:
            is_first = enrol(store, repo, display)
            if full:
                start_over(store, repo.id)
            elif not is_first:
                look_for_deletions(store, repo.id)
            await bring_up_to_date(store, repo, display, retrying(display, _OUTAGE_TRIES))
            histories = Histories(store, embedder)
            while left := await asyncio.to_thread(histories.prepare, repo.id):
                display.show(f"Indexing: {left:,} to go")
            while left := await asyncio.to_thread(histories.embed, repo.id):
                display.show(f"Embedding, newest first: {left:,} to go")
            return f"{repo.facts.name} is up to date: {_counts(store, repo.id)}."

    with Display() as display:
        display.show("Asking GitHub")
        # A host that never answers is more likely a wrong address than an outage, so that is not waited out.
        return printable(on_repo(name, work, retrying(display, outage_tries=1)))


async def bring_up_to_date(store: Store, repo: RemoteRepo, display: Display, retry: Retry) -> None:
    def show_progress() -> bool:
        display.show(*_describe_progress(store, repo.id))
        return True

    await finish_backfill(store, repo, retry, _RESERVE, show_progress)
    await sync_fully(store, repo, retry, _RESERVE, show_progress)


def enrol(store: Store, repo: RemoteRepo, display: Display) -> bool:
    """True until its first import has ended."""
    facts, stored = repo.facts, store.repositories.get(repo.id)
    if stored and stored.web_url != facts.web_url and stored.name != facts.name:
        clash = f"{stored.name} of {stored.web_url} has the same id"
        raise InputError(facts.name, f"{clash}: give each GitHub host a DATABASE_URL of its own")
    store.repositories.put(facts, repo.seen_at)
    if (quota := repo.client.limits.quota) and quota.limit <= _ANONYMOUS_QUOTA:
        _, advice = personal_token(load_settings().github_api_url)
        display.say(f"Without a token GitHub allows {quota.limit} requests an hour. To go faster, {advice}.")
    is_first = not (stored and stored.imported_at)
    if is_first and stored and stored.progress:
        display.say(f"Resuming with {_counts(store, repo.id)}.")
    return is_first


def retrying(display: Display, outage_tries: int, longest_wait: float = math.inf) -> Retry:
    tries: dict[type[Exception], float] = {RateLimited: math.inf, Unavailable: outage_tries}
    return Retry(tries, load_settings().dejabug_retry_seconds, display.say_waiting, longest_wait)


def _counts(store: Store, repo_id: int) -> str:
    items, comments = store.threads.count(repo_id)
    return f"{items:,} issues and pull requests, {comments:,} comments"


def _describe_progress(store: Store, repo_id: int) -> tuple[str, float | None]:
    progress, counts = progress_of(store, repo_id), _counts(store, repo_id)
    if back := progress.backfill:
        reading = f"Reading back to {back.floor:%Y-%m-%d}" if back.floor else "Reading the oldest"
        return f"{reading}: {counts}", store.threads.count(repo_id)[0] / back.newest
    reached = progress.since.get(progress.stage)
    reading = f"Reading {'comments' if progress.stage == 'comments' else 'issues'}"
    return f"{reading}{f' up to {reached:%Y-%m-%d}' if reached else ''}: {counts}", None
