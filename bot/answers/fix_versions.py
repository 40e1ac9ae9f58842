"""The version that maintainers say a fix is in."""

import re
from collections.abc import Iterator
from datetime import datetime

from bot.answers.sentences import read_remarks
from bot.answers.statements import VERSION
from bot.history.history import History
from bot.tracker.records import Item

_SAYS_SO = re.compile(
    r"\b(?:fix(?:e[sd])?|resolved|solved|released?|ship(?:s|ped)|landed|included|available|out"
    r"|upgrad(?:e|ing)|updat(?:e|ing))\b",
    re.I,
)
_DOUBTS = re.compile(r"\?|\b(?:not|never|still|broken?|breaks|introduced|regress\w+)\b|n['’]t\b", re.I)


def versions_with(fix: Item, history: History, as_of: datetime) -> Iterator[str]:
    """Those named in the pull request's thread and in the threads of the issues that it fixed."""
    for thread in (fix, *(history[number] for number in history.issues_fixed_by(fix.number, as_of))):
        for comment in thread.comments:
            if comment.by_maintainer and fix.created_at <= comment.created_at <= as_of:
                for sentence in read_remarks(comment.body).sentences:
                    if _SAYS_SO.search(sentence.text) and not _DOUBTS.search(sentence.text):
                        yield from VERSION.findall(sentence.text)
