"""The saved issues that `dry-run` reads: payloads, REST issues, gh output, Markdown and logs."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from bot.files import MIB, InputError, decode, read_text, too_large, unreadable
from bot.tracker.archive import checked_item, json_values, repo_named_in
from bot.tracker.records import Item, ItemLabel
from bot.tracker.rest import item_from_rest

MAX_INPUT = 16 * MIB

_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
_TEXT_SUFFIXES = {".md", ".markdown", ".log", ".txt", ".out", ".err"}
_OPENS_AN_OBJECT = re.compile(r'[\s\[]*\{\s*"')
_ISSUE_KEY = re.compile(r'"(?:title|issue)"\s*:')
_HEADING = re.compile(r"\s*# +(\S.*)")


@dataclass(frozen=True, slots=True)
class Saved:
    source: str
    issue: Item
    repo: str | None = None
    private: bool = False
    """The payload says that its repository is."""


def read_input(name: str, now: datetime) -> Iterator[Saved | InputError]:
    """Each issue at `name`, in order. A problem is yielded in its place, so that the rest still run."""
    try:
        path = Path(name)
        if name == "-":
            yield from _parse(standard_input(), "standard input", "", now)
        elif path.is_dir():
            for file in _files_in(path):
                yield from read_input(str(file), now)
        else:
            yield from _parse(read_text(path, MAX_INPUT), name, path.suffix.lower(), now)
    except InputError as error:
        yield error
    except OSError as error:
        yield unreadable(name, error)


def standard_input() -> str:
    data = sys.stdin.buffer.read(MAX_INPUT + 1)
    if len(data) > MAX_INPUT:
        raise too_large("standard input", MAX_INPUT)
    return decode(data)


def _files_in(folder: Path) -> list[Path]:
    files = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in _JSON_SUFFIXES | _TEXT_SUFFIXES
        and path.stem.lower() != "readme"
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    ]
    if not files:
        raise InputError(folder, "the folder holds no JSON, Markdown or log file")
    # 2.json comes before 10.json.
    return sorted(files, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path)))


def _parse(text: str, source: str, suffix: str, now: datetime) -> Iterator[Saved | InputError]:
    if not text.strip():
        raise InputError(source, "it is empty")
    if text[:4096].count("\0") > 1:
        raise InputError(source, "not a text file (a compressed archive goes to --history)")
    if suffix not in _JSON_SUFFIXES and not _holds_issues(text, suffix):
        heading = _HEADING.match(text) if suffix in (".md", ".markdown", "") else None
        title, body = (heading[1].strip(), text[heading.end() :]) if heading else ("", text)
        yield Saved(source, Item(0, title, body.strip("\n"), now))
        return
    empty = True
    for line, part in _json_parts(text):
        try:
            for start, data in json_values(part, source, line):
                empty = False
                yield _saved(data, source, start, now)
        except InputError as error:
            empty = False
            yield error
    if empty:
        raise InputError(source, "it holds no issue")


def _holds_issues(text: str, suffix: str) -> bool:
    """A log may be JSON Lines too, but its first record has no title."""
    if not _OPENS_AN_OBJECT.match(text):
        return False
    try:
        _, first = next(json_values(text, ""))
    except InputError:
        return suffix not in _TEXT_SUFFIXES or bool(_ISSUE_KEY.search(text))
    return isinstance(first, dict) and bool({"title", "issue", "action"} & first.keys())


def _json_parts(text: str) -> Iterator[tuple[int, str]]:
    """JSON Lines go one at a time, so that a broken line costs only itself."""
    lines = text.split("\n")
    whole = (line for line in lines if line.startswith("{") and line.rstrip().endswith("}"))
    is_lines = text.lstrip().startswith("{") and _is_json(next(whole, ""))
    return enumerate(lines if is_lines else [text], 1)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _saved(data: Any, source: str, line: int, now: datetime) -> Saved | InputError:
    is_payload = isinstance(data, dict) and "title" not in data
    if is_payload and "issue" not in data:
        return InputError(
            source, 'expected an issue with a "title", or a webhook payload with an "issue"', line
        )
    fields = data["issue"] if is_payload else data
    try:
        issue = checked_item(fields, source, line, lambda each: item_from_rest(each, now))
    except InputError as error:
        return error
    if is_payload and data.get("action") == "opened":
        issue = replace(
            issue, labels=tuple(ItemLabel(label.name, issue.created_at) for label in issue.labels)
        )
    repository = data.get("repository")
    private = isinstance(repository, dict) and bool(repository.get("private"))
    return Saved(source, issue, _repo_name(repository) or repo_named_in(fields), private)


def _repo_name(repository: object) -> str | None:
    name = (
        repository.get("full_name") or repository.get("nameWithOwner")
        if isinstance(repository, dict)
        else None
    )
    return name if isinstance(name, str) and re.fullmatch(r"[\w.-]+/[\w.-]+", name) else None
