"""The life of `dejabug serve`: starting, even while the database is down, and draining on a signal."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from functools import partial

import sqlalchemy as sa
import structlog
from aiohttp import web
from pydantic import SecretStr

from bot.files import InputError
from bot.history.embeddings import Embedder, load_embedder
from bot.jobs.dispatch import run_job
from bot.jobs.job import Job, Kind
from bot.jobs.ownership import claim_database
from bot.jobs.runtime import Runtime
from bot.jobs.worker import DATABASE_DOWN, Heartbeat, Worker
from bot.service.logs import configure_logs
from bot.service.routes import Routes
from bot.settings.service import Settings
from bot.store.database import parse_url

log = structlog.get_logger(__name__)

_RECONNECT_SECONDS = 2
_UPKEEP_SECONDS = 60
# A thread that is ranking holds the interpreter this long each time that a webhook needs it. Python's own
# 5 ms, a few dozen times over, is most of the time that we have to answer.
_SWITCH_SECONDS = 0.0005


def run(settings: Settings) -> None:
    """Until SIGTERM or SIGINT. Raises InputError for settings that cannot work."""
    password = parse_url(settings.database_url).password or ""
    tokens = map(_revealed, (settings.dejabug_review_key, settings.dejabug_metrics_token))
    secrets = [settings.secret(), password, *tokens, *settings.private_key().split("\n")]
    configure_logs(settings.dejabug_log_level, secrets)
    embedder = load_embedder(settings.dejabug_embeddings)
    sys.setswitchinterval(_SWITCH_SECONDS)
    with _bind(settings) as listener:
        asyncio.run(_Server(settings, embedder).run(listener))


def _revealed(secret: SecretStr | None) -> str:
    return secret.get_secret_value() if secret else ""


def _bind(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=1024)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0].lower()
        raise InputError(
            "HOST and PORT", f"cannot listen on {settings.host}:{settings.port}: {cause}"
        ) from error


class _Server:
    def __init__(self, settings: Settings, embedder: Embedder | None) -> None:
        self._settings = settings
        self._embedder = embedder
        self._routes = Routes(settings.secret(), _revealed(settings.dejabug_metrics_token))
        self._worker = Worker(settings)
        self._stop = asyncio.Event()

    async def run(self, listener: socket.socket) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, partial(self._on_signal, asyncio.get_running_loop()))
        runner = web.AppRunner(self._routes.application(), access_log=None, shutdown_timeout=3)
        await runner.setup()
        # Requests wait in the listener's backlog meanwhile, rather than be refused during an ordinary start.
        started = await self._start()
        await web.SockSite(runner, listener, backlog=1024).start()
        log.info("listening", host=self._settings.host, port=listener.getsockname()[1])
        while not started and not await self._stopped_within(_RECONNECT_SECONDS):
            started = await self._start()
        if started:
            await self._work(*started, runner)
        else:
            await runner.cleanup()
        log.info("stopped")

    async def _start(self) -> tuple[Runtime, Heartbeat] | None:
        settings = self._settings
        schedules: dict[Kind, str] = {
            "redeliver": settings.dejabug_redeliver_cron,
            "catch_up": settings.dejabug_catch_up_cron,
            "prune": settings.dejabug_catch_up_cron,
        }
        try:
            runtime = await asyncio.to_thread(Runtime, settings, self._embedder, self._worker.wake)
            await _claim(runtime)
            heartbeat = Heartbeat(runtime.database, runtime.queue, settings.dejabug_takeover_seconds)
            await asyncio.to_thread(heartbeat.beat)
            await self._worker.start(runtime.queue, partial(run_job, runtime), heartbeat.id, schedules)
            await asyncio.to_thread(runtime.queue.rewind_delays)
            await runtime.add([Job(kind=kind) for kind in schedules] + [Job(kind="digest")])
        except sa.exc.DBAPIError as error:
            url = parse_url(settings.database_url)
            if url.get_backend_name() == "sqlite" or not isinstance(error, DATABASE_DOWN):
                raise InputError("DATABASE_URL", f"cannot use {url.database}: {error.orig}") from None
            log.error("database failed", error=str(error.orig))
            self._worker.abandon()
            return None
        # A full collection stops every thread. This spares it the libraries and the catalogue.
        gc.freeze()
        self._routes.runtime = runtime
        return runtime, heartbeat

    async def _work(self, runtime: Runtime, heartbeat: Heartbeat, runner: web.AppRunner) -> None:
        watching = asyncio.create_task(heartbeat.watch())
        while not await self._stopped_within(_UPKEEP_SECONDS):
            with suppress(sa.exc.SQLAlchemyError):
                await asyncio.to_thread(runtime.queue.rewind_delays)
                # Another replica may have been the one to delete them.
                await asyncio.to_thread(runtime.ranking.histories.forget_deleted)
        log.info("draining")
        await runner.cleanup()
        await self._worker.drain()
        watching.cancel()
        with suppress(*DATABASE_DOWN):
            heartbeat.leave()
        await runtime.github.close()

    async def _stopped_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stop.wait(), seconds)
        return self._stop.is_set()

    def _on_signal(self, loop: asyncio.AbstractEventLoop, *_: object) -> None:
        if self._stop.is_set():
            _quit()
        loop.call_soon_threadsafe(self._stop.set)
        # Python waits for its threads, and one may be stuck on the database or deep in a large history.
        deadline = threading.Timer(self._settings.dejabug_drain_seconds + 8, _quit)
        deadline.daemon = True
        deadline.start()


async def _claim(runtime: Runtime) -> None:
    try:
        await claim_database(runtime.database, runtime.github, runtime.settings.app_id())
    except BaseException:
        await runtime.github.close()
        raise


def _quit() -> None:
    """As safe as `kill -9`: what was unfinished runs again."""
    log.warning("stopped without finishing")
    logging.shutdown()
    os._exit(1)
