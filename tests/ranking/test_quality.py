"""Floors that the shipped weights clear on a made-up tracker, and that spoiled weights do not."""

from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from bot.history.history import History
from bot.ranking import rank
from bot.ranking.scoring import Judge, Scorer, shipped_scorer
from bot.tracker.records import Repository
from bot.triage.context import Context
from bot.triage.decide import decide
from tests.history.trackers import REPO, issue, pull
from tests.ranking.tracker import PROBLEMS, by_someone, made_up_tracker, report

FLOORS = {"first is right": 0.9, "repeats shown": 0.6, "fixes shown": 0.5, "shown are right": 0.85}


@pytest.fixture(scope="module")
def tracker(embedder):
    made = made_up_tracker()
    return made, Context(Repository(REPO), History.of(made.items, REPO, embedder=embedder))


def shown(links):
    return [link.number for link in links if link.shown]


def triage(new, items):
    return decide(new, Context(Repository(REPO), History.of(items, REPO)), new.created_at)


def figures(made, context):
    judged = [context.history[n] for n in (*made.repeats, *made.repeats.values(), *made.look_alikes)]
    verdicts = {each.number: decide(each, context, each.created_at) for each in judged}
    right = [
        link in (made.repeats.get(n), made.fixes.get(n))
        for n, verdict in verdicts.items()
        for link in shown(verdict.similar + verdict.fixes)
    ]
    return {
        "first is right": fmean(verdicts[n].similar[0].number == first for n, first in made.repeats.items()),
        "repeats shown": fmean(first in shown(verdicts[n].similar) for n, first in made.repeats.items()),
        "fixes shown": fmean(fix in shown(verdicts[n].fixes) for n, fix in made.fixes.items()),
        "shown are right": fmean(right or [0]),
    }


def missed(found):
    return {name: figure for name, figure in found.items() if figure < FLOORS[name]}


def test_the_shipped_weights_clear_the_floors(tracker):
    assert missed(figures(*tracker)) == {}


@pytest.mark.parametrize(
    "spoil", [np.zeros_like, np.random.default_rng(0).permutation], ids=["zeroed", "shuffled"]
)
def test_spoiled_weights_do_not(tracker, monkeypatch, spoil):
    def spoiled(network):
        return replace(network, first=spoil(network.first))

    shipped = shipped_scorer()
    judges = (
        Judge(spoiled(each.text), spoiled(each.fixes)) for each in (shipped.by_words, shipped.by_meaning)
    )
    scorer = Scorer(spoiled(shipped.ranker), *judges)
    monkeypatch.setattr(rank, "shipped_scorer", lambda: scorer)
    assert len(missed(figures(*tracker))) >= 2


@pytest.mark.parametrize("with_error", [True, False])
def test_five_issues_are_enough_to_find_a_reworded_repeat(with_error):
    found = []
    for place, problem in enumerate(PROBLEMS):
        if ("error" in problem) == with_error:
            earlier = [report(n, PROBLEMS[place - 3 * n], "first") for n in range(5)]
            earlier = [replace(each, number=n) for n, each in enumerate(earlier, 1)]
            found.append(shown(triage(report(400, problem, "again"), earlier).similar))
    assert {number for each in found for number in each} == {1}
    assert fmean(map(bool, found)) >= 0.8


def test_a_score_has_no_cliff_as_the_history_grows(tracker):
    made, _ = tracker
    problem, scores = PROBLEMS[11], []
    others = [each for each in made.items if "health" not in each.title.lower()]
    others += [replace(each, number=each.number + 300) for each in others[:30]]
    history = History.of([report(900, problem, "first")], REPO)
    new = report(901, problem, "again")
    for start in range(0, len(others), 4):
        history.put_all((each, None) for each in others[start : start + 4])
        verdict = decide(new, Context(Repository(REPO), history), new.created_at)
        scores.append(next(link.score for link in verdict.similar if link.number == 900))
    assert len(history) > 310
    assert abs(np.diff(scores)).max() < 0.1


@pytest.mark.parametrize("busy", [False, True])
def test_every_report_of_a_flood_is_told_of_the_fix(tracker, busy):
    problem = PROBLEMS[1]
    others = [each for each in tracker[0].items[10:] if busy and "evict" not in f"{each.title} {each.body}"]
    fix = by_someone(pull(2, problem["fix"], "Fixes #1", merged=2))
    history = History.of([report(1, problem, "first", closed=2), fix, *others], REPO)
    titles = ["Crash under load", "Server died", "[Bug] Worker exits", "Error at night"]
    told = []
    for number in range(500, 540):
        new = report(number, problem | {"again": [titles[number % 4], "It stops after a while."]}, "again")
        verdict = decide(new, Context(Repository(REPO), history), new.created_at)
        told.append((shown(verdict.similar)[:1], shown(verdict.fixes)))
        history.put(new)
    assert told == [([1], [2])] * 40


def test_a_bare_error_line_is_linked_to_the_report_with_its_traceback(tracker):
    _, context = tracker
    found = []
    for problem in PROBLEMS[:10]:
        new = by_someone(issue(600, "Help", problem["error"]))
        links = decide(new, context, new.created_at).similar
        assert problem["first"][0] in [link.title for link in links[:3]]
        found.append(problem["first"][0] in [link.title for link in links if link.shown])
    assert fmean(found) >= 0.8


def test_a_word_for_word_copy_is_shown_its_original_a_year_later(tracker):
    made, context = tracker
    for original in made.repeats.values():
        new = by_someone(issue(700, context.history[original].title, context.history[original].body))
        assert original in shown(decide(new, context, new.created_at).similar)
