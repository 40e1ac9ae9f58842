"""Masking credentials. A mask names the sort of secret, so masked text still tells that one was pasted."""

import re
from functools import cache, partial

from bot.documents import Section
from bot.report.field import Rule, Words, load

_MASK = re.compile(r"\[redacted-([a-z-]{1,40})\]")
_MIN_DISTINCT_CHARACTERS = 7
_NAME_IN_WORDS = re.compile(
    r"[A-Za-z][a-z]*+(?:[-_/]?[A-Z][a-z]{2,}+|[-_/][a-z]++)*+\d{0,2}|[A-Z]++(?:_[A-Z]++)++"
)


class _Secret(Rule):
    name: str

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")


class _Secrets(Section):
    secrets: tuple[_Secret, ...]
    placeholders: Words


@cache
def _known() -> _Secrets:
    return load("secrets", _Secrets)


def redact(text: str) -> str:
    """The text with each real credential replaced by a mask. Masking twice changes nothing more."""
    lower = text.lower()
    for secret in _known().secrets:
        if secret.may_match(lower):
            text = secret.regex.sub(partial(_mask, secret.slug), text)
    return text


def masked_sorts(redacted: str) -> tuple[str, ...]:
    """The sorts of secret that `redact` masked in this text."""
    slugs = set(_MASK.findall(redacted))
    return tuple(dict.fromkeys(secret.name for secret in _known().secrets if slugs and secret.slug in slugs))


def _mask(slug: str, found: re.Match[str]) -> str:
    group = "secret" if "secret" in found.re.groupindex else 0
    if _is_placeholder(found[group]):
        return found[0]
    start, end = found.span(group)
    return f"{found.string[found.start() : start]}[redacted-{slug}]{found.string[end : found.end()]}"


def _is_placeholder(value: str) -> bool:
    # A long random value holds a short word by chance, so only its start counts.
    head = value[:48].lower()
    return (
        len(set(value)) < _MIN_DISTINCT_CHARACTERS
        or any(word in head for word in _known().placeholders)
        or bool(_NAME_IN_WORDS.fullmatch(value[:100]))
    )
