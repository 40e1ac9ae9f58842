"""Finding a repository's own label for one of dejabug's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from bot.history.label_topics import label_data
from bot.report.model import Kind

_EMOJI_CODE = re.compile(r":[a-z_]+:")
_AREA = (
    r"(?:area|component|comp|topic|module|platform|os|arch|product|package|pkg|scope|subsystem|backend|model"
    r"|hardware|feature|lang)\s*(?:[:/]+|- )|(?:area|component|topic|module|platform|os|arch|[ao])-"
)
_GROUP = re.compile(rf"^\W*(?:{_AREA}|(?:type|kind|category)\s*[:/-]|[cit]-)")


def squeezed(text: str) -> str:
    return re.sub(r"[^\w+#]|_", "", text.lower())


@lru_cache(maxsize=8192)
def bare_name(label: str) -> str:
    """`Type: Bug 🐛` and `C-bug` are both `bug`."""
    return squeezed(_GROUP.sub("", _EMOJI_CODE.sub("", label.lower())))


def configured_names(name: str, aliases: Mapping[str, Sequence[str]]) -> Sequence[str] | None:
    return next((names for key, names in aliases.items() if key.casefold() == name.casefold()), None)


def usual_names(name: str) -> Sequence[str]:
    """What repositories call a kind or a topic, the likeliest first."""
    shipped = label_data()
    for kind, names in shipped.kinds.items():
        if kind == name:
            return names
    return (name, *shipped.topics[name].names) if name in shipped.topics else (name,)


def find_label(names: Iterable[str], existing: Iterable[str]) -> str | None:
    """The first of `names` that the repository has, in the repository's spelling."""
    exact, alike = _spellings(frozenset(existing))
    return next(
        filter(None, (exact.get(name.casefold()) or alike.get(bare_name(name)) for name in names)), None
    )


def kind_of_type(issue_type: str, aliases: Mapping[str, Sequence[str]]) -> Kind | None:
    """Types are named as labels are. None for one such as Task."""
    for kind, names in label_data().kinds.items():
        if find_label((*names, *(configured_names(kind, aliases) or ())), [issue_type]):
            return kind
    return None


@lru_cache(maxsize=256)
def named_for_kinds(existing: frozenset[str]) -> frozenset[str]:
    names = (name for names in label_data().kinds.values() for name in names)
    return frozenset(label for name in names if (label := find_label([name], existing)))


def by_bare_name(existing: frozenset[str]) -> Mapping[str, str]:
    return _spellings(existing)[1]


@lru_cache(maxsize=256)
def _spellings(existing: frozenset[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Of labels that are spelled alike, the shortest stands."""
    ordered = sorted(existing, key=lambda label: (len(label), label), reverse=True)
    return (
        {label.casefold(): label for label in ordered},
        {bare_name(label): label for label in ordered if bare_name(label)},
    )
