"""Getting from Markdown and HTML, however broken, to lines of text."""

import re

from bot.report.messages import error_rules

_FENCE = re.compile(r"````*+")
_LANGUAGE = re.compile(r" ?[\w+#.-]{0,20}+ *+")
_BREAK = re.compile(r"<(?:/summary|/?pre|br ?/?)>")
_TAG = re.compile(r"</?(?:details|summary|pre|code|p|b|div|strong|span|img|a|t[rdh]|table|u)\b[^<>]{0,400}+>")
_IMAGE = re.compile(r"!\[[^\]]{0,100}+\]\([^)]{0,400}+\)")

# Time goes by the line, so text with more lines than real logs of its size keeps the most telling.
_FREE_LINES, _CHARACTERS_A_LINE = 600, 64
_LAST_LINES = 50
_TELLING = 1000


def lines_of(text: str) -> list[str]:
    """The lines outside HTML comments, with each fence on a line of its own."""
    lines = _FENCE.sub(_fence_apart, _BREAK.sub("\n", _without_comments(text))).split("\n")
    limit = _FREE_LINES + len(text) // _CHARACTERS_A_LINE
    if len(lines) <= limit:
        return lines
    lines = [line for line in lines if len(line) > 2]
    may_fail = error_rules().gate.search
    worth = [
        len(line) + _TELLING * (line.startswith(("```", "###")) or bool(may_fail(line.lower())))
        for line in lines
    ]
    worth[-_LAST_LINES:] = [len(text) + _TELLING] * min(_LAST_LINES, len(lines))
    return [lines[k] for k in sorted(sorted(range(len(lines)), key=worth.__getitem__, reverse=True)[:limit])]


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
    if "<" in line:
        line = _TAG.sub("", line).strip()
    if "![" in line:
        line = _IMAGE.sub("", line).strip()
    return _unwrapped(line) if not fenced and line.startswith(("`", "**")) else line


def _unwrapped(line: str) -> str:
    """A line that is wholly bold or inline code, or that opens a span it never closes, without the marks."""
    mark = "`" if line.startswith("`") else "**"
    inner = line.lstrip(mark).removesuffix(mark).removesuffix(mark)
    several_spans = (mark in inner and not line.endswith(mark)) or inner.count(mark) % 2
    return line if several_spans else inner.strip()
