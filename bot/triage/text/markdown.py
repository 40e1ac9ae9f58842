"""Putting untrusted text and links into a comment."""

import re
import unicodedata
from itertools import pairwise

from markdown_it import MarkdownIt

from bot.report.secrets import redact

MAX_QUOTE = 240

_GITHUB_ITEM = re.compile(r"^https://github\.com/(?=[^/]+/[^/]+/(?:issues|pull|discussions)/\d)")
# A code span stops GitHub's own mentions, but other bots search the raw text for their names.
_MENTION = re.compile(r"(?<!\w)@(?=\w)")
_COMMENT_DASHES = re.compile(r"(?<=<!)-++|(?<!-)-++(?=>)")
_DUPLICATE_OF = re.compile(r"(?i)(duplicate) (of)")

_PIECE = re.compile(r"(?P<code>[(\"]?`[^`]+`\S*)|\S+")
_PUNCTUATED = re.compile(r"([(\"]?)(.+?)([)\".,:;!?]*)")
_PLAIN = re.compile(r"[^\W_]+(?:['’.,/，。、-][^\W_]+)*[。，！%]?|--?|[—–]")
# GitHub makes links of these, although they hold no special character.
_LINKED = re.compile(r"www\.|gh-\d|cve-\d|ghsa-|(?<![a-z0-9])[0-9a-f]{7,40}(?![a-z0-9])|^duplicate$", re.I)

MAX_BLOCK_QUOTE = 5000

_JOINER = "\u2060"
"""Invisible, but what it splits is no mention or command to GitHub or to another bot."""
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_CODE_SPAN = r"(?<![`\\])(?P<ticks>`++)(?:[^`]|(?!(?P=ticks)(?!`))`++)*+(?P=ticks)(?!`)"
_ACTIVE = re.compile(
    rf"(?P<kept>{_CODE_SPAN}|<https?://[^\s<>]+>|https?://[^\s<>()`]+|</?(?:kbd|br ?/?)>)"
    r"|(?P<hidden><!--.*?-->)"
    r"|(?P<tag>\\?<(?=[A-Za-z/!?]))"
    rf"|(?P<mention>(?<![A-Za-z0-9])(?:@|&commat;|&#0*64;|&#x0*40;)(?!{_JOINER}))"
    r"|(?P<command>^[ \t>]*(?=/[a-z]))|(?P<duplicate>\bduplicate(?=\s+of\b))",
    re.I | re.M | re.S,
)
_OUR_MARKER = re.compile(r"<!(?=--\s*dejabug)", re.I)


def quote(text: str, limit: int = MAX_QUOTE) -> str:
    """`text` as a code span on one line, where it cannot mention, link, embed or pass for our marker."""
    line = " ".join(text.split())
    line = redact("".join(char for char in line if not unicodedata.category(char).startswith("C")))
    line = _COMMENT_DASHES.sub("-", line.replace("`", "'")).strip()
    line = _DUPLICATE_OF.sub(r"\1-\2", _MENTION.sub("@\u2060", line))
    if len(line) > limit:
        end = line.rfind(" ", limit * 2 // 3, limit)
        line = line[: end if end > 0 else limit - 1].rstrip(" ,:;") + "…"
    return f"`{line or '…'}`"


def link(text: str, url: str, *, backlinks: bool = False) -> str:
    """A link with our own `text`. Without `backlinks`, GitHub leaves no note on the issue it leads to."""
    if not url.startswith(("https://", "http://")):
        return text
    if not backlinks:
        url = _GITHUB_ITEM.sub("https://redirect.github.com/", url)
    return f"[{text}]({url.replace('(', '%28').replace(')', '%29').replace(' ', '%20')})"


def listing(parts: list[str]) -> str:
    """`a`, `a and b`, or `a, b and c`."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def quoted_words(text: str, limit: int) -> str:
    """Someone's sentences as prose. Inline code, and a word that could mention, link or format, is code."""
    return f"“{' '.join(_word(found[0], limit) for found in _PIECE.finditer(text))}”"


def _word(piece: str, limit: int) -> str:
    parts = _PUNCTUATED.fullmatch(piece.replace("\n", " "))
    before, word, after = parts.groups() if parts else ("", piece, "")
    if _PLAIN.fullmatch(word) and not _LINKED.search(word):
        return piece
    return f"{before}{quote(word.replace('`', ''), limit)}{after}"


def block_quote(markdown: str) -> str:
    """A maintainer's Markdown, which must not act or reach past its own end.

    The end of a block quote also ends any fence or list that was left open in it.
    """
    text = redact(markdown.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")).strip().expandtabs(4)
    if len(text) > MAX_BLOCK_QUOTE:
        text = text[:MAX_BLOCK_QUOTE].rsplit(maxsplit=1)[0] + " …"
    # Taking out an HTML comment can turn the code beside it into words.
    text = _defused(_defused(text))
    text = _OUR_MARKER.sub(f"<!{_JOINER}", text)
    return "\n".join(f"> {line}".rstrip() for line in text.strip().split("\n"))


def _defused(text: str) -> str:
    """Block by block, since a code span cannot cross from one to the next."""
    lines = text.split("\n")
    blocks = [token for token in _PARSER.parse(text) if token.map]
    code = {token.map[0] for token in blocks if token.map and token.type in ("fence", "code_block")}
    edges = sorted({0, len(lines), *(edge for token in blocks for edge in token.map or ())})
    parts = ((start, "\n".join(lines[start:end])) for start, end in pairwise(edges))
    return "\n".join(part if start in code else _ACTIVE.sub(_defuse, part) for start, part in parts)


def _defuse(found: re.Match[str]) -> str:
    if found["kept"]:
        return found[0]
    if found["hidden"]:
        return ""
    return "&lt;" if found["tag"] else found[0] + _JOINER
