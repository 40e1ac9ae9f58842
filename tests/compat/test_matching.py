import pytest

from bot.compat.matching import literals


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
