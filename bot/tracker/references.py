"""Where one issue or pull request names another, and what the words around the number claim."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from bot.report.text.markdown import own_words, without_code_spans
from bot.report.text.references import references_in


class Claim(IntEnum):
    """The values are stored in digests."""

    NAMES = 0
    DUPLICATE_OF = 1
    FIXED_BY = 2
    MAYBE_FIXED_BY = 3
    CLOSES = 4
    UNLIKE = 5
    """The words deny a likeness or a fix, or blame the other item."""
    REVERTS = 6


class Mention(NamedTuple):
    source: int
    target: int
    claim: Claim
    moment: int
    in_comment: bool


_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|\n|[。！？]")
_LINK_TEXT = re.compile(r"\[[^\[\]\n]*\]\($|[\[(<*_]+$")
_LIST_GAP = re.compile(r"[\s,&+\])(\[]*(?:and\s+)?")
_REACH = 120

_NOUN = r"(?:(?:the|this|my|a|merged|merging|pr|mr|pull|request|issue|bug)\b[\s:]*){0,4}"
_CLOSES = re.compile(r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)\b[\s:]*(?:(?:issue|bug)\b[\s:]*)?$")
_REVERTS = re.compile(rf"(?:^|\b(?:this|it|pr) )[\s*_-]*revert(?:s|ing)?\b[\s:]*{_NOUN}$")
_FIXED_BY = re.compile(
    rf"\b(?:(?:fixed|resolved|solved|addressed|closed|implemented|done|supported|added)\s+"
    rf"(?:(?:it|this|that|now|already)\s+){{0,2}}(?:by|in|via|with|through|after)"
    rf"|fix is(?: in)?)\b[\s:]*{_NOUN}$"
    r"|(?:已修复|已解决|修复于)[\s:：,，]*$"
)
_FIXES_THIS = re.compile(
    r"[\s\])]*(?:(?:has|should|will|would|may|might|could|probably|already|have)\s+){0,3}"
    r"(?:fix|resolve|solve|addresse?)(?:e?[sd])?\s+(?:this|it|that|your|the (?:issue|problem|bug))\b"
)
_DUPLICATE = re.compile(
    rf"\b(?:dup|dupe|duplicates?|duplicated|same (?:\w+ )?(?:as|with)|in favou?r of|tracked (?:in|by|at))"
    rf"\b[\s:]*(?:(?:of|with|to)\b[\s:]*)?{_NOUN}$"
)
_DENIAL = re.compile(
    r"(?:\b(?:not|never|no longer|unrelated|different from|unlike"
    r"|(?:caused|introduced|broken) (?:by|in))|n['’]t)\b"
    r"(?:\W+\w+){0,4}\W*$"
)
_DENIAL_AFTER = re.compile(r"[\s\])]*(?:(?:does|did|do|is|will|has)(?: not|n['’]t)|won['’]t|broke)\b")
_HEDGE = re.compile(
    r"\?|\b(?:should|may|might|could|would|will|maybe|perhaps|probably|likely|possibly|think|believe|hope\w*"
    r"|seems?|if|whether|partial\w*|partly|supposed\w*|thought|but|to be|being)\b"
)


def mentions_in(text: str, repo: str | None) -> Iterator[tuple[int, Claim]]:
    """Each of the repository's own items that the text names outside code and quotes."""
    if not any(references_in(text)):
        return
    prose = without_code_spans(own_words(text)).lower()
    last_end, last_claim = 0, None
    for found in references_in(prose):
        claim = _claim(prose, found.start, found.end)
        # "Fixed by #1, #2 and #3" says the same of each. GitHub's closing keywords do not carry over.
        if last_claim not in (None, Claim.CLOSES) and _LIST_GAP.fullmatch(prose, last_end, found.start):
            claim = last_claim or claim
        last_end, last_claim = found.end, claim
        if found.repo is None or found.repo == (repo or "").lower():
            yield found.number, claim


def _claim(prose: str, start: int, end: int) -> Claim:
    before = _LINK_TEXT.sub("", _SENTENCE_END.split(prose[max(0, start - _REACH) : start])[-1])
    after = prose[end : end + _REACH]
    if stop := _SENTENCE_END.search(after):
        after = after[: stop.end()]
    if _DENIAL.search(before) or _DENIAL_AFTER.match(after):
        return Claim.UNLIKE
    if _REVERTS.search(before):
        return Claim.REVERTS
    if _CLOSES.search(before):
        return Claim.CLOSES
    if _FIXED_BY.search(before) or _FIXES_THIS.match(after):
        return Claim.MAYBE_FIXED_BY if _HEDGE.search(f"{before} {after}") else Claim.FIXED_BY
    return Claim.DUPLICATE_OF if _DUPLICATE.search(before) else Claim.NAMES
