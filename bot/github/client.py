"""Calling GitHub as the App, as one of its installations, or with a plain token."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import datetime
from functools import partial
from typing import Any, Self

from cachetools import LRUCache
from gidgethub.apps import get_jwt
from tenacity import (
    AsyncRetrying,
    retry_if_exception,
    retry_if_exception_type,
    stop_after_attempt,
    wait_exponential,
    wait_random_exponential,
)
from yarl import URL

from bot.github.errors import Moved, NotFound, Unauthorized, Unavailable, Uninstalled
from bot.github.rate_limits import Limits
from bot.github.transport import Page, Transport

# A token, and the time.time() until which to use it.
Grant = tuple[str | None, float]

_TRIES = 3
_KEPT_INSTALLATIONS = 10_000
_JWT_SECONDS = 5 * 60
_RENEW_EARLY_SECONDS = 5 * 60
# A new installation token takes a few seconds to reach all of GitHub's servers.
_NEW_TOKEN_SECONDS = 5
_NEW_TOKEN_TRIES = 4
_NEW_TOKEN_PAUSE = 0.5

_ENTERPRISE_PATH = "/api/v3"


class Client:
    """One caller. It neither paces writes nor waits out a limit, and raises the errors in bot.github.errors.

    A path is a URI template, filled from the keyword arguments: `get("/repos/{+name}", name="a/b")`.
    """

    def __init__(
        self, transport: Transport, web_url: str, grant: Callable[[], Awaitable[Grant]], mints: bool = False
    ) -> None:
        """`mints` says that each token from `grant` is one that GitHub has only just made."""
        self.web_url = web_url
        self.limits = Limits()
        self._graphql_limits = Limits()
        self._transport = transport
        self._grant = grant
        self._token: str | None = None
        self._token_until = 0.0
        self._mints = mints
        self._new_until = -math.inf
        self._renewing = asyncio.Lock()

    async def get(self, path: str, /, **values: Any) -> Any:
        return (await self.request("GET", path, **values)).data

    async def each(self, path: str, key: str | None = None, /, **values: Any) -> AsyncIterator[Any]:
        """Every entry of a list, page by page. `key` names the list where GitHub wraps it in an object."""
        async for page in self.pages_from(await self.request("GET", path, **values)):
            for entry in page.data[key] if key else page.data:
                yield entry

    async def pages_from(self, page: Page, most: float = math.inf) -> AsyncIterator[Page]:
        """`page` and those that follow it, up to `most` in all."""
        yield page
        while page.next and (most := most - 1) > 0:
            page = await self.request("GET", page.next)
            yield page

    async def request(
        self, method: str, path: str, data: Any = None, /, *, repeatable: bool = False, **values: Any
    ) -> Page:
        """A POST that fails is not tried again, as it may have taken effect, unless it is `repeatable`."""
        url = self._transport.address(path, values)
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(Unavailable),
            stop=stop_after_attempt(_TRIES if repeatable or method != "POST" else 1),
            wait=wait_random_exponential(0.25),
            reraise=True,
        )
        # Fetched outside the tries below, since fetching it has tries of its own.
        await self._bearer()
        page: Page = await retrying(self._send, method, url, data)
        return page

    async def graphql(self, query: str, /, **variables: Any) -> dict[str, Any]:
        """The `data` of the answer, which lacks whatever GitHub could not give. It has a quota of its own."""
        if (bearer := await self._bearer()) is None:
            raise Unauthorized("GitHub's GraphQL API needs a token")
        self._graphql_limits.check()
        asked = {"query": query, "variables": variables}
        page = await self._transport.send(
            "POST", self._transport.graphql_address(), asked, bearer, self._graphql_limits
        )
        return (page.data.get("data") if isinstance(page.data, dict) else None) or {}

    async def _send(self, method: str, url: URL, data: Any) -> Page:
        self.limits.check()
        bearer = await self._bearer()
        try:
            return await self._send_with(bearer, method, url, data)
        except Unauthorized:
            # GitHub did nothing, so even a POST can go again.
            if (renewed := await self._bearer(refused=bearer)) == bearer:
                raise
            return await self._send_with(renewed, method, url, data)

    async def _send_with(self, bearer: str | None, method: str, url: URL, data: Any) -> Page:
        """A new token that is refused is tried again, since one minted in its place would be newer still."""
        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda error: isinstance(error, Unauthorized) and self._is_new(bearer)),
            stop=stop_after_attempt(_NEW_TOKEN_TRIES),
            wait=wait_exponential(_NEW_TOKEN_PAUSE),
            reraise=True,
        )
        page: Page = await retrying(self._transport.send, method, url, data, bearer, self.limits)
        return page

    def _is_new(self, bearer: str | None) -> bool:
        return bearer == self._token and time.monotonic() <= self._new_until

    async def _bearer(self, refused: str | None = None) -> str | None:
        async with self._renewing:
            if self._token_until <= time.time() or (refused and refused == self._token):
                self._token_until = 0
                self._token, self._token_until = await self._grant()
                if self._mints:
                    self._new_until = time.monotonic() + _NEW_TOKEN_SECONDS
            return self._token


class GitHub:
    """The connection to one API host, for use on one event loop. Close it, or use `async with`."""

    def __init__(
        self, api_url: str, app_id: str | None = None, private_key: str | None = None, *, timeout: float = 20
    ) -> None:
        self.web_url = web_url_of(api_url)
        self._transport = Transport(api_url, timeout)
        self._app_id, self._private_key = app_id, private_key
        self._installations: LRUCache[int, Client] = LRUCache(_KEPT_INSTALLATIONS)
        self.app = Client(self._transport, self.web_url, self._sign)
        """For the endpoints under /app."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._transport.close()

    def installation(self, installation_id: int) -> Client:
        """Its calls may raise Suspended or Uninstalled."""
        if installation_id not in self._installations:
            grant = partial(self._installation_token, installation_id)
            self._installations[installation_id] = Client(self._transport, self.web_url, grant, mints=True)
        return self._installations[installation_id]

    async def installation_on(self, name: str) -> Any:
        """The App's installation on the repository that is or was called `name`. Raises NotFound."""
        try:
            return await self.app.get("/repos/{+name}/installation", name=name)
        except Moved as renamed:
            return await self.app.get(renamed.location)

    def with_token(self, token: str | None) -> Client:
        """Anonymous without one."""

        async def grant() -> Grant:
            return token, math.inf

        return Client(self._transport, self.web_url, grant)

    def remaining_quota(self) -> dict[int, int]:
        """By installation, for those that have made a call since their last reset."""
        quotas = ((key, client.limits.quota) for key, client in list(self._installations.items()))
        return {key: quota.remaining for key, quota in quotas if quota}

    async def _sign(self) -> Grant:
        if not self._app_id or not self._private_key:
            raise Unauthorized("the App's id and private key are needed")
        # Checking the key takes tens of milliseconds. Nine minutes leaves room for a clock that runs fast.
        jwt = await asyncio.to_thread(
            get_jwt, app_id=self._app_id, private_key=self._private_key, expiration=540
        )
        return jwt, time.time() + _JWT_SECONDS

    async def _installation_token(self, installation_id: int) -> Grant:
        path = "/app/installations/{id}/access_tokens"
        try:
            granted = (await self.app.request("POST", path, repeatable=True, id=installation_id)).data
        except NotFound as error:
            # A wrong App id gets a 404 too, and must not pass for an uninstall, which deletes history.
            try:
                await self.app.get("/app")
            except NotFound:
                raise Unauthorized("GitHub knows no App with this GH_APP_ID", 404) from error
            raise Uninstalled(f"installation {installation_id} no longer exists", 404) from error
        return granted["token"], datetime.fromisoformat(
            granted["expires_at"]
        ).timestamp() - _RENEW_EARLY_SECONDS


def web_url_of(api_url: str) -> str:
    url = URL(api_url)
    host = url.host or ""
    if host.startswith("api.") and is_hosted_by_github(host.removeprefix("api.")):
        return str(url.with_host(host.removeprefix("api.")).origin())
    return api_url.rstrip("/").removesuffix(_ENTERPRISE_PATH)


def api_url_of(web_url: str) -> str:
    url = URL(web_url).origin()
    if is_hosted_by_github(url.host or ""):
        return str(url.with_host(f"api.{url.host}"))
    return f"{url}{_ENTERPRISE_PATH}"


def is_enterprise_server(api_url: str) -> bool:
    return api_url.rstrip("/").endswith(_ENTERPRISE_PATH)


def is_hosted_by_github(host: str) -> bool:
    return host == "github.com" or host.endswith(".ghe.com")
