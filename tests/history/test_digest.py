from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.history.digest import decode, encode, make_digest
from bot.tracker.records import Item


@pytest.mark.parametrize("body", ["", "Same as #3", 'ValueError: cannot parse [[1],{"title": 2}],{'])
def test_a_digest_read_without_its_terms_has_the_same_facts(body):
    whole = make_digest(Item(7, "Crash at start", body, datetime(2024, 1, 1, tzinfo=UTC)), "a/b")

    assert decode(encode(whole), with_terms=False) == replace(whole, passages={}, traits={})


def test_a_digest_without_traits_still_tells_its_error():
    body = "ValueError: the pager pins frame 7 after it was released"
    whole = make_digest(Item(7, "Crash at start", body, datetime(2024, 1, 1, tzinfo=UTC)), "a/b")

    assert decode(encode(replace(whole, traits={}))).traits == {"message": whole.traits["message"]}
