"""The traits of an issue that a label may go with. Each can be named as evidence."""

import re
import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.history.evidence import Reason

# `[ROCm] Build fails`, or `parser: wrong span`.
_TAGS = re.compile(r"(?:\s*\[[^\[\]]{1,30}\])+|\s*[\w -]{1,30}:(?!:)")
_TAG = re.compile(r"[^\[\]:\s](?:[^\[\]:]*[^\[\]:\s])?")
_WORD = re.compile(r"[^\W\d_][^\W_]{1,29}")
_MAX_TITLE = 256


class Cue(NamedTuple):
    key: str
    wording: str
    """Completes "the last 12 issues ...", with `{}` for the quote."""
    quote: str | None = None
    is_tag: bool = False

    def reason(self, hits: int, total: int) -> Reason:
        quotes = () if self.quote is None else (self.quote,)
        return Reason(f"it is on {hits} of the last {total} issues {self.wording}", quotes)

    def spells(self, label: str) -> bool:
        """The word `windows` spells `O-windows`."""
        return not _stems(self.quote or "").isdisjoint(_stems(label))


def kind_key(kind: str) -> str:
    return sys.intern(f"kind {kind}")


def signature_key(signature_id: str) -> str:
    return sys.intern(f"signature {signature_id}")


@lru_cache(maxsize=2**15)
def word_key(word: str) -> str:
    return _key("word", word)


def title_tags(title: str) -> list[str]:
    lead = _TAGS.match(title)
    return _TAG.findall(lead[0]) if lead else []


def cues_of(title: str, signature_ids: Sequence[str], fingerprint: str | None) -> list[Cue]:
    """Each once, the most telling first. Words of the body lowered precision, so they are not used."""
    title = title[:_MAX_TITLE]
    cues = [
        *(Cue(_key("tag", tag), "with the title tag {}", tag, is_tag=True) for tag in title_tags(title)),
        *(Cue(signature_key(each), "that match signature {}", each) for each in signature_ids),
        *([Cue(_error_key(fingerprint), "with the same error")] if fingerprint else []),
        *(Cue(word_key(word), "with {} in the title", word) for word in _WORD.findall(title)),
    ]
    return list({cue.key: cue for cue in cues}.values())


def keys_of(title: str, signature_ids: Sequence[str], fingerprint: str | None) -> tuple[str, ...]:
    """The keys of `cues_of`, at a fraction of its cost: loading a history needs them for every issue."""
    title = title[:_MAX_TITLE]
    keys = [
        *(_key("tag", tag) for tag in title_tags(title)),
        *map(signature_key, signature_ids),
        *([_error_key(fingerprint)] if fingerprint else []),
        *map(word_key, _WORD.findall(title)),
    ]
    return tuple(dict.fromkeys(keys))


def _error_key(fingerprint: str) -> str:
    return sys.intern(f"error {fingerprint}")


def _key(sort: str, text: str) -> str:
    return sys.intern(f"{sort} {_stem(text)}")


def _stem(text: str) -> str:
    return text.casefold().removesuffix("s")


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, _WORD.findall(text)))
