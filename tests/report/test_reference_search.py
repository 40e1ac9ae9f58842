from hypothesis import example, given
from hypothesis import strategies as st

from bot.report.text.references import REFERENCE, _is_frame, references_in

PIECES = [
    *("#", "GH-", "pr", "Issue", "pull request", " ", "\n", "1", "12", "1234567890", "a/b", "/", "-", "é"),
    *("https://github.com/a/b", "/issues/", "/PULL/"),
]
LONGEST_LINK = f"https://{'h' * 100}/{'a' * 100}/{'b' * 100}/issues/12"


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example(f"{'x' * 400}({LONGEST_LINK})")
@example("see pull request #12, pull request 13, issue14 and gh-1")
def test_looking_near_numbers_finds_what_a_search_of_the_whole_text_does(text):
    spans = [(each.start, each.end) for each in references_in(text)]
    whole = (found for found in REFERENCE.finditer(text) if not _is_frame(text, *found.span()))
    assert spans == [found.span() for found in whole]
