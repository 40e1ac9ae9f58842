"""A comment's Markdown as a tree that the page's script builds without ever parsing HTML."""

from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bot.triage.text.comment import FOOTER, MARKER

Node = str | list[Any]
"""Text, or a tag followed by its children. A link has its address before its children."""

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable("image")
_KEPT = {"p", "strong", "em", "s", "ul", "ol", "li", "blockquote"}


def comment_tree(comment: str) -> list[Node]:
    """Without the footer, which is the same on every comment."""
    return _children(SyntaxTreeNode(_MARKDOWN.parse(comment.removesuffix(f"{FOOTER}\n{MARKER}"))))


def footer_tree() -> list[Node]:
    return comment_tree(FOOTER.removeprefix("<sub>").removesuffix("</sub>"))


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
