"""Quoting someone's sentences so that they read as prose and stay text."""

import re

from bot.triage.text.markdown import quote

_PIECE = re.compile(r"(?P<code>[(\"]?`[^`]+`\S*)|\S+")
_PUNCTUATED = re.compile(r"([(\"]?)(.+?)([)\".,:;!?]*)")
_PLAIN = re.compile(r"[^\W_]+(?:['’.,/，。、-][^\W_]+)*[。，！%]?|--?|[—–]")
# GitHub makes links of these, although they hold no special character.
_LINKED = re.compile(r"www\.|gh-\d|cve-\d|ghsa-|(?<![a-z0-9])[0-9a-f]{7,40}(?![a-z0-9])|^duplicate$", re.I)


def quoted_words(text: str, limit: int) -> str:
    """Inline code stays code, and so becomes any word that could mention, link or format."""
    return f"“{' '.join(_word(found[0], limit) for found in _PIECE.finditer(text))}”"


def _word(piece: str, limit: int) -> str:
    parts = _PUNCTUATED.fullmatch(piece.replace("\n", " "))
    before, word, after = parts.groups() if parts else ("", piece, "")
    if _PLAIN.fullmatch(word) and not _LINKED.search(word):
        return piece
    return f"{before}{quote(word.replace('`', ''), limit)}{after}"
