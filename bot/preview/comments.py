"""A comment's Markdown as a tree that the page's script builds without ever parsing HTML."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bot.tracker.records import MARKER
from bot.triage.text.comment import FOOTER

Node = str | list[Any]
"""Text, or a tag followed by its children. A link has its address before its children."""

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable("image")
_KEPT = {"p", "strong", "em", "s", "ul", "ol", "li", "blockquote"}
# As the comment writes it, at the start of a line, where no quoted text can stand.
_FOLDED = re.compile(r"^<details><summary>(.*?)</summary>$(.*?)^</details>$", re.MULTILINE | re.DOTALL)


def comment_tree(comment: str) -> list[Node]:
    """Without the footer, which is the same on every comment."""
    before, *rest = _FOLDED.split(comment.removesuffix(f"{FOOTER}\n{MARKER}"))
    nodes = _parsed(before)
    for summary, inside, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        nodes += [["details", ["summary", summary], *_parsed(inside)], *_parsed(after)]
    return nodes


def footer_tree() -> list[Node]:
    return comment_tree(FOOTER.removeprefix("<sub>").removesuffix("</sub>"))


def _parsed(markdown: str) -> list[Node]:
    return _children(SyntaxTreeNode(_MARKDOWN.parse(markdown)))


def _children(parent: SyntaxTreeNode) -> list[Node]:
    return [node for child in parent.children for node in _nodes(child) if node]


def _nodes(node: SyntaxTreeNode) -> list[Node]:
    match node.type:
        case "text":
            return [node.content]
        case "code_inline":
            return [["code", node.content]]
        case "fence" | "code_block":
            return [["pre", node.content]]
        case "softbreak" | "hardbreak":  # in a comment, GitHub takes every line end for a break
            return [["br"]]
        case "link" if str(node.attrs["href"]).startswith(("https://", "http://")):
            return [["a", node.attrs["href"], *_children(node)]]
        case _ if node.tag in _KEPT and not node.hidden:
            return [[node.tag, *_children(node)]]
    return _children(node)
