"""Downloading one attached file from GitHub, with no token and from no other host."""

import asyncio
import re
from typing import IO
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from bot.files import InputError, too_large
from bot.report.attachments.unpack import MAX_PACKED

SECONDS = 20

_MAX_REDIRECTS = 3
_REDIRECTS = (301, 302, 303, 307, 308)
_FILE_DOMAIN = ".githubusercontent.com"
_LOGIN = re.compile(r"/(?:login|session|saml|sso)\b")


def is_file_host(url: URL, web: URL) -> bool:
    """Whether a redirect to `url` stays with the GitHub whose pages are at `web`."""
    host, home = url.host or "", web.host or ""
    if (url.scheme, url.port) != (web.scheme, web.port) or url.user or url.password:
        return False
    if home == "github.com":
        return host == home or host.endswith(_FILE_DOMAIN)
    # An Enterprise Server can keep files on subdomains of its own.
    return host == home or host.endswith(f".{home}")


async def download(url: URL, file: IO[bytes], seconds: float = SECONDS) -> None:
    """Raises InputError. Its message never holds a signed address."""
    try:
        async with (
            asyncio.timeout(seconds),
            # What arrives compressed is unpacked later, under a limit.
            aiohttp.ClientSession(
                headers={"User-Agent": "dejabug", "Accept-Encoding": "identity"},
                auto_decompress=False,
                cookie_jar=aiohttp.DummyCookieJar(),
            ) as session,
        ):
            await _follow(session, url, file)
    except TimeoutError:
        raise InputError(url.name, f"not downloaded in {seconds:g} s") from None
    except (aiohttp.ClientError, ValueError) as error:
        raise InputError(url.name, f"the download failed ({type(error).__name__})") from None


async def _follow(session: aiohttp.ClientSession, link: URL, file: IO[bytes]) -> None:
    url = link
    for _ in range(_MAX_REDIRECTS + 1):
        proxy = None if proxy_bypass(url.host or "") else getproxies().get(url.scheme)
        async with session.get(url, allow_redirects=False, proxy=proxy) as response:
            if response.status not in _REDIRECTS:
                return await _save(response, link.name, file)
        # Left as it is written, or its signature would not hold.
        url = url.join(URL(response.headers.get("Location", ""), encoded=True))
        if not is_file_host(url, link):
            raise InputError(link.name, "it leads to a host that is not GitHub's")
        if _LOGIN.match(url.path):
            raise InputError(link.name, "it needs a login")
    raise InputError(link.name, "it is redirected too often")


async def _save(response: aiohttp.ClientResponse, name: str, file: IO[bytes]) -> None:
    if response.status != 200:
        hidden = response.status in (401, 403, 404, 410)
        raise InputError(name, "it is private or gone" if hidden else f"GitHub answered {response.status}")
    if response.content_type == "text/html" and not name.lower().endswith((".html", ".htm")):
        raise InputError(name, "a web page came in its place, so it may need a login")
    if (response.content_length or 0) > MAX_PACKED:
        raise too_large(name, MAX_PACKED)
    async for part in response.content.iter_any():
        if file.tell() + len(part) > MAX_PACKED:
            raise too_large(name, MAX_PACKED)
        file.write(part)
