"""What a comment's author says, apart from what they quote or paste."""

import re

_FENCE = re.compile(r"[ \t]*+(?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?(`{3,}+(?!.*`)|~{3,}+)")
_QUOTE = re.compile(r" {0,3}(?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?>")
_LIST_ITEM = re.compile(r"[ \t]*+(?:[-*+]|\d{1,9}[.)])[ \t]")
_ENDS_PARAGRAPH = re.compile(r" {0,3}(?:#{1,6}[ \t]|[-*+][ \t]|1[.)][ \t]|---)")
_HTML = re.compile(r"<!--|<(pre|blockquote|code)\b", re.IGNORECASE)


def own_words(markdown: str) -> str:
    """A comment without its quotes, code blocks and HTML comments. Inline code stays, in its backticks.

    As on GitHub, a line directly under a quote belongs to the quote, and an unclosed block runs to the end.
    """
    kept: list[str] = []
    fence = closing_tag = ""
    quoted = in_list = in_paragraph = False
    for line in markdown.replace("\r\n", "\n").replace("\r", "\n").split("\n"):
        bare = line.strip()
        if fence:
            if bare.startswith(fence) and not bare.strip(fence[0]):
                fence = ""
        elif closing_tag:
            rest, closing_tag = _without_html(line, closing_tag)
            kept.append(rest)
        elif not bare:
            quoted = in_paragraph = False
            kept.append("")
        elif line.startswith(("    ", "\t")) and not (in_paragraph or in_list):
            continue
        elif opening := _FENCE.match(line):
            fence, quoted, in_paragraph = opening[1], False, False
        elif _QUOTE.match(line) or (quoted and not _ENDS_PARAGRAPH.match(line)):
            quoted = True
        else:
            in_list = bool(_LIST_ITEM.match(line)) or (in_list and (in_paragraph or line[0] in " \t"))
            quoted, in_paragraph = False, True
            rest, closing_tag = _without_html(line, "")
            kept.append(rest)
    return "\n".join(kept).strip()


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
