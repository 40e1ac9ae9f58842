"""The costly work on one item, done once and stored: its terms, and its mentions of others."""

import json
import struct
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import numpy as np

from bot.history.fields import THREAD_FIELDS, comment_terms, opening_terms
from bot.history.index import Passage
from bot.history.label_cues import body_keys, key_of
from bot.history.term_arrays import Bag, bag_of
from bot.history.traits import traits_of
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.report.model import Kind, Report
from bot.report.read import READER_VERSION, read_errors, read_report
from bot.report.text.markdown import fenced, own_words
from bot.tracker.moments import moment_of, opening_of
from bot.tracker.records import Comment, Item
from bot.tracker.references import Claim, Mention, mentions_in
from bot.tracker.slash_commands import parse_commands
from bot.tracker.unreadable import or_by_title

# Raise it with any change to fields.py, traits.py, words.py, references.py, `body_keys` or the layout.
_FORMAT = 4
# Later comments of a very long thread still count for their mentions.
_MAX_INDEXED_COMMENTS = 100
_HEAD = struct.Struct("<I")


@dataclass(frozen=True, slots=True)
class Digest:
    kind: Kind
    signatures: tuple[str, ...]
    fingerprint: str | None
    cause: str | None
    mentions: tuple[Mention, ...]
    passages: dict[str, list[Passage]]
    """By field, each with the moment it was written."""
    traits: dict[str, int] = field(default_factory=dict)
    cues: tuple[str, ...] = ()
    """The keys of the cues for labels that the title alone does not give."""


def digest_version() -> str:
    """A stored digest is good for as long as this stays the same."""
    parts = (_FORMAT, READER_VERSION, shipped_catalogue().version)
    return "-".join(map(str, parts))


def digest_of(item: Item, repo: str | None) -> bytes:
    return encode(make_digest(item, repo))


def report_of(item: Item, repo: str | None) -> Report:
    """The item as it was opened. A file attached to a later reply counts with the comments."""
    attached = [text for since, text in _attached(item) if since <= item.created_at]
    return read_report(item.title, item.body, repo, attached)


def make_digest(item: Item, repo: str | None) -> Digest:
    return or_by_title(lambda each: digest_from(report_of(each, repo), each, repo), item)


def digest_from(report: Report, item: Item, repo: str | None) -> Digest:
    matches = () if item.is_pull else match_report(report, shipped_catalogue(), repo).matches
    signatures = tuple(match.signature.id for match in matches)
    opened, cause = opening_of(item), report.root_cause
    terms = opening_terms(report, signatures)
    passages = {name: [(opened, bag_of(words))] for name, words in terms.items() if words}
    return Digest(
        kind=report.kind,
        signatures=signatures,
        fingerprint=cause.fingerprint if cause else None,
        cause=cause.text if cause else None,
        mentions=mentions_of(item, repo),
        passages=passages | _thread_passages(item, repo),
        traits=traits_of(item, report),
        cues=() if item.is_pull else body_keys(report, [match.signature for match in matches], repo),
    )


def _attached(item: Item) -> list[tuple[datetime, str]]:
    return [(each.since, fenced(each.excerpt)) for each in item.attachments if each.excerpt]


def mentions_of(item: Item, repo: str | None) -> tuple[Mention, ...]:
    opened = opening_of(item)
    written = [(opened, f"{item.title}\n\n{item.body}", False)]
    # A slash command names items too, but `Relations` reads those with their author's permission.
    comments = (each for each in item.comments if not (each.is_bot or each.hidden or _is_correction(each)))
    written += [(moment_of(each.created_at), each.body, True) for each in comments]
    return tuple(
        dict.fromkeys(
            Mention(item.number, number, claim, max(moment, opened), in_comment)
            for moment, text, in_comment in written
            for number, claim in mentions_in(text, repo)
            if number != item.number
        )
    )


def _is_correction(comment: Comment) -> bool:
    commands = parse_commands(comment.body) if "/triage" in comment.body.lower() else ()
    return any(command.targets for command in commands)


def _thread_passages(item: Item, repo: str | None) -> dict[str, list[Passage]]:
    """Each comment adds the terms that are new to its thread."""
    passages: dict[str, list[Passage]] = {}
    seen: dict[str, set[str]] = {name: set() for name in THREAD_FIELDS}
    written = [(each.created_at, each.body) for each in item.comments if not (each.is_bot or each.hidden)]
    written += [(since, text) for since, text in _attached(item) if since > item.created_at]
    for time, text in sorted(written, key=lambda each: each[0])[:_MAX_INDEXED_COMMENTS]:
        moment = max(moment_of(time), opening_of(item))
        terms = comment_terms(own_words(text), read_errors(text, repo))
        for name, words in terms.items():
            if new := set(words) - seen[name]:
                seen[name] |= new
                passages.setdefault(name, []).append((moment, bag_of(sorted(new))))
    return passages


def encode(digest: Digest) -> bytes:
    """The length of a JSON head, the head, then every term and every count as raw numbers."""
    fields = list(digest.passages)
    bags = [bag for name in fields for _, bag in digest.passages[name]]
    layout = {name: [(moment, len(bag.terms)) for moment, bag in digest.passages[name]] for name in fields}
    facts = [digest.kind, digest.signatures, digest.fingerprint, digest.cause, digest.mentions, layout]
    head = json.dumps([digest.cues, *facts, digest.traits], separators=(",", ":")).encode()
    return b"".join(
        [
            _HEAD.pack(len(head)),
            head,
            *(bag.terms.astype("<u4").tobytes() for bag in bags),
            *(bag.counts.tobytes() for bag in bags),
        ]
    )


def decode(data: bytes, with_terms: bool = True) -> Digest:
    """Raises ValueError if the bytes are no digest. Without its terms, it has no traits either."""
    try:
        start = _HEAD.size + _HEAD.unpack_from(data)[0]
        head = data[_HEAD.size : start].decode()
        # The layout and the traits come last, hold no text of the item, and are most of the parsing.
        facts: Any = json.loads(head if with_terms else head[: head.rindex("],{")] + "],{}]")
        # An earlier format has no cues or traits. It serves until the item is digested again.
        cues = tuple(facts.pop(0)) if isinstance(facts[0], list) else (key_of("certain", facts[0]),)
        padded: list[Any] = [*facts, {}]
        kind, signatures, fingerprint, cause, mentions, layout, traits = padded[:7]
        named = tuple(Mention(a, b, Claim(claim), *rest) for a, b, claim, *rest in mentions)
        if not with_terms:
            return Digest(kind, tuple(signatures), fingerprint, cause, named, {}, cues=cues)
        total = sum(size for passages in layout.values() for _, size in passages)
    except (struct.error, TypeError, AttributeError, LookupError) as error:
        raise ValueError(f"not a digest: {error}") from error
    terms = np.frombuffer(data, "<u4", total, start)
    counts = np.frombuffer(data, np.uint8, total, start + 4 * total)
    passages: dict[str, list[Passage]] = {name: [] for name in layout}
    at = 0
    for name, sizes in layout.items():
        for moment, size in sizes:
            passages[name].append((moment, Bag(terms[at : at + size], counts[at : at + size])))
            at += size
    if fingerprint and not traits:
        # The root cause's message is the second of the marks, hashed as its trait is.
        traits = {"message": int(passages["marks"][0][1].terms[1])}
    return Digest(kind, tuple(signatures), fingerprint, cause, named, passages, traits, cues)
