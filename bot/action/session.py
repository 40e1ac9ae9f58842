"""What both kinds of run work with: the cache, GitHub and the quota."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any, Self, TypeVar

from bot.action.cached_repo import OVERLAP, CachedRepo
from bot.action.environment import Environment
from bot.action.failures import run_retry
from bot.action.output import Output
from bot.action.token import ask_login, refuse_personal_token
from bot.apply.configs import LoadedConfig, load_config
from bot.apply.follow_ups import due_follow_ups, send_follow_up
from bot.apply.recovery import BEFORE_GITHUB
from bot.apply.stamps import WORKFLOW_LOGIN
from bot.apply.watched_repo import Missing, NotYet, WatchedRepo
from bot.github.attachments import StoredAttachments
from bot.github.client import Client
from bot.github.errors import Invalid
from bot.github.repo import RemoteRepo, facts_of
from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.review.client import configured_model
from bot.review.prompt import ReviewError
from bot.review.stored import StoredReviews
from bot.store import Store
from bot.store.activity.ledger import Ledger
from bot.store.index.history_cache import Histories
from bot.tracker.records import Item
from bot.triage.config import Config

Result = TypeVar("Result")

# Left for the runs of new issues.
RESERVE = 0.2
# GitHub also limits how much is written in an hour, and a server may set no quota at all.
_MOST_IN_A_RUN = 100

_COMMENT_PAGES = 10


class Session:
    """Nothing else shares its event loop, so it calls the store without a thread."""

    def __init__(self, environment: Environment, store: Store, remote: RemoteRepo, output: Output) -> None:
        self.environment, self.store, self.output = environment, store, output
        self.persist = run_retry(environment.settings.dejabug_retry_seconds)
        self.home = CachedRepo(store, remote, self._take_turn, self._find_related)
        self._related: dict[str, CachedRepo | None] = {}
        self._next_write = 0.0
        first_run = self.home.bookmarks.get("first run")
        self.had_cache = first_run is not None
        self.watch_from = first_run or datetime.now(UTC).replace(microsecond=0)
        """The earliest moment at which the workflow is known to have been installed."""
        self.note_installed_by(self.watch_from)

    @classmethod
    async def begin(cls, environment: Environment, store: Store, client: Client, output: Output) -> Self:
        await refuse_personal_token(environment.token, client)
        persist = run_retry(environment.settings.dejabug_retry_seconds)
        if environment.login == WORKFLOW_LOGIN:
            environment = replace(environment, login=await ask_login(client, persist))
        data, stored = environment.repo_data, store.repositories.named(environment.repo)
        if stored and data.get("id") == stored.id and data.keys() >= {"full_name", "private"}:
            remote = RemoteRepo(client, facts_of(data, client.web_url), datetime.now(UTC))
        else:
            remote = await persist(lambda: RemoteRepo.find(client, environment.repo))
        store.repositories.put(remote.facts, remote.seen_at)
        return cls(environment, store, remote, output)

    @cached_property
    def histories(self) -> Histories:
        """Made when it is needed, since most comments lead to no search and need no sentence model."""
        embedder = load_embedder(self.environment.settings.dejabug_embeddings, self.output.warn)
        return Histories(self.store, embedder)

    @cached_property
    def _review(self) -> StoredReviews | None:
        """One for the run, so that an endpoint that hangs is not waited for on every issue."""

        def tell(error: ReviewError) -> None:
            (self.output.fail if error.needs_mending else self.output.warn)(f"The review failed: {error}.")

        model = configured_model(self.environment.settings)
        return StoredReviews(self.store.database, model, on_failure=tell) if model else None

    def note_installed_by(self, moment: datetime) -> None:
        self.watch_from = min(self.watch_from, moment)
        self.home.bookmarks.put("first run", self.watch_from)

    @property
    def unread_since(self) -> datetime:
        """The comments written since then may tell what the cached ledger lacks."""
        read = self.home.bookmarks.get("recovered")
        return read - OVERLAP if read else BEFORE_GITHUB

    async def unread_comments(self) -> list[dict[str, Any]]:
        return await self.persist(lambda: self.home.comments_since(self.unread_since, _COMMENT_PAGES))

    def watched_repo(self) -> WatchedRepo:
        settings = self.environment.settings
        return WatchedRepo(
            self.home,
            Ledger(self.store.database, self.home.repo_id),
            self._search,
            self.environment.login,
            self.watch_from,
            is_cached=True,
            read_attachments=StoredAttachments(self.store, settings.github_api_url),
            review=self._review,
            retry_seconds=settings.dejabug_retry_seconds,
            timeout_seconds=settings.dejabug_timeout_seconds,
            commands_per_hour=settings.dejabug_commands_per_hour,
        )

    def is_down_to(self, share: float) -> bool:
        """Whether no more than this share of the hourly quota is left."""
        quota = self.home.remote.client.limits.quota
        return quota is not None and quota.remaining <= share * quota.limit

    async def work_through(
        self, name: str, tasks: Sequence[Callable[[], Awaitable[Result]]]
    ) -> tuple[list[Result], bool]:
        """For as long as the quota allows. Gives the results, and whether every task had its turn."""
        results: list[Result] = []
        for done, task in enumerate(tasks):
            if done == _MOST_IN_A_RUN or self.is_down_to(RESERVE):
                self.output.note(
                    f"Left for the next scheduled run, to spare the quota: {len(tasks) - done} {name}."
                )
                return results, False
            try:
                results.append(await self.persist(task))
            except Missing:
                continue
            except Invalid as error:
                self.output.warn(str(error))
        return results, True

    async def send_follow_ups(self, changed: Item | None) -> None:
        """After a change to one item, or with None after a sync."""
        repo = self.watched_repo()
        due = await self.persist(partial(due_follow_ups, repo, changed))
        tasks = [partial(send_follow_up, repo, key.number) for key in due]
        if sent := len((await self.work_through("follow-ups", tasks))[0]):
            self.output.note(f"Issues checked for a follow-up: {sent}.")

    async def config(self) -> LoadedConfig:
        """A broken one fails the run, since that is how a workflow gets a maintainer's attention."""
        loaded = await self.persist(lambda: load_config(self.watched_repo()))
        if loaded.error:
            self.output.fail(f"{loaded.error}. No issue is triaged until the config is mended.")
        return loaded

    async def related(self, config: Config) -> list[CachedRepo]:
        """Those of the config's related repositories that GitHub says, in this run, are public."""
        for name in config.related:
            if name not in self._related:
                self._related[name] = await self._find_public(name)
        found = filter(None, (self._related[name] for name in config.related))
        return [each for each in found if each.repo_id != self.home.repo_id]

    async def _find_public(self, name: str) -> CachedRepo | None:
        if (remote := await RemoteRepo.find_public(self.home.remote.client, name)) is None:
            self.output.warn(f"{name}, in `related`, is not a public repository, so it is not searched.")
            return None
        self.store.repositories.put(remote.facts, remote.seen_at)
        return CachedRepo(self.store, remote, self._take_turn)

    async def _find_related(self, config: Config) -> Sequence[RemoteRepo]:
        found = await self.related(config)
        for repo in found:
            await repo.catch_up()
        return [repo.remote for repo in found]

    async def _search(
        self, repo_id: int, work: Callable[[Mapping[int, History]], Result], related: Iterable[int] = ()
    ) -> Result:
        # Most comments lead to no search, and so cost no import.
        if not self.home.is_current:
            await self.load_history()
            raise NotYet("the thread may have changed while history was loading", 0)
        with self.histories.borrow_all([repo_id, *related]) as histories:
            return work(histories)

    async def load_history(self) -> None:
        await self.home.catch_up()
        with self.histories.borrow(self.home.repo_id):
            pass

    async def _take_turn(self) -> None:
        await asyncio.sleep(self._next_write - time.monotonic())
        self._next_write = time.monotonic() + self.environment.settings.dejabug_write_seconds
