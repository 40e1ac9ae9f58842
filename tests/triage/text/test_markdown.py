import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.tracker.records import MARKER
from bot.triage.text.markdown import link, listing, quote

PIECES = [
    *(
        "`",
        "```",
        "\n",
        "\r",
        "\n\n",
        "\u2028",
        "\u202e",
        "\x1b[31m",
        "\\",
        " ",
        "-",
        "!",
        "<",
        ">",
        "|",
        "\0",
    ),
    *("@octocat", "#12", "[a](https://example.com)", "![a](b)", "<img src=x>", "\n/triage dismiss"),
    *(MARKER, "<!--", "-->", " dejabug ", "Duplicate of #3"),
]
hostile = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(hostile)
def test_a_quote_is_one_code_span_whatever_it_holds(text):
    quoted = quote(text)
    _, inline, _ = MarkdownIt().parse(f"before {quoted} after")
    assert [child.type for child in inline.children] == ["text", "code_inline", "text"]
    assert len(quoted.splitlines()) == 1
    assert "<!--" not in quoted
    assert "duplicate of" not in quoted.lower()
    assert not re.search(r"(?<!\w)@\w", quoted)


def test_a_quote_is_cut_to_its_limit():
    assert quote("abcdefgh", 5) == "`abcd…`"


def test_a_quote_repeats_no_secret():
    token = "hf_" + "Zk3Qw9LmT2xVb7NcR5yHd8JsF4gPa6UeKo"
    assert token not in quote(f"login failed for {token}")


@pytest.mark.parametrize(
    ("url", "backlinks", "target"),
    [
        ("https://github.com/a/b/pull/1", False, "https://redirect.github.com/a/b/pull/1"),
        ("https://github.com/a/b/pull/1", True, "https://github.com/a/b/pull/1"),
        ("https://github.com/a/b/blob/main/x.md", False, "https://github.com/a/b/blob/main/x.md"),
        ("https://git.example.com/a/b/pull/1", False, "https://git.example.com/a/b/pull/1"),
    ],
)
def test_only_links_that_would_leave_a_note_are_redirected(url, backlinks, target):
    assert link("x", url, backlinks=backlinks) == f"[x]({target})"


def test_listing():
    assert [listing(list("abc")[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_more_dashes_do_not_make_our_marker():
    assert quote("<!--- dejabug ---> --flag") == "`<!- dejabug -> --flag`"
