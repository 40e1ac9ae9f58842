"""The one way to tell what a comment's author says from what they quote or paste.

Not markdown-it-py: every stored comment passes through here, and its block parser takes eight times as long.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

Role = Literal["words", "code", "quote"]

_FENCE = re.compile(r"[ \t]*+(?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?(`{3,}+(?!.*`)|~{3,}+)")
_QUOTE = re.compile(r" {0,3}(?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?>")
_LIST_ITEM = re.compile(r"[ \t]*+(?:[-*+]|\d{1,9}[.)])[ \t]")
_ENDS_PARAGRAPH = re.compile(r" {0,3}(?:#{1,6}[ \t]|[-*+][ \t]|1[.)][ \t]|---)")
_CODE_SPAN = re.compile(r"(?<!`)`++[^`\n]++`++")
_HTML = re.compile(r"<!--|<(pre|blockquote|code)\b", re.IGNORECASE)


class Block(NamedTuple):
    role: Role
    text: str
    """Without fences or quotation marks. Inline code stays, in its backticks."""


def blocks_of(markdown: str) -> list[Block]:
    """In order, without HTML comments and quoting elements.

    As on GitHub, a line directly under a quote belongs to the quote, and an unclosed block runs to the end.
    """
    runs = groupby(_lines_of(markdown), key=lambda line: line[0])
    blocks = (Block(role, "\n".join(text for _, text in lines).strip("\n")) for role, lines in runs)
    return [block for block in blocks if block.text.strip()]


def own_words(markdown: str) -> str:
    """A comment without its quotes, code blocks and HTML comments."""
    return "\n".join([text for role, text in _lines_of(markdown) if role == "words"]).strip()


def without_code_spans(words: str) -> str:
    return _CODE_SPAN.sub(" ", words)


def fenced(text: str) -> str:
    """As a code block that nothing in the text can end."""
    fence = max(re.findall(r"`{2,}", text), key=len, default="``") + "`"
    return f"{fence}\n{text}\n{fence}"


def _lines_of(markdown: str) -> Iterator[tuple[Role, str]]:
    fence = closing_tag = ""
    quoted = in_list = in_paragraph = False
    for line in markdown.replace("\r\n", "\n").replace("\r", "\n").split("\n"):
        bare = line.strip()
        if fence:
            if bare.startswith(fence) and not bare.strip(fence[0]):
                fence = ""
            else:
                yield "code", line
        elif closing_tag:
            rest, closing_tag = _without_html(line, closing_tag)
            yield "words", rest
        elif not bare:
            quoted = in_paragraph = False
            yield "words", ""
        elif line.startswith(("    ", "\t")) and not (in_paragraph or in_list):
            yield "code", bare
        elif opening := _FENCE.match(line):
            fence, quoted, in_paragraph = opening[1], False, False
        elif _QUOTE.match(line) or (quoted and not _ENDS_PARAGRAPH.match(line)):
            quoted = True
            yield "quote", line.lstrip("> \t")
        else:
            in_list = bool(_LIST_ITEM.match(line)) or (in_list and (in_paragraph or line[0] in " \t"))
            quoted, in_paragraph = False, True
            rest, closing_tag = _without_html(line, "") if "<" in line else (line, "")
            yield "words", rest


def _without_html(line: str, closing_tag: str) -> tuple[str, str]:
    """The line outside comments and quoting elements, and the tag still awaited at its end."""
    kept: list[str] = []
    position = backticks = 0
    while True:
        if closing_tag:
            closing = re.compile(closing_tag, re.IGNORECASE).search(line, position)
            if not closing:
                return "".join(kept), closing_tag
            position, closing_tag = closing.end(), ""
        opening = _HTML.search(line, position)
        if not opening:
            return "".join([*kept, line[position:]]), ""
        backticks += line.count("`", position, opening.start())
        in_inline_code = backticks % 2
        kept.append(line[position : opening.end() if in_inline_code else opening.start()])
        position = opening.end()
        if not in_inline_code:
            closing_tag = f"</{opening[1].lower()}>" if opening[1] else "-->"
