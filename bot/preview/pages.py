"""The backtest's page and the backlog's. Each is one file, which loads nothing and runs only our script."""

import base64
import hashlib
import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, get_args

import jinja2

from bot.backlog import wording
from bot.backlog.failures import FailureRecord
from bot.backlog.findings import Backlog
from bot.backlog.survey import CHARTED
from bot.history.history import History, Pointed
from bot.preview.comments import comment_tree, footer_tree
from bot.preview.figures import PUBLIC, PUBLIC_BY_WORDS, LabelRecord, Offer, TalkRecord, Useful
from bot.preview.plot import lay_out
from bot.report.secrets import redact
from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.decide import is_skipped
from bot.triage.text.markdown import quote
from bot.triage.verdict import Talk, Verdict

_NUMBER = re.compile(r"#(\d+)")


class Preview:
    """Give it each issue of a replay in order. It keeps no Verdict, as those hold whole logs."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._history = History(context.repository.name) if context.history is None else context.history
        self._talks = {talk: TalkRecord(talk) for talk in get_args(Talk)}
        self._labels = LabelRecord(self._history)
        self._failures = FailureRecord(self._history)
        self._entries: list[dict[str, Any]] = []
        self._opened: list[datetime] = []
        self._skipped = self._reviewed = 0

    def add(self, issue: Item, by_talk: Mapping[Talk, Verdict]) -> None:
        context, pointed = self._context, self._history.pointed_to(issue.number)
        verdict, skipped = by_talk[context.config.talk], is_skipped(issue, context.config)
        self._opened.append(issue.created_at)
        self._skipped += skipped
        self._reviewed += any(link.grade is not None for link in (*verdict.similar, *verdict.fixes))
        self._labels.add(issue, verdict)
        self._failures.add(issue, verdict.report, verdict.matches)
        for talk, record in self._talks.items():
            record.count(by_talk[talk], context.repository.name, pointed)
        by_comment = {each.comment: each for each in by_talk.values()}
        self._entries.append(
            {
                "number": issue.number,
                "title": verdict.report.title,
                "date": f"{issue.created_at:%Y-%m-%d}",
                "labels": verdict.labels,
                "skipped": skipped,
                "pointed": sorted(pointed.issues | pointed.fixes),
                "outcomes": [self._outcome(each, pointed) for each in by_comment.values()],
                "levels": {talk: list(by_comment).index(each.comment) for talk, each in by_talk.items()},
            }
        )

    def html(self) -> str:
        history, opened = self._history, self._opened
        records, chosen = list(self._talks.values()), self._talks[self._context.config.talk]
        weeks = (opened[-1] - opened[0]) / timedelta(weeks=1) if opened else 0
        issues_url = f"{history.web_url}/{history.repo}/issues/" if history.repo else None
        return render(
            "page",
            repo=history.repo,
            issues_url=issues_url,
            opened=opened,
            skipped=self._skipped,
            weekly=chosen.comments.hits / weeks if weeks >= 4 else None,
            records=records,
            chosen=chosen,
            plot=lay_out(records) if not chosen.found_either.is_small else None,
            labels=self._labels,
            errors=self._failures.errors(opened[0], opened[-1]) if opened else [],
            generic=self._failures.left_out(opened[0], opened[-1]) if opened else [],
            sorts=self._failures.signatures(opened[0], opened[-1]) if opened else [],
            reviewed=self._reviewed,
            by_words=history.embedder is None,
            public=self._public(),
            listing={
                "issuesUrl": issues_url,
                "footer": footer_tree(),
                "chosen": chosen.talk,
                "entries": self._entries[::-1],
            },
        )

    def _public(self) -> dict[Talk, Useful]:
        """Only what was measured as this replay was run, and for the levels that show a link here."""
        measured = {} if self._reviewed else PUBLIC if self._history.embedder else PUBLIC_BY_WORDS
        return {talk: useful for talk, useful in measured.items() if self._talks[talk].links.hits}

    def _outcome(self, verdict: Verdict, pointed: Pointed) -> dict[str, Any]:
        if verdict.comment is None:
            return {}
        offer, wanted = Offer.of(verdict, self._context.repository.name), pointed.issues | pointed.fixes
        return {
            "body": comment_tree(verdict.comment),
            "similar": offer.has_issue,
            "fix": offer.has_fix,
            "held": "found" if wanted & offer.shown else "folded" if wanted & offer.folded else None,
        }


def backlog_page(backlog: Backlog) -> str:
    return render(
        "backlog",
        backlog=backlog,
        issues_url=backlog.issues_url,
        start=backlog.as_of - CHARTED,
    )


def render(name: str, **values: Any) -> str:
    """The template `name`.html, with the style and the script of that name."""
    loader = jinja2.PackageLoader("bot.preview")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["day"] = lambda time: f"{time.day} {time:%b %Y}"
    environment.filters |= {"counted": wording.counted, "masked": redact, "split_at_numbers": _NUMBER.split}
    environment.globals |= {"wording": wording, "quote": quote}
    style, script = (
        "\n".join(loader.get_source(environment, f"{part}.{kind}")[0] for part in ("shared", name))
        for kind in ("css", "js")
    )
    template = environment.get_template(f"{name}.html")
    return template.render(values, style=style, script=script, policy=_policy(style, script))


def _policy(style: str, script: str) -> str:
    """Only these very bytes may run, nothing may load, and no script may turn a string into HTML."""
    style_hash, script_hash = (
        base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script)
    )
    return (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    )
