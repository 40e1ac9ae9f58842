from pathlib import Path
from typing import get_args

import pytest

from bot.history.history import Pointed
from bot.preview.figures import Share, TalkRecord, at_talk_level
from bot.tracker.archive import read_archive
from bot.triage.replay import issues_since, replay
from bot.triage.verdict import Talk
from tests.preview.trackers import context_of, item, link, verdict

TRACKER = Path(__file__).parents[2] / "examples" / "tracker.jsonl"


def add(record, issue, decided, context, pointed):
    record.count(at_talk_level(issue, decided, context, record.talk), context, pointed)


def test_only_a_shown_link_into_the_same_repository_finds_the_answer():
    record, context = TalkRecord("normal"), context_of([])
    wanted = Pointed(frozenset({1}), frozenset())
    for similar in (link(1), link(1, shown=False), link(1, repo="acme/other"), link(2)):
        add(record, item(9), verdict(9, similar=(similar,)), context, wanted)
    add(
        record,
        item(9),
        verdict(9, fixes=(link(3),), comment="x"),
        context,
        Pointed(frozenset(), frozenset({3})),
    )
    add(record, item(9), verdict(9), context, Pointed(frozenset(), frozenset()))
    assert record == TalkRecord("normal", Share(1, 6), Share(4, 6), Share(1, 4), Share(1, 1), Share(2, 5))


def test_a_bolder_setting_shows_what_a_shy_one_hides():
    shy = context_of([], talk="quiet")
    quiet, eager = TalkRecord("quiet"), TalkRecord("eager")
    for percent in range(100):
        hidden = verdict(9, similar=(link(1, percent / 100, shown=False),))
        for record in (quiet, eager):
            add(record, item(9), hidden, shy, Pointed(frozenset({1}), frozenset()))
    assert quiet.comments.hits == 0
    assert 0 < eager.comments.hits == eager.found_issue.hits < 100


@pytest.mark.parametrize("post", [{}, {"similar": False}, {"fixes": False}, {"comment": False}])
@pytest.mark.parametrize("talk", get_args(Talk))
def test_one_replay_gives_what_a_replay_with_that_setting_would(talk, post):
    items, records, comments = read_archive(TRACKER).items, [], []
    for replayed_with in get_args(Talk):
        context = context_of(items, "example/sglang", talk=replayed_with, post=post)
        records.append(TalkRecord(talk))
        comments.append([])
        for issue in issues_since(items, None):
            decided = replay(issue, context)
            comments[-1].append(at_talk_level(issue, decided, context, talk).comment)
            add(records[-1], issue, decided, context, context.history.pointed_to(issue.number))
    assert records[0] == records[1] == records[2]
    assert comments[0] == comments[1] == comments[2]
