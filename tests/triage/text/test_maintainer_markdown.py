import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.tracker.records import MARKER
from bot.tracker.slash_commands import parse_commands
from bot.triage.text.markdown import block_quote

PIECES = [
    *("@ann", "&#64;ann", "_@ann_", "/triage dismiss", "/close", MARKER, "<!--", "-->", "<details>", "<pre>"),
    *("```", "`", "``", "\\", "\n", "\n\n", "    ", " ", "> ", "- ", "|", "\n-|-\n", "word", "~~~"),
]


@pytest.mark.parametrize(
    "markdown",
    [
        "Use **0.6** and [read this](https://example.com/@team/post), or <https://example.com>.",
        "Run `npm i @acme/kiln` with `Vec<T>`, or write to help@example.com.",
        "1. Stop it.\n2. Run:\n\n```sh\n/usr/bin/kiln <input @args\n```",
    ],
)
def test_keeps_markdown_and_code_as_written(markdown):
    assert re.sub(r"(?m)^> ?", "", block_quote(markdown)) == markdown


def test_does_not_mark_a_duplicate():
    assert "Duplicate of" not in block_quote("Duplicate of #3")


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_mentions_nobody_commands_nothing_and_ends_where_it_ends(markdown):
    comment = f"{block_quote(markdown)}\n\nThe rest."
    html = MarkdownIt().enable("table").render(comment)
    assert html.endswith("</blockquote>\n<p>The rest.</p>\n")
    assert not re.search(
        r"(?<![a-z])@ann|<!--|<details|<pre>(?!<code)", re.sub(r"(?s)(?<=<code).*?</code>", "", html)
    )
    assert MARKER not in comment
    assert not parse_commands(comment)
