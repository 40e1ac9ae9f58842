import pytest

from bot.report.text.markdown import Block, blocks_of, own_words


@pytest.mark.parametrize(
    "other",
    [
        "> theirs",
        "> quoted\ntheirs",
        "- > theirs",
        "```\ntheirs\n```",
        "~~~sh\ntheirs\n~~~",
        "````\n```\ntheirs\n```\n````",
        "1. ```\n   theirs\n   ```",
        "    theirs",
        "<!-- one\n\ntheirs -->",
        "<BLOCKQUOTE>\ntheirs\n</BLOCKQUOTE>",
        "<pre>theirs</pre>",
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_leaves_out(other, end):
    assert own_words(f"before\n\n{other}\n\nafter".replace("\n", end)).split() == ["before", "after"]


@pytest.mark.parametrize("opening", ["```", "<!--"])
def test_an_unclosed_block_runs_to_the_end(opening):
    assert own_words(f"mine\n{opening}\n\ntheirs") == "mine"


@pytest.mark.parametrize(
    "text", ["try `--eager`", "```--eager``` helps", "type `<!--` here", "- one\n\n    two"]
)
def test_keeps(text):
    assert own_words(text) == text


def test_blocks_keep_their_order_and_lose_their_marks():
    assert blocks_of("> it hangs\n\nTry this:\n```sh\nkiln --eager\n```\n<!-- x -->Done.") == [
        Block("quote", "it hangs"),
        Block("words", "Try this:"),
        Block("code", "kiln --eager"),
        Block("words", "Done."),
    ]
