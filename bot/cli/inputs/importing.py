"""The work of `dejabug sync`: slice after slice, with progress, waiting out limits and outages."""

import asyncio
import math
import time

from rich.console import Console
from rich.status import Status
from rich.text import Text

from bot.cli.inputs.remote import on_repo, opened_store
from bot.cli.inputs.tokens import personal_token
from bot.cli.outputs.terminal import printable
from bot.files import InputError
from bot.github.errors import RateLimited, Unavailable
from bot.github.repo import RemoteRepo
from bot.github.retry import Retry
from bot.github.sync import progress_of, start_over, sync_fully
from bot.history.embeddings import Embedder
from bot.settings.service import load_settings
from bot.store import Store
from bot.store.index.history_cache import Histories

# Left for whatever else the person does with the token meanwhile.
_RESERVE = 0.02
_ANONYMOUS_QUOTA = 60
_OUTAGE_TRIES = 5
_LOG_SECONDS = 10


class _Display:
    """One line that changes on a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._logged_at = time.monotonic()
        self.status = Status("Asking GitHub", console=self._console)

    def say(self, message: str) -> None:
        self._console.print(Text(printable(message)))

    def say_waiting(self, error: Exception, seconds: float) -> None:
        if isinstance(error, RateLimited):
            self.say(f"Waiting until {error.resume_at.astimezone():%H:%M:%S}: {error}. It is safe to stop.")
        else:
            self.say(f"Trying again in {seconds:g} s: {error}")

    def show(self, progress: str) -> None:
        self.status.update(progress)
        if not self._console.is_terminal and time.monotonic() - self._logged_at >= _LOG_SECONDS:
            self._logged_at = time.monotonic()
            self.say(progress)


def import_repo(name: str, full: bool, embedder: Embedder | None) -> None:
    display = _Display()

    async def work(repo: RemoteRepo) -> str:
        with opened_store() as store:
            _enrol(store, repo, full, display)

            def show_progress() -> bool:
                display.show(_describe_progress(store, repo.id))
                return True

            await sync_fully(store, repo, _retry(display, _OUTAGE_TRIES), _RESERVE, show_progress)
            histories = Histories(store, embedder)
            while left := await asyncio.to_thread(histories.prepare, repo.id):
                display.show(f"Indexing: {left:,} to go")
            while left := await asyncio.to_thread(histories.embed, repo.id):
                display.show(f"Embedding, newest first: {left:,} to go")
            return f"{repo.facts.name} is up to date: {_counts(store, repo.id)}."

    with display.status:
        # A host that never answers is more likely a wrong address than an outage, so that is not waited out.
        summary = on_repo(name, work, _retry(display, outage_tries=1))
    print(printable(summary))


def _enrol(store: Store, repo: RemoteRepo, full: bool, display: _Display) -> None:
    facts, stored = repo.facts, store.repositories.get(repo.id)
    if stored and stored.web_url != facts.web_url and stored.name != facts.name:
        clash = f"{stored.name} of {stored.web_url} has the same id"
        raise InputError(facts.name, f"{clash}: give each GitHub host a DATABASE_URL of its own")
    store.repositories.put(facts, repo.seen_at)
    if (quota := repo.client.limits.quota) and quota.limit <= _ANONYMOUS_QUOTA:
        _, advice = personal_token(load_settings().github_api_url)
        display.say(f"Without a token GitHub allows {quota.limit} requests an hour. To go faster, {advice}.")
    if full:
        start_over(store, repo.id)
    elif stored and stored.progress and not stored.imported_at:
        display.say(f"Resuming with {_counts(store, repo.id)}.")


def _retry(display: _Display, outage_tries: int) -> Retry:
    tries: dict[type[Exception], float] = {RateLimited: math.inf, Unavailable: outage_tries}
    return Retry(tries, load_settings().dejabug_retry_seconds, display.say_waiting)


def _counts(store: Store, repo_id: int) -> str:
    items, comments = store.threads.count(repo_id)
    return f"{items:,} issues and pull requests, {comments:,} comments"


def _describe_progress(store: Store, repo_id: int) -> str:
    progress = progress_of(store, repo_id)
    reached = progress.since.get(progress.stage)
    reading = f"Reading {'comments' if progress.stage == 'comments' else 'issues'}"
    return f"{reading}{f' up to {reached:%Y-%m-%d}' if reached else ''}: {_counts(store, repo_id)}"
