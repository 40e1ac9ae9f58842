import re

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.tracker.records import MARKER
from bot.triage.text.markdown import quoted_words

PIECES = [
    *(
        "@ann",
        "#12",
        "GH-12",
        "www.a.io",
        "https://a.io",
        "[a](b)",
        "![",
        "<img>",
        MARKER,
        "&#64;",
        "*a*",
        "_a_",
    ),
    *("`", "``", "\\", " ", "\n", "(", ")", '"', "!", ":", "$", "~~", "word", "a1b2c3d4", "Duplicate of"),
]


def test_prose_stays_prose_and_code_stays_code():
    text = "It's fixed in v0.4.2 (see #12), so drop `--pool 2`, or set max_size."
    assert (
        quoted_words(text, 300)
        == "“It's fixed in v0.4.2 (see `#12`), so drop `--pool 2`, or set `max_size`.”"
    )


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_nothing_outside_code_can_mention_link_or_format(text):
    quoted = quoted_words(text, 300)
    prose = re.sub(r"<code>.*?</code>", "", MarkdownIt().renderInline(quoted))
    assert not re.search(r"[<@#$~\n]|//|www\.|GH-1|\ba1b2c3d4\b|\bDuplicate of", prose)
    assert MARKER not in quoted
