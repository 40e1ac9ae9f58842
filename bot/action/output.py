"""Everything that a run says: its log, its step summary and its outputs.

The runner obeys a line of the log that starts with `::` or holds `##[`, so issue text must never form either.
"""

import json
import logging
import re
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NoReturn

import structlog
from structlog.typing import EventDict, WrappedLogger

from bot.action.environment import variable
from bot.files import MIB, unreadable
from bot.report.secrets import redact
from bot.tracker.records import MARKER
from bot.triage.config import Config
from bot.triage.text.markdown import listing, quote
from bot.triage.verdict import Verdict

_COMMAND = re.compile(r"(?<=##)(?=\[)|(?<=:)(?=:)")
_COMMAND_IN_MARKDOWN = re.compile(r"##(?=\[)|^[^\S\n]*:(?=:)", re.MULTILINE)
_SECRETS = ("GITHUB_TOKEN", "DEJABUG_REVIEW_KEY")
# Masking a very short one would garble every line.
_SHORTEST_MASKED = 6
# GitHub drops a summary of over 1 MiB whole.
_MAX_SUMMARY = MIB - 4096


class Output:
    def __init__(self) -> None:
        self.failed = False
        self._summary: list[str] = []
        self._problems: list[str] = []
        self._values = {"verdict": "", "save-cache": "false"}

    def note(self, message: str) -> None:
        """Our own words, for the log and the summary."""
        log(message)
        self._summary.append(message)

    def add_markdown(self, text: str) -> None:
        self._summary.append(text)

    def show_verdict(self, verdict: Verdict, config: Config) -> None:
        parts = [f"### Issue #{verdict.number}"]
        if config.mode == "observe":
            parts.append("The config says `mode: observe`, so none of this was written to the issue.")
        parts.append(f"Labels: {listing([quote(label) for label in verdict.labels]) or 'none'}.")
        if verdict.comment:
            text = verdict.comment.replace(MARKER, "").strip()
            parts += ["Comment:", textwrap.indent(text, "> ", lambda _: True)]
        else:
            parts.append("No comment.")
        self.add_markdown("\n\n".join(parts))
        for warning in verdict.warnings:
            self.warn(warning)

    def warn(self, message: str) -> None:
        self._annotate("warning", message)

    def fail(self, message: str) -> None:
        self.failed = True
        self._annotate("error", message)

    def set(self, name: str, value: object) -> None:
        """As one line of JSON, which a later step can print without giving the runner a command."""
        self._values[name] = json.dumps(value).replace("##[", r"##\u005b").replace("::", r":\u003a")

    def write(self) -> None:
        """Raises InputError."""
        _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in self._values.items()))
        summary = "\n\n".join(["## dejabug", *self._problems, *self._summary])
        summary = _COMMAND_IN_MARKDOWN.sub("\\g<0>\u2060", summary)
        if len(data := summary.encode(errors="replace")) > _MAX_SUMMARY:
            summary = data[:_MAX_SUMMARY].rpartition(b"\n")[0].decode() + "\n\nThe rest is too long to show."
        _append("GITHUB_STEP_SUMMARY", f"{summary}\n")

    def _annotate(self, level: Literal["warning", "error"], message: str) -> None:
        line = _as_text(message)
        if (entry := f"**{level.title()}:** {quote(line, 1000)}") not in self._problems:
            self._problems.append(entry)
            print(f"::{level}::{line.replace('%', '%25')}", file=sys.stderr, flush=True)


def log(message: str) -> None:
    print(_as_text(message), flush=True)


@contextmanager
def safe_logging() -> Iterator[None]:
    """While the block runs, all that dejabug and its libraries log goes through `log`."""
    earlier, handler = structlog.get_config(), _Handler(logging.WARNING)
    structlog.configure(processors=[_log_event])
    logging.getLogger().addHandler(handler)
    logging.captureWarnings(True)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        logging.getLogger().removeHandler(handler)
        structlog.configure(**earlier)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log(self.format(record))


def _log_event(_logger: WrappedLogger, method: str, event: EventDict) -> NoReturn:
    if method != "debug":
        log(" ".join([str(event.pop("event")), *(f"{key}={value}" for key, value in event.items())]))
    raise structlog.DropEvent


def _as_text(message: str) -> str:
    for secret in map(variable, _SECRETS):
        if len(secret) >= _SHORTEST_MASKED:
            message = message.replace(secret, "[redacted]")
    return _COMMAND.sub(" ", "".join(char if char.isprintable() else " " for char in redact(message)))


def _append(name: str, text: str) -> None:
    if path := variable(name):
        try:
            with Path(path).open("a", encoding="utf-8", errors="replace", newline="\n") as file:
                file.write(text)
        except OSError as error:
            raise unreadable(name, error) from error
