import json
from dataclasses import replace

import pytest
from sqlalchemy.exc import OperationalError

from bot.history.history import History
from bot.report.read import read_report
from bot.review.stage import write_question
from bot.tracker.records import Comment, Item, Repository
from bot.tracker.unreadable import or_by_title
from bot.triage.context import Context
from bot.triage.decide import decide
from bot.triage.known_issues import known_issue, open_matches
from tests.history.trackers import day
from tests.triage.scenes import TRACEBACK

REPO = "acme/engine"
POISON = "zq-poison"
TITLE = "[Bug] Scheduler crashes when it releases a slot twice"
BROKEN = f"{POISON}\n{TRACEBACK}"


@pytest.fixture(autouse=True)
def _reader_with_a_bug(monkeypatch):
    def fail_on_poison(title, body, *others, **options):
        if POISON in title + body:
            raise IndexError(body)
        return read_report(title, body, *others, **options)

    for module in ("report.read", "history.digest", "triage.reading", "review.stage"):
        monkeypatch.setattr(f"bot.{module}.read_report", fail_on_poison)


def context_of(*items):
    return Context(Repository(REPO), History.of(items, REPO))


def command(text):
    return (Comment(7, "mia", day(3), text, "MEMBER"),)


def test_an_issue_is_decided_by_its_title_and_logged_without_its_text(caplog):
    issue, context = Item(9, TITLE, BROKEN, day(2), "bob"), context_of(Item(1, TITLE, TRACEBACK, day(1)))
    verdict = decide(issue, context, day(2))
    assert ([link.number for link in verdict.similar], verdict.report.root_cause) == ([1], None)
    assert "#9 could not be read (IndexError at " in caplog.text
    assert POISON not in caplog.text
    assert decide(replace(issue, comments=command("/triage not #1")), context, day(4)).similar == ()


@pytest.mark.parametrize("stage", ["reading", "ranking"])
def test_nothing_is_asked_for_that_the_unread_body_may_hold(stage, monkeypatch):
    issue, context = Item(9, TITLE, "It crashes with an error.", day(2), "bob"), context_of()
    assert decide(issue, context, day(2)).asks
    if stage == "reading":
        issue = replace(issue, body=BROKEN)
    else:
        monkeypatch.setattr(
            "bot.triage.links.rank", lambda search, _: 1 / 0 if search.issue.body else ([], [])
        )
    verdict = decide(issue, context, day(2))
    assert (verdict.report.title, verdict.asks) == (TITLE, ())
    assert decide(issue, context, day(2), verdict).asks == ()


def test_an_unreadable_title_costs_only_its_issue_too():
    issue = Item(9, POISON, TRACEBACK, day(2))
    assert decide(issue, context_of(issue), day(2)).comment is None


@pytest.mark.parametrize("stage", ["reading", "indexing"])
def test_an_earlier_item_that_fails_is_found_by_its_title_and_the_rest_are_indexed(
    stage, monkeypatch, caplog
):
    body = BROKEN
    if stage == "indexing":
        body = TRACEBACK
        monkeypatch.setattr(
            "bot.tracker.relations.has_commands", lambda item: item.body and item.number == 1 and 1 / 0
        )
    context = context_of(Item(1, TITLE, body, day(1)), Item(2, "Slot is released twice", TRACEBACK, day(1)))
    verdict = decide(Item(9, TITLE, TRACEBACK, day(2)), context, day(2))
    assert {link.number for link in verdict.similar} == {1, 2}
    assert (context.history.cause_of(1), "#1 could not be read" in caplog.text) == (None, True)


def test_a_failing_database_is_not_blamed_on_the_item():
    def fetch(item):
        if item.body:
            raise OperationalError("SELECT", {}, OSError())

    with pytest.raises(OperationalError):
        or_by_title(fetch, Item(9, TITLE, TRACEBACK, day(2)))


def test_an_unreadable_candidate_is_found_and_reviewed_by_its_title():
    context = context_of(Item(1, TITLE, BROKEN, day(1)))
    verdict = decide(Item(9, TITLE, TRACEBACK, day(2)), context, day(2))
    (candidate,) = write_question(verdict, context, day(2)).candidates
    assert (candidate.summary["title"], candidate.summary["error"]) == (TITLE, "")


def test_a_known_issue_reaches_the_other_reports():
    known = Item(1, "Crash", TRACEBACK, day(1), comments=command("/triage known Upgrade."))
    context = context_of(known, Item(2, "Crash", BROKEN, day(2)), Item(3, "Crash", TRACEBACK, day(2)))
    assert open_matches(known_issue(known, context, day(4)), context, day(4)) == [3, 2]


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("backtest --out - --html page.html", '"number": 3'),
        ("backlog --json --html page.html", '"open_issues": 3'),
        ("signatures suggest --history", "# 2 issues"),
    ],
)
def test_commands_go_on_to_the_end(dejabug, tmp_path, monkeypatch, arguments, printed):
    monkeypatch.chdir(tmp_path)
    items = [
        {"number": number, "title": TITLE, "body": body, "created_at": f"2025-01-0{number}T00:00:00Z"}
        for number, body in enumerate([TRACEBACK, BROKEN, TRACEBACK], 1)
    ]
    (tmp_path / "tracker.jsonl").write_text("\n".join(map(json.dumps, items)))
    run = dejabug(*arguments.split(), "tracker.jsonl", "--repo", REPO)
    assert not run.returncode
    assert printed in run.stdout
