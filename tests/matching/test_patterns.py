import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.matching.patterns import checked, compiled
from bot.matching.search import FilteredSearch, Prefilter


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("(unclosed", "not a valid regular expression"),
        ("", "matches empty text"),
        ("boom|", "matches empty text"),
        (r"^\b(a|b*)$", "matches empty text"),
        ("(a{1000}(?#note)[)]){1000}", "repeats too often"),
        ("(a{1000}){1000}", "repeats too often"),
        ("(" * 30 + "a" + "+)" * 30, "repeats too often"),
        ("a{99999999999}", "repeats too often"),
        ("(?x) a{1 000 000}", "verbose"),
        ("(?x: a{1 000 000})", "verbose"),
        ("[[:digit:]]", "POSIX"),
        ("a" * 1001, "at most 1000"),
    ],
)
def test_an_unusable_pattern_is_refused_with_the_reason(pattern, cause):
    with pytest.raises(ValueError, match=cause):
        checked(pattern)


@pytest.mark.parametrize(
    "pattern",
    [r"(?<!not|never) fails", r"^(?!warning)", r"[({]{2}\(?x", r"(?P<a>x)(?P=a)", "(?i)[一-鿿]+", "a{}"],
)
def test_a_pattern_in_pythons_syntax_is_accepted(pattern):
    assert checked(pattern) == pattern


PATTERNS = st.recursive(
    st.sampled_from(["ab", "Ba", "abb", "b", ".", "[ab]", "a(?!b)", "(?<=a)b", "^a", "b$"]),
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("({}|{})".format, inner, inner),
        st.builds("({}){}".format, inner, st.sampled_from(["?", "+", "*", "{2}", "{0,2}"])),
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PATTERNS, st.text("abAB显\n", max_size=12))
def test_the_prefilter_never_hides_a_match(pattern, text):
    found = [hit.text for hit in FilteredSearch(Prefilter([pattern])).hits(pattern, text)]
    assume(not compiled(pattern).search(""))
    assert found == [line for line in text.split("\n") if compiled(pattern).search(line)]


def test_a_match_is_found_far_into_a_long_line_of_chinese():
    text = "显存" * 2000 + " disk full"
    (hit,) = FilteredSearch(Prefilter(["disk full"])).hits("disk full", text)
    assert hit.text[hit.start : hit.end] == "disk full"


def test_a_packs_pattern_that_could_backtrack_without_end_is_refused():
    with pytest.raises(ValueError, match="syntax of RE2"):
        Prefilter([r"(\w+) \1"])
