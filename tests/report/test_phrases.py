import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.packs.patterns import PhraseList

PATTERNS = [r"ab?c|d\.e", r"^a[|b]{2}c|(?:d|e)+ f$", r"a\(b*\)|(?i:CD)e", r"ab{0,2}c\b|\d e", r"a+b|c*?d|失"]


@pytest.mark.parametrize("pattern", PATTERNS)
@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(data=st.data())
def test_a_phrase_list_finds_what_its_pattern_finds(pattern, data):
    text = data.draw(st.from_regex(re.compile(pattern, re.ASCII)) | st.text("abcdef .(|", max_size=6))
    assert bool(PhraseList(pattern).search(text)) == bool(re.search(pattern, text, re.ASCII | re.MULTILINE))
