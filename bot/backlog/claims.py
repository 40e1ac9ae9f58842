"""Reading what a pull request and an issue's thread say about a fix."""

import re
from datetime import datetime

from bot.report.markdown import own_words
from bot.report.references import references_in
from bot.tracker.records import Item

_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|\n")
_PARTLY = re.compile(
    r"\b(?:part(?:s|ly|ial\w*)?|towards?|step|first|initial|some of|one of|start\w*|work ?around)\b"
)
_IN_PASSING = re.compile(
    r"\b(?:refs?|refer\w*|rel|rel\w*ted|relates|relevant|see|cc|follow\w*|context|discuss\w*|similar|required)\b"
)
_PERSISTS = re.compile(
    r"\bstill\b|\bre-?open|\bnot (?:yet |been |fully )?(?:fixed|resolved|solved)|\bpersists"
)
_REACH = 120


def is_partial(pull: Item, number: int) -> bool:
    """It says that it does only some of what the issue asks."""
    return any(_PARTLY.search(words) for words in _words_before(pull, number))


def is_meant_for(pull: Item, number: int) -> bool:
    """It gives the issue as its reason, rather than as further reading."""
    return any(not _IN_PASSING.search(words) for words in _words_before(pull, number))


def persists(issue: Item, since: datetime, as_of: datetime) -> bool:
    """Someone has said since then that the problem is still there."""
    comments = (each for each in issue.comments if since < each.created_at <= as_of)
    return any(
        _PERSISTS.search(own_words(each.body).lower())
        for each in comments
        if not (each.is_bot or each.hidden)
    )


def _words_before(pull: Item, number: int) -> list[str]:
    """The start of each sentence that names the issue."""
    text = own_words(f"{pull.title}\n\n{pull.body}").lower()
    starts = (found.start for found in references_in(text) if found.number == number)
    return [_SENTENCE_END.split(text[max(0, start - _REACH) : start])[-1] for start in starts]
