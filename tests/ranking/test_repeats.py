"""Repeats do not hide the original, and nothing that is filed later lowers an earlier link."""

from dataclasses import replace

import pytest

from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.tracker.records import Repository
from bot.triage.context import Context
from bot.triage.decide import decide
from tests.history.trackers import REPO, day, issue
from tests.ranking.tracker import FIX, ORIGINAL, REWORDINGS, by_someone, made_up_tracker


def triage(new, items, embedder, as_of=None):
    history = History.of(items, REPO, embedder=embedder)
    return decide(new, Context(Repository(REPO), history), as_of or new.created_at)


def scores(links):
    return {link.number: link.score for link in links}


@pytest.mark.parametrize("new", REWORDINGS, ids=lambda each: each.number)
@pytest.mark.parametrize("is_late", [False, True])
def test_each_rewording_is_told_of_the_original_and_the_fix(new, is_late, model_folder):
    items = [ORIGINAL, FIX, *REWORDINGS]
    verdict = triage(new, items, load_embedder(model_folder), day(30) if is_late else None)
    assert 5 in [link.number for link in verdict.similar if link.shown]
    assert [link.number for link in verdict.fixes if link.shown] == [6]


def test_later_issues_change_no_score_of_an_earlier_one(embedder):
    made = made_up_tracker()
    later = [replace(each, number=each.number + 400, created_at=day(400)) for each in made.items]
    later = [each for each in later if not each.is_pull]
    for number in sorted(made.repeats)[::12]:
        new, earlier = made.items[number - 1], made.items[:number]
        before, after = (triage(new, items, embedder, day(500)) for items in (earlier, earlier + later))
        assert scores(after.similar) == pytest.approx(scores(before.similar), abs=1e-5)
        assert max(scores(after.fixes).values(), default=0) >= max(scores(before.fixes).values(), default=0)


def test_a_like_title_over_another_story_is_not_shown(embedder):
    earlier = issue(
        5, "Plover 7-q4a unusable on Dockside", "Its prices are missing, so billing turns it down."
    )
    new = issue(20, "Plover 7-q4m unusable on Dockside", "Streams stall after one chunk and never close.")
    (link,) = triage(by_someone(new), [earlier], embedder).similar
    assert not link.shown
