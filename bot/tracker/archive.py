"""Archives: JSON Lines of issues and pull requests in GitHub's REST shape, plain or compressed."""

import bz2
import gzip
import io
import json
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.files import MIB, InputError, text_stream, too_large, unreadable
from bot.tracker.records import Item
from bot.tracker.rest import item_from_rest

MAX_ARCHIVE = 2048 * MIB
MAX_LINE = 64 * MIB

_DECOMPRESSORS: dict[bytes, Callable[[Any], Any]] = {
    b"\xfd7zXZ": lzma.open,
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
}
_ISSUE_URL = re.compile(r"(https?://[^/]+)/([\w.-]+/[\w.-]+)/(?:issues|pull)/\d+$")
_WEB_URL = re.compile(
    r"(https?://[A-Za-z0-9.-]+(?::\d+)?)/(?:api/v3/repos/|[\w.-]+/[\w.-]+/(?:issues|pull)/\d+$)"
)
_GITHUB = "https://github.com"
_API_URL = re.compile(r"/repos/([\w.-]+/[\w.-]+)(?:/issues/\d+)?$")


@dataclass(frozen=True, slots=True)
class Archive:
    items: list[Item]
    """In the order they were opened."""
    repo: str | None
    """`owner/name`, where the lines carry URLs."""
    web_url: str = _GITHUB
    """The host's, likewise."""


def read_archive(path: Path) -> Archive:
    """Where a number comes twice, as in an archive that was appended to, the later line wins."""
    items: dict[int, Item] = {}
    repo = web_url = None
    try:
        for line, data in _objects(path):
            item = checked_item(data, path, line, item_from_rest)
            if not item.number:
                raise InputError(path, "number: Field required", line)
            items[item.number] = item
            repo = repo or repo_named_in(data)
            web_url = web_url or _host_named_in(data)
    except MemoryError:
        count = len(items)
        items.clear()
        raise InputError(
            path, f"too large for the memory that is free: it ran out after {count:,} items"
        ) from None
    return Archive(
        sorted(items.values(), key=lambda item: (item.created_at, item.number)), repo, web_url or _GITHUB
    )


def checked_item(data: object, source: str | Path, line: int | None, parse: Callable[[Any], Item]) -> Item:
    """`parse(data)`, with a failure told as an InputError."""
    if not isinstance(data, dict):
        raise InputError(source, "expected an issue as a JSON object", line)
    try:
        return parse(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(source, f"{'.'.join(map(str, first['loc']))}: {first['msg']}", line) from error
    except OverflowError as error:
        raise InputError(source, "a date is out of range", line) from error


def repo_named_in(issue: dict[str, Any]) -> str | None:
    """The `owner/name` in an issue's own URLs."""
    for key in ("html_url", "repository_url", "url"):
        url = str(issue.get(key))
        if found := _API_URL.search(url):
            return found[1]
        if found := _ISSUE_URL.match(url):
            return found[2]
    return None


def _host_named_in(issue: dict[str, Any]) -> str | None:
    urls = (str(issue.get(key)) for key in ("html_url", "repository_url", "url"))
    return next((found[1] for url in urls if (found := _WEB_URL.match(url))), None)


def json_values(text: str, source: str | Path, first_line: int = 1) -> Iterator[tuple[int, Any]]:
    """Each value in `text` with its line: one document, JSON Lines, or lists as gh pages them."""
    decoder, line, position = json.JSONDecoder(), first_line, 0
    while start := _VALUE.search(text, position):
        line += text.count("\n", position, start.start())
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            cause = f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
            raise InputError(source, cause, first_line + error.lineno - 1) from error
        except (RecursionError, ValueError) as error:
            raise InputError(source, "JSON nested too deeply, or with too long a number", line) from error
        for each in value if isinstance(value, list) else [value]:
            yield line, each
        line += text.count("\n", start.start(), position)


# Files joined with `cat` keep their byte order marks.
_VALUE = re.compile(r"[^\s\ufeff\x1a]")


def _objects(path: Path) -> Iterator[tuple[int, Any]]:
    try:
        with ExitStack() as stack:
            if path.stat().st_size > MAX_ARCHIVE:
                raise too_large(path, MAX_ARCHIVE)
            raw: Any = stack.enter_context(path.open("rb"))
            for magic, decompress in _DECOMPRESSORS.items():
                if raw.peek(8).startswith(magic):
                    raw = stack.enter_context(decompress(raw))
                    break
            text = stack.enter_context(text_stream(raw))
            yield from _objects_in(text, path)
    except (lzma.LZMAError, zlib.error, gzip.BadGzipFile, EOFError) as error:
        raise InputError(path, f"the compressed data is damaged or cut short ({error})") from error
    except OSError as error:
        raise unreadable(path, error) from error


def _objects_in(text: io.TextIOWrapper, path: Path) -> Iterator[tuple[int, Any]]:
    size = 0
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
        # A list, or an indented object, goes on past its first line.
        if line.strip() == "{" or (line.lstrip().startswith("[") and not line.rstrip().endswith("]")):
            line += text.read(MAX_LINE)
        size += len(line)
        if len(line) > MAX_LINE:
            raise InputError(
                path, f"one JSON value is larger than the limit of {MAX_LINE // MIB} MiB", number
            )
        if size > MAX_ARCHIVE:
            raise too_large(path, MAX_ARCHIVE)
        yield from json_values(line, path, number)
