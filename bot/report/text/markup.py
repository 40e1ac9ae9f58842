"""Getting from Markdown and HTML, however broken, to lines of text."""

import html
import re

from bot.report.text.messages import error_rules

_FENCE = re.compile(r"````*+")
_LANGUAGE = re.compile(r" ?[\w+#.-]{0,20}+ *+")
_BREAK = re.compile(r"<(?:/summary|/?pre|/tr|br ?/?)>")
_TAG = re.compile(r"</?(?:details|summary|pre|code|p|b|div|strong|span|img|a|t[rdh]|table|u)\b[^<>]{0,400}+>")
_NEXT_CELL = re.compile(r"</td> *+<td\b[^<>]{0,400}+>")
_OPENING_SPAN = re.compile(r"^(?:``|<code>)([^`]{1,700}?)(?:``|</code>)(?=[,.;]? \w)")
_FOLD = re.compile(r"</?(?:details|summary|pre)>|^</?(?:code|p)>|</(?:code|p)>$")
_IN_ERROR = re.compile(r"(?:rror|xception|arning)\b[^:]{0,12}+: ")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|nbsp|#39);")
_PARAGRAPH = re.compile(r"<p>(?:[^<`\n]++|\n(?!\n)|<(?!/?p(?:re)?>)){1,400}+</p>")
# Elixir opens an exception with "** (".
_WRAPPED = re.compile(r"`(?!-> )|\*\*(?! \(|\*? Terminating|\* [-+]\[)")
_ITALIC = re.compile(r"([*_])(\w[^*]{1,400})(?<=\S)\1")
_IMAGE = re.compile(r"!\[[^\]]{0,100}+\]\([^)]{0,400}+\)")

# Time goes by the line, so text with more lines than real logs of its size keeps the most useful.
_FREE_LINES, _CHARACTERS_A_LINE = 600, 64
_LAST_LINES = 50
_PRIORITY = 1000


def lines_of(text: str) -> list[str]:
    """The lines outside HTML comments, with each fence on a line of its own."""
    if "</p>" in text:
        text = _PARAGRAPH.sub(_unfolded, text)
    lines = _FENCE.sub(_fence_apart, _BREAK.sub("\n", _without_comments(text))).split("\n")
    limit = _FREE_LINES + len(text) // _CHARACTERS_A_LINE
    if len(lines) <= limit:
        return lines
    lines = [line for line in lines if len(line) > 2]
    may_fail = error_rules().rules_for
    worth = [
        len(line) + _PRIORITY * (line.startswith(("```", "###")) or bool(may_fail(line.lower())))
        for line in lines
    ]
    worth[-_LAST_LINES:] = [len(text) + _PRIORITY] * min(_LAST_LINES, len(lines))
    return [lines[k] for k in sorted(sorted(range(len(lines)), key=worth.__getitem__, reverse=True)[:limit])]


def _unfolded(paragraph: re.Match[str]) -> str:
    """In running HTML a line end is a space. A log that was put between tags of its own keeps its lines."""
    return paragraph[0] if paragraph[0].startswith("<p>\n") else paragraph[0].replace("\n", " ")


def _without_comments(text: str) -> str:
    first, *rest = text.split("<!--")
    return first + "".join(part.partition("-->")[2] if "-->" in part else f"<!--{part}" for part in rest)


def _fence_apart(fence: re.Match[str]) -> str:
    text, start = fence.string, fence.start()
    language = _LANGUAGE.match(text, fence.end())
    before = "" if start == 0 or text[start - 1] == "\n" else "\n"
    after = "" if language and text.startswith("\n", language.end()) else "\n"
    return before + fence[0] + after


def without_markup(line: str, *, fenced: bool) -> str:
    if not fenced and line.startswith(("``", "<code>")):
        line = _OPENING_SPAN.sub(r"`\1`", line)
    if "<" in line:
        line = (_FOLD if fenced else _TAG).sub(_unless_quoted, _NEXT_CELL.sub(" | ", line)).strip()
    if "&" in line and not fenced:
        line = _ENTITY.sub(lambda entity: html.unescape(entity[0]), line).strip()
    if "![" in line:
        line = _IMAGE.sub("", line).strip()
    if not fenced and line.endswith(("*", "_")) and (italic := _ITALIC.fullmatch(line)) and " " in line:
        return italic[2]
    return _unwrapped(line) if not fenced and _WRAPPED.match(line) else line


def _unless_quoted(tag: re.Match[str]) -> str:
    """A tag in inline code is part of a message, as is one that an error opens and never closes."""
    before = tag.string[max(tag.start() - 200, 0) : tag.start()]
    is_open = tag[0][1:-1].isalpha() and "</" not in tag.string[tag.end() : tag.end() + 200]
    return tag[0] if before.count("`") % 2 or (is_open and _IN_ERROR.search(before)) else ""


def _unwrapped(line: str) -> str:
    """A line that is wholly bold or inline code, or that opens a span it never closes, without the marks."""
    mark = "`" if line.startswith("`") else "**"
    inner = line.lstrip(mark).removesuffix(mark).removesuffix(mark)
    first, _, rest = inner.partition(mark)
    closes_early = not line.endswith(mark) or (not first.endswith(" ") and rest.startswith((" ", ", ", ". ")))
    several_spans = (mark in inner and closes_early) or inner.count(mark) % 2
    return line if several_spans else inner.strip()
