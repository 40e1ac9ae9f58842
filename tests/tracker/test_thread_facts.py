from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.tracker.records import Comment, Item
from bot.tracker.slash_commands import Target
from bot.tracker.thread_facts import ThreadFacts, thread_facts

OPENED = datetime(2025, 1, 1, tzinfo=UTC)
LATER = OPENED + timedelta(days=99)
WHO = {
    "reporter": {},
    "stranger": {},
    "maintainer": {"can_triage": True},
    "reader": {"association": "MEMBER", "can_triage": False},
    "bot": {"can_triage": True, "is_bot": True},
}


def thread(*said):
    comments = tuple(
        Comment(day, who, OPENED + timedelta(days=day), body, **WHO[who])
        for day, (who, body) in enumerate(said, 1)
    )
    return Item(7, "Crash", "Any idea?\n```\npool  is closed\n```", OPENED, "reporter", comments=comments)


def test_the_latest_answer_is_in_force_from_its_date_until_it_is_withdrawn():
    issue = thread(*(("maintainer", f"/triage known {words}") for words in ("First.", "Second.", "off")))
    known = [thread_facts(issue, OPENED + timedelta(days=day)).known for day in range(4)]
    assert [each and each.command.answer for each in known] == [None, "First.", "Second.", None]
    assert known[2].comment is issue.comments[1]


def test_hiding_an_answer_withdraws_it():
    issue = thread(("maintainer", "/triage known Use 0.6."))
    assert (
        thread_facts(replace(issue, comments=(replace(issue.comments[0], hidden=True),)), LATER).known is None
    )


@pytest.mark.parametrize("who", ["reporter", "stranger", "reader", "bot"])
def test_only_a_maintainer_answers_or_joins(who):
    assert thread_facts(thread((who, "/triage same #3\n/triage known Use 0.6.")), LATER) == ThreadFacts()


@pytest.mark.parametrize(("who", "counts"), [("reporter", True), ("maintainer", True), ("stranger", False)])
def test_who_may_reject_a_link(who, counts):
    facts = thread_facts(thread((who, "/triage not #3 other/lib#4")), LATER)
    assert facts.rejects("Acme/App", 3, "acme/app") is facts.rejects("Other/lib", 4, "acme/app") is counts
    assert not facts.rejects("other/lib", 3, "acme/app")


def test_only_a_maintainer_undoes_a_join():
    joined = [("reporter", "/triage not #3"), ("maintainer", "/triage same #3 #7")]
    assert thread_facts(thread(*joined, ("reporter", "/triage not #3")), LATER) == ThreadFacts(same={3})
    undone = thread_facts(thread(*joined, ("maintainer", "/triage not #3")), LATER)
    assert undone == ThreadFacts(rejected={Target(None, 3)})
