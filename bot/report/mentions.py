"""What a report names: models, and other issues."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice

from bot.documents import Section
from bot.report.field import Pattern, Text, Words, load

_MAX_MODELS = 8
_MAX_MENTIONS = 60
_MAX_SEARCHED = 4000

_LINK = re.compile(r"/(?:issues|pull)/(\d{1,9})\b")
_NUMBER = re.compile(r"#(?<!&#)(?<!ranked #)(?<!step #)(?<!rank #)(\d{1,9})\b")
_NAMED = re.compile(r"\b(?:issue|pr|pull request) ?#?(\d{2,9})\b")
_WORD_END = re.compile(r"[a-z0-9]")
_REPO_AT_END = re.compile(r"(?<![\w.-])([\w.-]++/[\w.-]++)$")


class _Models(Section):
    families: Words
    others: Pattern
    in_logs: Words

    @cached_property
    def name(self) -> re.Pattern[str]:
        families = "|".join(map(re.escape, self.families))
        return re.compile(rf"(?<![a-z0-9])(?:{families})[a-z0-9_.-]{{0,60}}+(?: [vrkm]?\d(?:\.\d)?\b)?")


@cache
def _known() -> _Models:
    return load("models", _Models)


def read_models(launched: str | None, words: Text, pasted: Iterable[Text]) -> tuple[str, ...]:
    """Names of models without their folder or owner, the launched one first."""
    known = _known()
    names = [_last_name(launched)] if launched and not launched.startswith(("$", "<", "{")) else []
    names += _names_in(words, 0, _MAX_SEARCHED)
    for text in pasted if not launched else ():
        for start, end in text.around(known.in_logs)[:4]:
            names += _names_in(text, start, end)[:1]
    distinct: dict[str, str] = {}
    for name in filter(None, names):
        distinct.setdefault(name.lower(), name)
    return tuple(distinct.values())[:_MAX_MODELS]


def _names_in(text: Text, start: int, end: int) -> list[str]:
    known = _known()
    found = islice(known.name.finditer(text.lower, start, end), _MAX_MENTIONS)
    names = (text.written[name.start() : name.end()].rstrip("._-") for name in found)
    return [name for name in names if not known.others.match(name)]


def _last_name(path: str) -> str:
    """The model's own folder or file, also inside the hub's cache."""
    path = path.replace("\\", "/").partition("/snapshots/")[0].rstrip("/")
    return path.rpartition("/")[2].rpartition("--")[2].removesuffix(".gguf")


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
