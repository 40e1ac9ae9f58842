"""Small replays with verdicts written out, so that the page's figures can be worked out by hand."""

from datetime import UTC, datetime, timedelta
from typing import get_args

from bot.history.evidence import Reason
from bot.history.history import History
from bot.preview.pages import Preview
from bot.report.model import Report
from bot.tracker.records import Comment, Item, ItemLabel
from bot.triage.config import Config
from bot.triage.context import Context, repository_of
from bot.triage.verdict import LabelChoice, Link, Talk, Verdict

REPO = "acme/kiln"


def day(number):
    return datetime(2025, 1, 1, tzinfo=UTC) + timedelta(days=number)


def item(number, says=None, labels=(), **fields):
    """Opened on day `number`. A maintainer `says` something the day after."""
    comments = (Comment(1, "max", day(number + 1), says),) if says else ()
    labels = tuple(ItemLabel(name, day(number + 7)) for name in labels)
    return Item(number, f"Item {number}", "", day(number), labels=labels, comments=comments, **fields)


def link(number, score=0.99, shown=True, repo=REPO, state="open"):
    url = f"https://github.com/{repo}/issues/{number}"
    return Link(repo, number, f"Item {number}", url, score, shown, (Reason("same error"),), state)


def verdict(number, title="A title", cause=None, labels=(), **fields):
    choices = tuple(LabelChoice(name, "kind", Reason("a test")) for name in labels)
    return Verdict(number, Report(title, "bug", root_cause=cause), label_choices=choices, **fields)


def context_of(items, repo=REPO, **config):
    return Context(repository_of(items, repo), History.of(items, repo), config=Config(**config))


def page_of(items, verdicts, repo=REPO, embedder=None, **config):
    """Each of `verdicts` is one for all talk levels, or a dict by level."""
    context = context_of(items, repo, **config)
    context.history.embedder = embedder
    preview = Preview(context)
    for each in verdicts:
        by_talk = each if isinstance(each, dict) else dict.fromkeys(get_args(Talk), each)
        number = by_talk["normal"].number
        preview.add(context.history.get(number) or item(number), by_talk)
    return preview.html()
