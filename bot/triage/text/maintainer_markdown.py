"""Repeating a maintainer's Markdown in our comment, where it must not act or reach past its own end."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt

from bot.report.secrets import redact

MAX_LENGTH = 5000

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


def block_quote(markdown: str) -> str:
    """The end of a block quote also ends any fence or list that was left open in it."""
    text = redact(markdown.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")).strip().expandtabs(4)
    if len(text) > MAX_LENGTH:
        text = text[:MAX_LENGTH].rsplit(maxsplit=1)[0] + " …"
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
