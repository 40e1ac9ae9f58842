"""The other issues that a report names."""

import re
from itertools import islice

from bot.report.field import Text

_MAX_MENTIONS = 60

_LINK = re.compile(r"/(?:issues|pull)/(\d{1,9})\b")
_NUMBER = re.compile(r"#(?<!&#)(?<!ranked #)(?<!step #)(?<!rank #)(\d{1,9})\b")
_NAMED = re.compile(r"\b(?:issue|pr|pull request) ?#?(\d{2,9})\b")
_WORD_END = re.compile(r"[a-z0-9]")
_REPO_AT_END = re.compile(r"(?<![\w.-])([\w.-]++/[\w.-]++)$")


def read_cited(words: Text, whole: Text) -> frozenset[tuple[str | None, int]]:
    """A link counts anywhere. A bare number counts only in words, as logs number their frames too."""
    cited: set[tuple[str | None, int]] = set()
    for text, pattern in ((whole.lower, _LINK), (words.lower, _NUMBER), (words.lower, _NAMED)):
        for found in islice(pattern.finditer(text), _MAX_MENTIONS):
            before = text[max(found.start() - 140, 0) : found.start()]
            repo = _REPO_AT_END.search(before)
            if repo or (pattern is not _LINK and not _WORD_END.search(before[-1:])):
                cited.add((repo[1] if repo else None, int(found[1])))
    return frozenset(cited)
