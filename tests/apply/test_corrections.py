import pytest

from tests.apply.driver import reactions
from tests.service.reports import QUESTION, days_ago, fix, said


def text(issue):
    return "".join(comment.body for comment in issue.bot_comments)


@pytest.mark.parametrize(("author", "is_obeyed"), [("ana", True), ("maintainer", True), ("ben", False)])
def test_a_rejected_link_and_its_fix_stay_out(app, author, is_obeyed):
    pull = app.repo.open_pull("Rework the tidying", "Fixes #1", at=days_ago(9)).merge(days_ago(9))
    app.repo.issues[1].close(at=days_ago(9))
    issue = app.report()
    assert bool(reactions(app.say(issue, "/triage not #1", author))) == is_obeyed
    assert ("/issues/1" in text(issue)) != is_obeyed
    app.edit(issue)
    assert ("/issues/1" in text(issue), f"/pull/{pull.number}" in text(issue)) == (not is_obeyed,) * 2


def test_a_rejected_link_brings_no_follow_up(bot):
    issue = bot.report()
    bot.say(issue, "/triage not #1")
    bot.tell(fix(bot.repo))
    assert "merged" not in text(issue)


def test_rejecting_a_link_withdraws_the_follow_up_that_came_of_it(app):
    issue = app.report()
    app.tell(fix(app.repo))
    app.say(issue, "/triage not #1")
    assert "merged" not in text(issue)


def test_joining_is_acknowledged_by_a_reaction_and_the_configured_label(bot):
    bot.repo.add_label("Duplicate")
    bot.configure("labels: {duplicate: duplicate}")
    issue = bot.report(*QUESTION)
    assert not reactions(bot.say(issue, "/triage same #2"))
    assert reactions(bot.say(issue, "/triage same #2", "maintainer")) == ["+1"]
    assert (issue.labels, issue.bot_comments, issue.closed_at) == (["Duplicate"], [], None)
    bot.edit(issue)
    assert issue.labels == ["Duplicate"]
    issue.unlabel("Duplicate")
    bot.say(issue, "/triage same #1", "maintainer")
    assert issue.labels == []


def test_undoing_a_join_takes_the_label_off(app):
    app.configure("labels: {duplicate: twin, create: true}")
    issue = app.report()
    app.say(issue, "/triage same #1", "maintainer")
    assert issue.labels == ["bug", "twin"]
    app.say(issue, "/triage not #1", "maintainer")
    assert issue.labels == ["bug"]


@pytest.mark.parametrize("target", ["#99", "#3", "other/repo#1"])
def test_only_another_issue_of_the_repository_can_be_joined(app, target):
    app.configure("labels: {duplicate: pager}")
    issue = app.report(*QUESTION)
    assert reactions(app.say(issue, f"/triage same {target}", "maintainer")) == ["confused"]
    app.edit(issue)
    assert issue.labels == []


def test_joining_an_issue_to_a_known_one_brings_the_answer(app):
    app.say(app.repo.issues[1], "/triage known Use 0.6.", "maintainer")
    issue = app.report(*QUESTION)
    app.say(issue, "/triage same #1", "maintainer")
    assert "Use 0.6." in said(issue)
