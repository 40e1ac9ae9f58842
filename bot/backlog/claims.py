"""Reading what a pull request and an issue's thread say about a fix."""

import re
from datetime import datetime, timedelta

from bot.report.text.markdown import own_words
from bot.report.text.references import references_in
from bot.tracker.records import Item

_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|\n")
_PARTLY = re.compile(
    r"\b(?:part(?:s|ly|ial\w*)?|towards?|step|phases?|first|initial|some of|one of|start\w*|work ?around)\b"
)
_IN_PASSING = re.compile(
    r"\b(?:refs?|refer\w*|rel|rel\w*ted|relates|relevant|see|cc|follow\w*|context|discuss\w*|similar|required)\b"
)
_PERSISTS = re.compile(
    r"\bstill\b|\bre-?open|\bnot (?:yet |been |fully )?(?:fixed|resolved|solved)|\bpersists"
    r"|(?:n['’]t|\bnot) (?:help|work|fix)"
)
_MEETS_IT = re.compile(r"\b(?:same|similar) (?:here|issue|problem|error|bug)|\bme too\b|^\+1")
_CALLS_IT_DONE = re.compile(
    r"\b(?:fixed|(?:re)?solved|done|supported|merged|released|clos(?:e|ing)|latest|try)\b"
)
_TIME_TO_UPDATE = timedelta(days=7)
_REACH = 120


def is_partial(pull: Item, number: int) -> bool:
    """It says that it does only some of what the issue asks."""
    return any(_PARTLY.search(words) for words in _words_before(pull, number))


def is_in_passing(pull: Item, number: int) -> bool:
    """It names the issue, but only as further reading or in a bare list."""
    sentences = _words_before(pull, number)
    return bool(sentences) and all(
        _IN_PASSING.search(each) or each.strip() in ("-", "*") for each in sentences
    )


def persists(issue: Item, pull: Item, as_of: datetime) -> bool:
    """Someone says that it still happens or meets it long after, or a maintainer goes on discussing it."""
    for comment in issue.comments:
        if not pull.created_at < comment.created_at <= as_of or comment.is_bot or comment.hidden:
            continue
        words, after = own_words(comment.body).lower(), comment.created_at - (pull.merged_at or as_of)
        is_after, names_it = (
            after > timedelta(0),
            any(each.number == pull.number for each in references_in(words)),
        )
        if (
            ((is_after or names_it) and _PERSISTS.search(words))
            or (after > _TIME_TO_UPDATE and _MEETS_IT.search(words))
            or (is_after and comment.by_maintainer and not names_it and not _CALLS_IT_DONE.search(words))
        ):
            return True
    return False


def _words_before(pull: Item, number: int) -> list[str]:
    """The start of each sentence that names the issue."""
    text = own_words(f"{pull.title}\n\n{pull.body}").lower()
    starts = (found.start for found in references_in(text) if found.number == number)
    return [_SENTENCE_END.split(text[max(0, start - _REACH) : start])[-1] for start in starts]
