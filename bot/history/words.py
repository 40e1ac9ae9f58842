"""Text to the terms that are compared: stems, word pairs and identifiers."""

import re
from functools import lru_cache
from itertools import chain, filterfalse, pairwise

from Stemmer import Stemmer  # type: ignore[import-not-found]

from bot.report.text.references import references_in

# English function words and the courtesies of a report. A small repository has no statistics to find them by.
_STOP = frozenset(
    """a about after again all also am an and any are as at be because been before being both but by can could
    did do does doing for from had has have having he hello help her here hi him his how however i if in into
    is it its just let ll me more most my of on once or other our please re she should so some such than thank
    thanks that the their them then there these they this those through to too us ve very was we were what
    when where which while who why will with would you your""".split()  # noqa: SIM905
)
# The lookahead spares most characters the four tries.
_NOISE = re.compile(
    r"(?=[h@0-9a-f])(?:https?://[^\s)>\]]+|(?<!\w)@[\w-]+|\b(?:0x[0-9a-fA-F]+|[0-9a-f]{12,}\b))"
)
_TAGS = re.compile(
    r"^(?:\W{0,3}(?:bug|bugfix|feature|feat|question|usage|misc|wip|rfc|help wanted)\s*[\]):]+)+",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"[A-Za-z0-9_]+(?:[.-][A-Za-z0-9_]+)*|[^\W\x00-\x7f]+")
_PIECE = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_IDEOGRAPHS = re.compile(r"[\u3040-\u9fff]")
CODE_LIKE = re.compile(r"[A-Za-z]\w*_\w|[a-z][A-Z]|[A-Za-z]\d\d|[A-Za-z]{2}\d|[A-Za-z]{2}\.[A-Za-z]{3}")
_LONGEST = 80


def without_references(text: str) -> str:
    """An earlier item may have been edited to name a later one, so no number of an item is compared."""
    kept, at = [], 0
    for found in references_in(text) if "#" in text or "GH-" in text else ():
        kept.append(text[at : found.start])
        at = found.end
    return _NOISE.sub(" ", " ".join([*kept, text[at:]]))


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(without_references(text))


def bare_title(title: str) -> str:
    return _TAGS.sub("", title)


def stems_of(tokens: list[str]) -> list[str]:
    """In order, with identifiers split into their words."""
    return list(chain.from_iterable(map(_stems, _shortened(tokens))))


def names_of(tokens: list[str]) -> list[str]:
    """Identifiers, flags and versions, whole."""
    return list(chain.from_iterable(map(_names, _shortened(list(filterfalse(str.isdigit, tokens))))))


def _shortened(tokens: list[str]) -> list[str]:
    return [token[:_LONGEST] for token in tokens] if max(map(len, tokens), default=0) > _LONGEST else tokens


def identifiers_of(tokens: list[str]) -> list[str]:
    """The names that are no plain words: `max_tokens`, `ListView`, `E501`."""
    return names_of([token for token in tokens if CODE_LIKE.search(token)])


def pairs_of(stems: list[str]) -> list[str]:
    return list(map(" ".join, pairwise(stems)))


@lru_cache(maxsize=1 << 16)
def _stems(token: str) -> tuple[str, ...]:
    if _IDEOGRAPHS.search(token):  # written without spaces
        return tuple(map("".join, pairwise(token))) or (token,)
    pieces = map(str.lower, _PIECE.findall(token) if token.isascii() else [token])
    return tuple(_stem(piece) for piece in pieces if len(piece) > 1 and piece not in _STOP)


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(word)) if word.isalpha() else word


@lru_cache(maxsize=1 << 16)
def _names(token: str) -> tuple[str, ...]:
    whole = token.lower().replace("-", "_")
    if whole in _STOP or len(whole) < 2:
        return ()
    parts = [part for part in whole.split(".") if len(part) > 3] if "." in whole else []
    return (whole, *parts)
