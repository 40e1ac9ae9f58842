"""One HTTP request to the configured API host, and the meaning of its reply.

This uses gidgethub's sans-I/O half. Its ready-made client follows redirects, which turns a POST into a GET
that looks successful, and sends the token to whatever host a Link names.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from gidgethub import sansio
from yarl import URL

from bot.github import errors
from bot.github.rate_limits import Limits

# A later version drops merge_commit_sha, which proves what a release holds.
API_VERSION = "2022-11-28"

_ERRORS: dict[int, type[errors.GitHubError]] = {
    401: errors.Unauthorized,
    403: errors.Forbidden,
    404: errors.NotFound,
    410: errors.Gone,
    422: errors.Invalid,
    451: errors.Forbidden,
}


@dataclass(frozen=True, slots=True)
class Page:
    data: Any
    next: str | None
    """The address of the following page."""
    seen_at: datetime
    """When it was asked for."""


class Transport:
    def __init__(self, api_url: str, timeout: float) -> None:
        self._base = URL(api_url.rstrip("/"))
        self._timeout = timeout
        self._session: aiohttp.ClientSession | None = None
        # Not aiohttp's trust_env, which would also send the password in ~/.netrc.
        self._proxy = None if proxy_bypass(self._base.host or "") else getproxies().get(self._base.scheme)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def address(self, path: str, values: Mapping[str, Any]) -> URL:
        """`path` is a URI template under the API's address, or an address that GitHub gave."""
        url = URL(sansio.format_url(path, values, base_url=str(self._base)), encoded=True)
        here, base = ((each.scheme, (each.host or "").lower(), each.port) for each in (url, self._base))
        if here != base or url.user or not url.path.startswith(self._base.path.rstrip("/") + "/"):
            raise errors.GitHubError(f"{url.host} is not GITHUB_API_URL, so nothing was sent there")
        # A label named "." would otherwise address every label of the issue.
        if {".", ".."} & set(url.parts):
            raise errors.Invalid(f"{url.raw_path} cannot be addressed")
        return url

    def graphql_address(self) -> URL:
        """Beside the REST API: /graphql, or /api/graphql on an Enterprise Server."""
        return self._base.with_path(self._base.path.rstrip("/").removesuffix("/v3") + "/graphql")

    async def send(self, method: str, url: URL, data: Any, bearer: str | None, limits: Limits) -> Page:
        headers = sansio.create_headers("dejabug", accept="application/vnd.github+json", jwt=bearer)
        self._session = self._session or aiohttp.ClientSession(
            headers={"x-github-api-version": API_VERSION},
            timeout=aiohttp.ClientTimeout(self._timeout),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        what, seen_at = f"{method} {url.raw_path}", datetime.now(UTC)
        try:
            async with self._session.request(
                method, url, headers=headers, json=data, allow_redirects=False, proxy=self._proxy
            ) as response:
                body = await response.read()
        # Not chained: aiohttp's errors carry the request's headers.
        except TimeoutError:
            raise errors.Unavailable(f"{what}: no answer from {url.host} in {self._timeout:g} s") from None
        except aiohttp.ClientError as error:
            cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
            raise errors.Unavailable(f"{what}: no answer from {url.host} ({cause})") from None
        data, following = _read(what, url, response.status, response.headers, body, limits)
        return Page(data, following, seen_at)


def _read(
    what: str, url: URL, status: int, headers: Mapping[str, str], body: bytes, limits: Limits
) -> tuple[Any, str | None]:
    message = "" if status < 300 else _message_in(body)
    limits.observe(status, headers, message)
    if status in (200, 201, 202, 204):
        try:
            data, _, following = sansio.decipher_response(status, headers, body)
        except ValueError:
            raise errors.Unavailable(f"{what}: the reply is not valid JSON", status) from None
        if isinstance(data, str) or (data is None and status == 200):
            raise errors.Unavailable(f"{what}: the reply is not JSON; is GITHUB_API_URL right?", status)
        return data, following
    told = f"{what}: {status} {message}".rstrip()
    if 300 <= status < 400 and "location" in headers:
        raise errors.Moved(told, status, str(url.join(URL(headers["location"], encoded=True))))
    if status == 403 and "suspended" in message.lower():
        raise errors.Suspended(told, status)
    if (
        status == 403
        and "not accessible" in message
        and (needs := headers.get("x-accepted-github-permissions"))
    ):
        told += f" (it needs the permission {needs})"
    kind = errors.Unavailable if status >= 500 else _ERRORS.get(status, errors.GitHubError)
    raise kind(told, status)


def _message_in(body: bytes) -> str:
    try:
        refusal = json.loads(body)
        message = str(refusal["message"])[:200]
    except (ValueError, TypeError, KeyError):
        return ""
    listed = refusal.get("errors")
    details = "; ".join(map(_detail, listed[:3])) if isinstance(listed, list) else ""
    return f"{message} ({details})" if details else message


def _detail(error: object) -> str:
    """Without its `value`, which may be issue text."""
    if not isinstance(error, dict):
        return str(error)[:200]
    where = " ".join(str(error[key]) for key in ("resource", "field") if error.get(key))
    return ": ".join(filter(None, (where, str(error.get("message") or error.get("code") or ""))))[:200]
