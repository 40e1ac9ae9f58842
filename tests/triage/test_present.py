from dataclasses import replace

import pytest

from bot.history.evidence import Reason
from bot.triage.config import parse_config
from bot.triage.present import choose_shown
from bot.triage.verdict import Link, Links


def link(number, score, **fields):
    return replace(Link(None, number, "Title", "", score, False, (Reason("same error"),), "open"), **fields)


def chosen(similar, fixes=(), config=""):
    links = choose_shown(Links(tuple(similar), tuple(fixes)), parse_config(config))
    every = (*links.similar, *links.fixes)
    return [each.number for each in every if each.shown], [each.number for each in every if each.folded]


LADDER = [link(n, score) for n, score in enumerate((0.9, 0.7, 0.6, 0.48, 0.45, 0.42, 0.2), 1)]


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("talk: quiet", ([1], [])),
        ("", ([1, 2], [3, 4, 5])),
        ("talk: eager", ([1, 2, 3], [4, 5, 6])),
        ("post: {folded: false}", ([1, 2], [])),
        ("post: {similar: false}", ([], [])),
    ],
)
def test_talk_sets_the_tiers(config, expected):
    assert chosen(LADDER, config=config) == expected


def test_a_link_without_evidence_is_left_out():
    assert chosen([link(1, 0.99, why=())]) == ([], [])


def test_the_folded_block_repeats_nothing():
    issues = [link(1, 0.9, fixed_by=(11,)), link(2, 0.6, fixed_by=(12,))]
    assert chosen(issues, [link(11, 0.6, fixes=1), link(12, 0.5, fixes=2)]) == ([1], [2])


def test_a_review_outranks_the_score():
    graded = [link(1, 0.9, grade=0), link(2, 0.6, grade=1), link(3, 0.2, grade=1), link(4, 0.1, grade=2)]
    assert chosen(graded, config="talk: quiet") == ([2, 4], [])
    assert chosen(graded) == ([2, 3, 4], [])
