"""Gathering a replay's verdicts, and writing them as one self-contained page."""

import base64
import hashlib
from datetime import datetime, timedelta
from importlib.resources import files
from typing import Any, get_args

import jinja2

from bot.history.history import History, Pointed
from bot.preview.comments import comment_tree, footer_tree
from bot.preview.failures import FailureRecord
from bot.preview.labels import LabelRecord
from bot.preview.plot import lay_out
from bot.preview.talk import TalkRecord, shown_numbers
from bot.tracker.records import Item
from bot.triage.decide import Context, is_skipped
from bot.triage.verdict import Talk, Verdict


class Preview:
    """Give it each issue of a replay in order. It keeps no Verdict, as those hold whole logs."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._history = History(context.repository.name) if context.history is None else context.history
        self._talks = {talk: TalkRecord(talk) for talk in get_args(Talk)}
        self._labels = LabelRecord(self._history)
        self._failures = FailureRecord(self._history)
        self._comments: list[dict[str, Any]] = []
        self._opened: list[datetime] = []
        self._skipped = 0

    def add(self, issue: Item, verdict: Verdict) -> None:
        if is_skipped(issue, self._context.config):
            self._skipped += 1
            return
        pointed = self._history.pointed_to(issue.number)
        self._opened.append(issue.created_at)
        for record in self._talks.values():
            record.add(issue, verdict, self._context, pointed)
        self._labels.add(issue, verdict)
        self._failures.add(issue, verdict)
        if verdict.comment is not None:
            self._comments.append(
                self._entry(issue, verdict, pointed) | {"body": comment_tree(verdict.comment)}
            )

    def html(self) -> str:
        history, opened = self._history, self._opened
        records, chosen = list(self._talks.values()), self._talks[self._context.config.talk]
        weeks = (opened[-1] - opened[0]) / timedelta(weeks=1) if opened else 0
        issues_url = f"{history.web_url}/{history.repo}/issues/" if history.repo else None
        style, script = _read("page.css"), _read("page.js")
        return _template().render(
            repo=history.repo,
            issues_url=issues_url,
            opened=opened,
            skipped=self._skipped,
            weekly=chosen.comments.hits / weeks if weeks >= 4 else None,
            records=records,
            chosen=chosen,
            plot=lay_out(records) if chosen.found_either.total else None,
            labels=self._labels,
            errors=self._failures.errors(opened[0], opened[-1]) if opened else [],
            sorts=self._failures.sorts(opened[0], opened[-1]) if opened else [],
            listing={"issuesUrl": issues_url, "footer": footer_tree(), "entries": self._comments[::-1]},
            style=style,
            script=script,
            policy=_policy(style, script),
        )

    def _entry(self, issue: Item, verdict: Verdict, pointed: Pointed) -> dict[str, Any]:
        wanted = pointed.issues | pointed.fixes
        return {
            "number": issue.number,
            "title": verdict.report.title,
            "date": f"{issue.created_at:%Y-%m-%d}",
            "labels": verdict.labels,
            "similar": any(link.shown for link in verdict.similar),
            "fix": any(link.shown for link in verdict.fixes),
            "pointed": sorted(wanted),
            "found": bool(wanted & shown_numbers(verdict, self._context)),
        }


def _read(name: str) -> str:
    return files("bot.preview").joinpath(name).read_text("utf-8")


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["day"] = lambda time: f"{time.day} {time:%b %Y}"
    environment.filters["counted"] = lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}"
    return environment.from_string(_read("page.html"))


def _policy(style: str, script: str) -> str:
    """Only these very bytes may run, nothing may load, and no script may turn a string into HTML."""
    style_hash, script_hash = (
        base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script)
    )
    return (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    )
