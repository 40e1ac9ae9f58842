"""The HTTP routes. A webhook is answered once its jobs are stored, and never waits for GitHub."""

import asyncio
import hmac
from contextlib import suppress
from http import HTTPStatus

import sqlalchemy as sa
import structlog
from aiohttp import web
from gidgethub import BadRequest, ValidationFailure, sansio
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.apply.events import Payload
from bot.files import MIB, InputError
from bot.jobs import metrics
from bot.jobs.job import jobs_for
from bot.jobs.runtime import Runtime
from bot.store.service.health import is_damage, try_database

log = structlog.get_logger(__name__)

# An edit to the longest comment on the longest issue is under 2 MiB, however its text is escaped.
MAX_BODY = 5 * MIB
# GitHub gives up after 10 seconds, and App Engine's checks after 4.
_STORE_SECONDS = 8
_CHECK_SECONDS = 3
_DATABASE_FAILED = (sa.exc.SQLAlchemyError, TimeoutError)


class Routes:
    def __init__(self, secret: str, metrics_token: str) -> None:
        self._secret = secret
        self._metrics_token = metrics_token.encode()
        self.runtime: Runtime | None = None
        """None until the database has been reached."""

    def application(self) -> web.Application:
        application = web.Application(client_max_size=MAX_BODY, handler_args={"auto_decompress": False})
        application.router.add_post("/webhook", self._webhook)
        application.router.add_get("/healthz", self._health)
        application.router.add_get("/readyz", self._readiness)
        application.router.add_get("/metrics", self._metrics)
        return application

    async def _webhook(self, request: web.Request) -> web.Response:
        delivery = request.headers.get("x-github-delivery", "")[:64].encode("ascii", "replace").decode()
        status, reason = await self._receive(request, delivery)
        metrics.WEBHOOKS.labels(status.value).inc()
        (log.info if status < HTTPStatus.BAD_REQUEST else log.warning)(
            "webhook",
            delivery=delivery,
            github_event=request.headers.get("x-github-event", "")[:64],
            status=status.value,
            reason=reason,
        )
        return web.Response(status=status, text=f"{reason}\n")

    async def _receive(self, request: web.Request, delivery: str) -> tuple[HTTPStatus, str]:
        too_large = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"larger than the limit of {MAX_BODY // MIB} MiB"
        if (request.content_length or 0) > MAX_BODY:
            return too_large
        # gidgethub would fall back on SHA-1, and fails on a signature that is not ASCII.
        signature = request.headers.get("x-hub-signature-256", "")
        if not signature.startswith("sha256=") or not signature.isascii():
            return HTTPStatus.UNAUTHORIZED, "X-Hub-Signature-256 is missing or malformed"
        try:
            event = sansio.Event.from_http(request.headers, await request.read(), secret=self._secret)
            payload = Payload.model_validate(event.data)
        except web.HTTPRequestEntityTooLarge:
            return too_large
        except ValidationFailure:
            return HTTPStatus.UNAUTHORIZED, "the signature does not match GH_SECRET"
        except KeyError:
            return HTTPStatus.BAD_REQUEST, "X-GitHub-Event or X-GitHub-Delivery is missing"
        except (BadRequest, ValueError, LookupError, RecursionError, ConnectionError):
            return HTTPStatus.BAD_REQUEST, "the body is not a webhook's JSON"
        if self.runtime is None:
            return HTTPStatus.SERVICE_UNAVAILABLE, "the database is not ready"
        if not (jobs := jobs_for(event.event, payload, delivery, self.runtime.known_login)):
            return HTTPStatus.OK, "nothing to do"
        self.runtime.backpressure.note_delivery()
        try:
            await asyncio.wait_for(self.runtime.add(jobs), _STORE_SECONDS)
        except _DATABASE_FAILED as error:
            log.error("database failed", delivery=delivery, error=str(error) or "timed out")
            return HTTPStatus.SERVICE_UNAVAILABLE, "the database is down"
        return HTTPStatus.ACCEPTED, "stored"

    async def _health(self, _request: web.Request) -> web.Response:
        """Leaves the database out: restarting this process would not mend it."""
        return web.Response(text="ok\n")

    async def _readiness(self, _request: web.Request) -> web.Response:
        trouble: str | None = "the database is down"
        if self.runtime:
            with suppress(TimeoutError):
                trouble = await asyncio.wait_for(asyncio.to_thread(_trouble, self.runtime), _CHECK_SECONDS)
        status = HTTPStatus.SERVICE_UNAVAILABLE if trouble else HTTPStatus.OK
        return web.Response(status=status, text=f"{trouble or 'ready'}\n")

    async def _metrics(self, request: web.Request) -> web.Response:
        """The caller's address proves nothing: behind a proxy, everyone comes from this machine."""
        token = request.headers.get("Authorization", "").partition(" ")[2].encode(errors="replace")
        if not (token and hmac.compare_digest(token, self._metrics_token)):
            raise web.HTTPUnauthorized(
                text="set DEJABUG_METRICS_TOKEN, and send it as a bearer token\n",
                headers={"WWW-Authenticate": "Bearer"},
            )
        if self.runtime:
            metrics.show_quotas(self.runtime.github.remaining_quota())
            try:
                depths = await asyncio.wait_for(asyncio.to_thread(self.runtime.queue.depths), _CHECK_SECONDS)
            except _DATABASE_FAILED:
                depths = None
            metrics.show_depths(depths)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})


def _trouble(runtime: Runtime) -> str | None:
    """In words that anyone may see. The log has the cause."""
    try:
        runtime.queue.ping()
        try_database(runtime.database, keep=True)
    except InputError:
        return "the database's disk is full"
    except sa.exc.SQLAlchemyError as error:
        log.error("database failed", error=str(error))
        if not (isinstance(error, sa.exc.DBAPIError) and is_damage(error)):
            return "the database is down"
        runtime.found_damage = True
    return "the database is damaged" if runtime.found_damage else None
