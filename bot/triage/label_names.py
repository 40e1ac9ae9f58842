"""Finding a repository's own label for one of dejabug's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from bot.documents import Document, Section
from bot.report.model import Kind
from bot.shipped import SIGNATURES

_EMOJI_CODE = re.compile(r":[a-z_]+:")
_GROUP = re.compile(r"^\W*(?:(?:type|kind|area|category|component|topic|module|platform)\s*[:/-]|[acito]-)")


class LabelNames(Section):
    kinds: dict[Kind, tuple[str, ...]]
    topics: dict[str, tuple[str, ...]]


@cache
def label_names() -> LabelNames:
    path = SIGNATURES / "core" / "reader" / "labels.yaml"
    return Document(path.read_text("utf-8"), str(path)).validate(LabelNames)


@lru_cache(maxsize=8192)
def _bare(label: str) -> str:
    """`Type: Bug 🐛` and `C-bug` are both `bug`."""
    return re.sub(r"[^\w+#]|_", "", _GROUP.sub("", _EMOJI_CODE.sub("", label.lower())))


def configured_names(name: str, aliases: Mapping[str, Sequence[str]]) -> Sequence[str] | None:
    return next((names for key, names in aliases.items() if key.casefold() == name.casefold()), None)


def usual_names(name: str) -> Sequence[str]:
    """What repositories call a kind or a topic, the likeliest first."""
    shipped = label_names()
    for kind, names in shipped.kinds.items():
        if kind == name:
            return names
    return (name, *shipped.topics.get(name, ()))


def find_label(names: Iterable[str], existing: Iterable[str]) -> str | None:
    """The first of `names` that the repository has, in the repository's spelling."""
    ordered = sorted(existing, key=lambda label: (len(label), label))
    for name in names:
        exact = (label for label in ordered if label.casefold() == name.casefold())
        alike = (label for label in ordered if _bare(label) == _bare(name) != "")
        if found := next(exact, None) or next(alike, None):
            return found
    return None
