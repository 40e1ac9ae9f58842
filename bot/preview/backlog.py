"""The page that `backlog --html` writes."""

from bot.backlog import replies
from bot.backlog.findings import Backlog
from bot.backlog.survey import CHARTED
from bot.preview.rendering import render


def backlog_page(backlog: Backlog) -> str:
    return render(
        "backlog",
        backlog=backlog,
        issues_url=backlog.issues_url,
        replies=replies,
        start=backlog.as_of - CHARTED,
    )
