import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.matching.patterns import checked, compiled, literals


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("(unclosed", "not a valid regular expression"),
        ("", "matches empty text"),
        ("boom|", "matches empty text"),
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
    ("pattern", "expected"),
    [
        (r"Out of \w+ memory!", {" memory!"}),
        ("(cuda|rocm) x", {"cuda", "rocm"}),
        ("(optional words)? key", {" key"}),
        (r"word|\d+", set()),
        ("(?!never there)abc", {"abc"}),
    ],
)
def test_literals(pattern, expected):
    assert literals(pattern) == expected


PATTERNS = st.recursive(
    st.sampled_from(["ab", "Ba", "abb", "b", ".", "[ab]"]),
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("({}|{})".format, inner, inner),
        st.builds("({}){}".format, inner, st.sampled_from(["?", "+", "*", "{2}", "{0,2}"])),
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PATTERNS, st.text("abAB", max_size=10))
def test_the_prefilter_never_hides_a_match(pattern, text):
    required = literals(pattern)
    if required and compiled(pattern).search(text):
        assert any(literal in text.lower() for literal in required)
