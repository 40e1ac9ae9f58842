"""Cues: the traits of an issue that a label may go with. The issues that share one have its key in common."""

import re
import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.history.label_evidence import MAX_TITLE, Subject, topic_findings
from bot.history.label_topics import label_data
from bot.matching.schema import Signature
from bot.report.model import Report

# `[ROCm] Build fails`, or `parser: wrong span`.
_TAGS = re.compile(r"(?:\s*\[[^\[\]]{1,30}\])+|\s*[\w -]{1,30}:(?!:)")
_TAG = re.compile(r"[^\[\]:\s](?:[^\[\]:]*[^\[\]:\s])?")
_WORD = re.compile(r"[^\W\d_][^\W_]{0,29}(?:\+\+|#)?")
_MAX_ANSWERS = 12


class Cue(NamedTuple):
    key: str
    wording: str
    """Completes "the last 12 issues ...", with `{}` for the quote."""
    quotes: tuple[str, ...] = ()

    def suggests(self, label: str) -> bool:
        """A tag is meant to sort issues, and the word `rpc` is part of `RPC/REST`."""
        return self.key.startswith("tag ") or self.key in word_keys(label)


@lru_cache(maxsize=2**15)
def key_of(sort: str, text: str) -> str:
    return sys.intern(f"{sort} {text.casefold().removesuffix('s')}")


def word_keys(text: str, sort: str = "word") -> tuple[str, ...]:
    return tuple(key_of(sort, word) for word in _WORD.findall(text))


def title_tags(title: str) -> list[str]:
    lead = _TAGS.match(title)
    return _TAG.findall(lead[0]) if lead else []


def cues_of(title: str, signature_ids: Sequence[str], fingerprint: str | None) -> list[Cue]:
    """Those that may go with any label, whatever its name. Words of the body lowered precision."""
    title = title[:MAX_TITLE]
    return [
        *(Cue(key_of("tag", tag), "with the title tag {}", (tag,)) for tag in title_tags(title)),
        *(Cue(key_of("signature", each), "that match signature {}", (each,)) for each in signature_ids),
        *([Cue(key_of("error", fingerprint), "with the same error")] if fingerprint else []),
        *(Cue(key_of("word", word), "with {} in the title", (word,)) for word in _WORD.findall(title)),
    ]


def body_keys(report: Report, signatures: Sequence[Signature], repo: str | None) -> tuple[str, ...]:
    """The keys that take the whole report to work out, and are therefore stored."""
    # Of every pack, since a config may choose any.
    subject, topics = Subject.of(report), label_data().topics
    keys = [
        *([key_of("certain", report.kind)] if is_certain(report, signatures) else []),
        *(key_of("signature for", name) for signature in signatures for name in signature.labels),
        *(key_of(found.way, name) for name, found in topic_findings(subject, signatures, topics, repo)),
        *(key_of(f"value of {heading}", value) for heading, value in subject.answers[:_MAX_ANSWERS]),
        *(key for path in subject.paths[:1] for key in word_keys(path, "folder")),
    ]
    return tuple(dict.fromkeys(keys))


def is_certain(report: Report, signatures: Sequence[Signature]) -> bool:
    """Of its kind."""
    return report.kind_is_certain or (report.kind == "bug" and bool(signatures))
