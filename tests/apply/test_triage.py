import subprocess
import sys

import pytest

from bot.triage.links import find_candidates
from tests.service.reports import CRASH, LOG, QUESTION, TITLE, days_ago, fix, said

TOKEN = "hf_" + "aB3dE9fG1hJ7kL5mN2pQ8rS4tU6vW0xYzC"


def test_it_needs_no_queue_and_no_http_client():
    code = "import sys, bot.apply.commands, bot.apply.follow_ups; print({'dbos', 'aiohttp'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_repeat_gets_a_label_and_one_comment_however_often_it_is_told(bot):
    pull = fix(bot.repo, days_ago(20))
    issue = bot.report()
    bot.tell(issue, opened=True)
    assert "/issues/1" in said(issue)
    assert f"/pull/{pull.number}" in said(issue)
    assert (issue.labels, len(bot.writes())) == (["bug"], 2)


def test_earlier_and_closed_issues_and_pull_requests_are_left_alone(app):
    app.edit(app.repo.open_issue(TITLE, CRASH, at=days_ago(2)))
    app.tell(app.repo.open_issue(TITLE, CRASH).close(), opened=True)
    app.tell(app.repo.open_pull(TITLE, CRASH), opened=True)
    assert not app.writes()


def test_an_edit_rewrites_the_comment_in_place_and_withdraws_what_lost_its_grounds(bot):
    issue = bot.report()
    (comment,) = issue.bot_comments
    bot.edit(issue, body=f"{CRASH}\n\n```\nexport HF_TOKEN={TOKEN}\n```")
    assert issue.bot_comments == [comment]
    assert "credential" in comment.body
    assert TOKEN not in comment.body
    bot.edit(issue, *QUESTION)
    assert (issue.bot_comments, issue.labels) == ([], [])
    bot.edit(issue, TITLE, CRASH)
    assert "/issues/1" in said(issue)
    assert issue.labels == ["bug"]


@pytest.mark.parametrize("author", ["ana", "maintainer"])
def test_a_log_from_the_reporter_or_a_maintainer_triages_again_and_chatter_does_not(bot, author):
    issue = bot.report(*QUESTION)
    assert bot.deliver(issue.comment("Any news?", author)) is None
    assert bot.deliver(issue.comment(LOG, "passer-by")) is None
    assert not issue.bot_comments
    bot.say(issue, f"Here is the log:\n{LOG}", author)
    assert "/issues/1" in said(issue)


def test_a_token_in_a_plain_reply_is_warned_of(app):
    issue = app.report(*QUESTION)
    app.say(issue, f"My token is {TOKEN} if that helps.")
    assert "credential" in said(issue)
    assert TOKEN not in said(issue)


@pytest.mark.parametrize(("author", "is_asked"), [("ana", True), ("maintainer", False)])
def test_a_maintainer_whom_github_shows_as_a_stranger_is_not_asked_for_details(app, author, is_asked):
    issue = app.report(
        "[Bug] The exporter crashes", "It crashes with an error when I start it.", author=author
    )
    assert any("It would help to add" in each.body for each in issue.bot_comments) == is_asked


def test_links_are_found_once_and_a_fix_names_the_release_that_github_proves(app, monkeypatch):
    fix(app.repo, days_ago(20))
    app.repo.release("v1.4.1", days_ago(15), holds=[])
    app.repo.release("v1.5.0", days_ago(10))
    searches = []
    monkeypatch.setattr(
        "bot.triage.decide.find_candidates", lambda *given: searches.append(1) or find_candidates(*given)
    )
    comment = said(app.report())
    assert ("v1.5.0" in comment, "v1.4.1" in comment, searches) == (True, False, [1])


def test_a_workflow_does_not_link_to_an_issue_that_was_deleted_since_the_import(workflow):
    workflow.sync()
    workflow.repo.issues[1].delete()
    assert not any("/issues/1" in each.body for each in workflow.report().bot_comments)


def test_a_skipped_author_is_triaged_only_on_command(app):
    app.configure("skip:\n  authors: Ana")
    issue = app.report()
    assert not app.writes()
    app.say(issue, "/triage")
    assert "/issues/1" in said(issue)


def test_issues_opened_or_edited_under_a_broken_config_are_caught_up_with(app):
    edited = app.report(*QUESTION)
    app.configure("talkk: quiet")
    app.edit(edited, TITLE, CRASH)
    opened = app.report()
    ledger = app.watched(app.repo).ledger
    assert sorted(ledger.unmet(days_ago(3))) == [edited.number, opened.number]
    app.repo.files.clear()
    for issue in (edited, opened):
        app.tell(issue)
        assert "/issues/1" in said(issue)
    assert not ledger.unmet(days_ago(3))


def test_chatter_brings_the_triage_of_an_issue_whose_opening_the_app_missed(app):
    issue = app.repo.open_issue(TITLE, CRASH)
    app.say(issue, "Any news?")
    assert "/issues/1" in said(issue)


def crowd(issue):
    for number in range(250):
        issue.comment("+1", f"user{number}")


@pytest.mark.parametrize("body", ["Me too.", f"Me too.\n\n{CRASH}"])
def test_chatter_in_a_long_thread_is_stored_without_fetching_the_thread(bot, body):
    issue = bot.report()
    crowd(issue)
    before = len(bot.fake.calls)
    comment = bot.say(issue, body, "ben")
    bot.rewrite(comment, f"{body}\n\nAny news?")
    calls = [each for each in bot.fake.calls[before:] if not each.path.endswith("/issues/comments")]
    assert len(calls) == 5  # The issue and the comment each time, and its author's permission once.
    assert bot.store.threads.get(bot.repo.id, issue.number).comments[-1].body == comment.body


@pytest.mark.parametrize("author", ["ana", "piet"])
def test_a_log_in_a_long_thread_is_still_read_and_can_be_edited_away(bot, author):
    issue, bot.repo.roles["piet"] = bot.report(*QUESTION), "triage"
    crowd(issue)
    comment = bot.say(issue, CRASH, author)
    assert "/issues/1" in said(issue)
    bot.rewrite(comment, "Wrong issue, sorry.")
    assert not issue.bot_comments


def test_an_issue_that_was_locked_just_before_the_post_is_triaged_once_it_is_unlocked(bot):
    issue = bot.repo.open_issue(TITLE, CRASH)
    bot.fake.faults.run("POST", "/comments$", lambda _: setattr(issue, "locked", True))
    assert bot.tell(issue, opened=True) is None
    issue.locked = False
    bot.tell(issue)
    assert "/issues/1" in said(issue)
