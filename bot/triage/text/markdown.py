"""Putting untrusted text and links into a comment."""

import re
import unicodedata

from bot.report.secrets import redact

MAX_QUOTE = 240

_GITHUB_ITEM = re.compile(r"^https://github\.com/(?=[^/]+/[^/]+/(?:issues|pull|discussions)/\d)")
# A code span stops GitHub's own mentions, but other bots search the raw text for their names.
_MENTION = re.compile(r"(?<!\w)@(?=\w)")
_COMMENT_DASHES = re.compile(r"(?<=<!)-++|(?<!-)-++(?=>)")
_DUPLICATE_OF = re.compile(r"(?i)(duplicate) (of)")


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
