"""The files that a reporter attached: finding their links, and reading each one once.

They are downloaded with no token, and from no host but GitHub's.
"""

import asyncio
import re
import tempfile
from asyncio import to_thread
from collections.abc import Callable
from dataclasses import replace
from typing import IO
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import aiohttp
import structlog
from yarl import URL

from bot.files import InputError, too_large
from bot.github.client import web_url_of
from bot.report.attachments.excerpt import MAX_READ, excerpt_of
from bot.report.attachments.unpack import MAX_PACKED
from bot.report.secrets import redact
from bot.store import Store
from bot.tracker.records import Attachment, Item

log = structlog.get_logger(__name__)

MAX_TRIED = 6
"""A file that cannot be read leaves room for another."""

_MAX_NAME = 100
_FOLDER = r"/(?:user-attachments|[\w-]+/(?!\.+/)[\w.-]+)/files/\d{1,20}/"
# A full stop after the name ends the sentence, and a slash makes it no attachment.
_NAME = r"(?P<name>[\w.%+~@=-]{0,500}\w)(?![.%+~@=-]*+[\w/])"
_QUOTED_OR_HIDDEN = re.compile(r"^ {0,3}>.*|<!--(?s:.*?)(?:-->|\Z)", re.MULTILINE)
_NO_LOG = re.compile(
    r"\.(?:pdf|(?:doc|ppt|xls)[xm]?|od[tspgf]|png|jpe?g|gif|svg|webp|mp[34]|mov|webm|wav)$", re.I
)

SECONDS = 20

_MAX_REDIRECTS = 3
_REDIRECTS = (301, 302, 303, 307, 308)
_FILE_DOMAIN = ".githubusercontent.com"
_LOGIN = re.compile(r"/(?:login|session|saml|sso)\b")


def attached_to(issue: Item, web_url: str) -> list[Attachment]:
    """The files that the reporter links to in the body or a reply, oldest first and not yet read."""
    origin = str(URL(web_url).origin())
    link = re.compile(rf"(?<![\w/=]){re.escape(origin)}{_FOLDER}{_NAME}", re.IGNORECASE)
    replies = [each for each in issue.comments if issue.author and each.author == issue.author]
    texts = [(issue.body, issue.created_at), *((c.body, c.created_at) for c in replies if not c.hidden)]
    found: dict[str, Attachment] = {}
    for text, since in texts:
        for each in link.finditer(_QUOTED_OR_HIDDEN.sub("", text)):
            name = unquote(each["name"])
            if name.strip(".") and name.isprintable() and not {"/", "\\"} & set(name):
                found.setdefault(each[0], Attachment(each[0], redact(name)[-_MAX_NAME:], since))
    return list(found.values())


async def read_attachments(
    issue: Item, api_url: str, on_failure: Callable[[InputError], object], *, retry: bool = False
) -> tuple[Attachment, ...]:
    """Only links that `issue.attachments` lacks are fetched, and with `retry` those that failed before."""
    known = {each.url: each for each in issue.attachments if each.excerpt is not None or not retry}
    files: list[Attachment] = []
    for file in attached_to(issue, web_url_of(api_url))[:MAX_TRIED]:
        if sum(each.excerpt is not None for each in files) == MAX_READ:
            break
        try:
            files.append(known.get(file.url) or replace(file, excerpt=await _excerpt(file)))
        except InputError as error:
            on_failure(InputError(file.name, error.cause))
            files.append(file)
    return tuple(files)


class StoredAttachments:
    """Gives an issue its attachments, and stores them so that later issues can match their errors."""

    def __init__(self, store: Store, api_url: str) -> None:
        self._store = store
        self._api_url = api_url

    async def __call__(self, repo_id: int, issue: Item, retry: bool = False) -> Item:
        def note(error: InputError) -> None:
            log.info("attachment not read", issue=issue.number, cause=error.cause)

        files = await read_attachments(issue, self._api_url, note, retry=retry)
        if files != issue.attachments:
            await to_thread(self._store.threads.put_attachments, repo_id, issue.number, files)
        return replace(issue, attachments=files)


async def _excerpt(attachment: Attachment) -> str:
    if _NO_LOG.search(attachment.name):
        raise InputError(attachment.name, "it is not a text file")
    # A zip is read from its end, so the download goes to a file, which has no name and cannot outlive us.
    with tempfile.TemporaryFile() as file:
        await download(URL(attachment.url), file)
        return await to_thread(excerpt_of, file, attachment.name)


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
