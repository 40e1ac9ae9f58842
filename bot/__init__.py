"""dejabug reads a new issue, and finds the earlier issue and its fix. docs/reference.md has this API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.files import InputError
    from bot.report.model import Report
    from bot.report.read import read_report
    from bot.tracker.records import Item
    from bot.triage.config import Config, parse_config
    from bot.triage.context import Context
    from bot.triage.decide import decide
    from bot.triage.replay import load_archive
    from bot.triage.verdict import Link, Verdict

__all__ = [
    "Config",
    "Context",
    "InputError",
    "Item",
    "Link",
    "Report",
    "Verdict",
    "decide",
    "load_archive",
    "parse_config",
    "read_report",
]

# Each is imported when it is first used, so that `dejabug --help` loads none of them.
_HOMES = {
    "Config": "bot.triage.config",
    "Context": "bot.triage.context",
    "InputError": "bot.files",
    "Item": "bot.tracker.records",
    "Link": "bot.triage.verdict",
    "Report": "bot.report.model",
    "Verdict": "bot.triage.verdict",
    "decide": "bot.triage.decide",
    "load_archive": "bot.triage.replay",
    "parse_config": "bot.triage.config",
    "read_report": "bot.report.read",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'bot' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
