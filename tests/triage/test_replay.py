import random
from dataclasses import replace

import pytest

from bot.history.history import History
from bot.tracker.records import Comment
from bot.triage.context import Context, repository_of
from bot.triage.replay import issues_since, replay
from tests.history.trackers import REPO, as_it_stood, busy_tracker, crash, day, issue

ITEMS = busy_tracker(150)
LAST = issues_since(ITEMS, None)[-1]


def verdicts(items, history=None, since=None):
    context = Context(repository_of(items, REPO), History.of(items, REPO) if history is None else history)
    return {each.number: replay(each, context).to_json() for each in issues_since(items, since)}


def last_verdict(items):
    return verdicts(items, since=LAST.created_at)[LAST.number]


@pytest.fixture(scope="module")
def whole():
    found = verdicts(ITEMS)
    assert sum(any(link["score"] > 0.5 for link in each["similar"]) for each in found.values()) > 5
    assert sum(any(link["score"] > 0.1 for link in each["fixes"]) for each in found.values()) > 5
    assert any(len(each["labels"]) > 1 for each in found.values())
    return found


@pytest.mark.parametrize("last", [5, 40, 90, 130])
def test_cutting_off_the_future_changes_no_earlier_verdict(whole, last):
    assert verdicts(as_it_stood(ITEMS, day(last))) == {n: each for n, each in whole.items() if n <= last}


def test_a_history_that_grew_and_changed_piecemeal_ranks_as_one_loaded_at_once(whole):
    history, chance = History(REPO), random.Random(0)
    context = Context(repository_of(ITEMS, REPO), history)
    stale = [replace(item, title="An earlier title", body=crash("old", "old", "old")) for item in ITEMS]
    deleted = issue(999, ITEMS[0].title, ITEMS[0].body, [(1, "Duplicate of #1")])
    for place, item in enumerate([replace(deleted, created_at=day(0)), *stale, *chance.sample(ITEMS, 150)]):
        history.put(item)
        if place % 20 == 0:
            replay(issue(200, "The router leaks a page"), context)
    history.remove(deleted.number)
    assert verdicts(ITEMS, history) == whole


def test_an_issues_own_comments_and_labels_are_hidden(whole):
    telling = Comment(
        1, LAST.author, LAST.created_at, f"Duplicate of #1\n{crash('loader', 'slot', 'starves')}"
    )
    changed = [replace(each, comments=(telling,), labels=()) if each is LAST else each for each in ITEMS]
    assert last_verdict(changed) == whole[LAST.number]


@pytest.mark.parametrize("mention", ["#{}", f"https://github.com/{REPO}/issues/{{}}", "Fixes #{}"])
def test_an_earlier_item_that_was_edited_to_name_the_issue_gains_nothing(mention):
    def naming(number):
        return [
            replace(each, body=f"{mention.format(number)}\n\n{each.body}")
            if 120 < each.number < LAST.number
            else each
            for each in ITEMS
        ]

    assert last_verdict(naming(LAST.number)) == last_verdict(naming(999))
