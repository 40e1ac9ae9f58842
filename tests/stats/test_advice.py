from dataclasses import replace

import pytest

from bot.stats.advice import advise
from bot.stats.comments import Said
from bot.stats.outcomes import Missed, Outcome, Period
from bot.tracker.records import Item, Repository
from tests.fake_github.model import now

NOTHING = Said(frozenset(), frozenset(), None)
SILENT = Outcome(Item(2, "", "", now()), False, 0, 0, False, (), NOTHING, (), False, None, None, (), {})
PLAIN = replace(SILENT, commented=True, said=replace(NOTHING, shown=frozenset({1})))
LIKED, DISLIKED = replace(PLAIN, thumbs_up=1), replace(PLAIN, rejected=("#1",))


def missed(score):
    return replace(SILENT, is_repeat=True, missed=Missed(1, False, True, 1, score))


@pytest.mark.parametrize(
    ("talk", "outcomes", "expected"),
    [
        ("normal", [DISLIKED] * 4 + [PLAIN] * 6, "`talk: quiet`: people objected to 4 of 10"),
        ("eager", [DISLIKED] * 4 + [PLAIN] * 6, "`talk: normal`"),
        ("quiet", [DISLIKED] * 10, None),
        ("normal", [DISLIKED] * 4, None),
        ("normal", [DISLIKED] * 4 + [LIKED] * 3 + [PLAIN] * 3, None),
        ("normal", [replace(SILENT, commented=True, thumbs_down=1)] * 10, None),
        ("normal", [missed(0.55)] * 3 + [missed(None), PLAIN], "`talk: eager`: 3 of 4 missed repeats"),
        ("normal", [missed(0.55)] * 2 + [missed(0.45), missed(0.9)], None),
        ("normal", [missed(0.55)] * 3 + [DISLIKED, PLAIN], None),
    ],
)
def test_advice_needs_enough_counts_on_one_side(talk, outcomes, expected):
    advice = advise(Period(Repository("acme/engine"), now(), now(), talk, True, outcomes))
    assert expected in advice if expected else advice is None
