import pytest

from bot.preview.comments import comment_tree
from bot.tracker.records import MARKER
from bot.triage.text.comment import FOOTER


def test_a_comment_keeps_its_structure_and_loses_its_footer():
    comment = f"**Similar issues**\n- [#3](https://x.test/3) `a <b>`\n  - one\n    two\n\n{FOOTER}\n{MARKER}"
    nested = ["ul", ["li", "one", ["br"], "two"]]
    assert comment_tree(comment) == [
        ["p", ["strong", "Similar issues"]],
        ["ul", ["li", ["a", "https://x.test/3", "#3"], " ", ["code", "a <b>"], nested]],
    ]


def test_a_folded_block_stays_folded_unless_it_is_quoted():
    block = "<details><summary>Possibly related</summary>\n\n- one\n\n</details>"
    assert comment_tree(f"Before\n\n{block}\n\nAfter") == [
        ["p", "Before"],
        ["details", ["summary", "Possibly related"], ["ul", ["li", "one"]]],
        ["p", "After"],
    ]
    assert [node[0] for node in comment_tree("> " + block.replace("\n", "\n> "))] == ["blockquote"]


@pytest.mark.parametrize(
    ("markdown", "text"),
    [("<img src=x>", "<img src=x>"), ("[x](javascript:go())", "[x](javascript:go())"), ("[#3](#3)", "#3")],
)
def test_markup_and_links_that_lead_off_the_web_stay_text(markdown, text):
    assert comment_tree(markdown) == [["p", text]]
