"""The machine-learning models that a report names. Packs list their families."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from bot.documents import Section
from bot.report.packs.loading import current_packs, rules_from
from bot.report.packs.patterns import Pattern, Text, Words

_MAX_MODELS = 8
_MAX_MENTIONS = 60
_MAX_SEARCHED = 4000


class _Models(Section):
    families: Words = ()
    others: Pattern | None = None
    in_logs: Words = ()

    @cached_property
    def name(self) -> re.Pattern[str]:
        families = "|".join(map(re.escape, self.families))
        return re.compile(rf"(?<![a-z0-9])(?:{families})[a-z0-9_.-]{{0,60}}+(?: [vrkm]?\d(?:\.\d)?\b)?")


_known = rules_from("models", _Models)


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


def in_field_of_models(repo: str | None, *texts: str) -> bool:
    return any(pack.reader_file("models").is_file() and pack.fit(repo, *texts) for pack in current_packs())


def _names_in(text: Text, start: int, end: int) -> list[str]:
    known = _known()
    if not known.families:
        return []
    found = islice(known.name.finditer(text.lower, start, end), _MAX_MENTIONS)
    names = (text.written[name.start() : name.end()].rstrip("._-") for name in found)
    return [name for name in names if not (known.others and known.others.match(name))]


def _last_name(path: str) -> str:
    """The model's own folder or file, also inside the hub's cache."""
    path = path.replace("\\", "/").partition("/snapshots/")[0].rstrip("/")
    return path.rpartition("/")[2].rpartition("--")[2].removesuffix(".gguf")
