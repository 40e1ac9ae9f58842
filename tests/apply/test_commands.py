import pytest

from tests.apply.driver import reactions
from tests.service.reports import CRASH, QUESTION, TITLE, days_ago, said


def test_a_command_triages_a_closed_issue_from_before_the_installation(app):
    issue = app.repo.open_issue(TITLE, CRASH, at=days_ago(3)).close()
    assert reactions(app.say(issue, "/triage")) == ["+1"]
    assert "/issues/1" in said(issue)


def test_explain_and_help_add_to_the_one_comment_and_triage_takes_them_away(bot):
    issue = bot.report()
    plain = said(issue)
    bot.say(issue, "/triage explain")
    for _ in range(2):
        bot.say(issue, "/triage help")
    assert (said(issue).count("**Why**"), said(issue).count("- `/triage dismiss`")) == (1, 1)
    bot.edit(issue)
    assert (said(issue).count("**Why**"), said(issue).count("- `/triage dismiss`")) == (1, 0)
    bot.edit(issue, body=CRASH)
    bot.say(issue, "/triage")
    assert said(issue) == plain


def test_asking_for_help_does_not_start_triage_of_an_earlier_issue(bot):
    issue = bot.repo.open_issue(TITLE, CRASH, at=days_ago(3))
    bot.say(issue, "/triage help")
    bot.edit(issue)
    assert "`/triage explain`" in said(issue)
    assert "/issues/1" not in said(issue)


def test_a_command_that_finds_nothing_says_so(app):
    issue = app.report(*QUESTION)
    app.say(issue, "/triage")
    assert "found nothing" in said(issue)


@pytest.mark.parametrize(
    ("role", "obeyed"), [(None, False), ("read", False), ("triage", True), ("admin", True)]
)
def test_others_need_the_triage_role_whatever_their_association(app, role, obeyed):
    issue = app.report()
    if role:
        app.repo.roles["dana"] = role
    comment = app.say(issue, "/triage dismiss", "dana", association="NONE" if obeyed else "MEMBER")
    assert (not issue.bot_comments, bool(reactions(comment))) == (obeyed, obeyed)


def test_a_former_maintainer_cannot_edit_an_old_comment_into_a_command(app):
    issue = app.report()
    comment = app.say(issue, "/triage", "maintainer")
    del app.repo.roles["maintainer"]
    app.rewrite(comment, "/triage dismiss")
    assert said(issue)


def test_a_late_or_repeated_command_does_not_undo_a_later_one(bot):
    issue = bot.report()
    run = bot.say(issue, "/triage")
    explain = issue.comment("/triage explain", issue.author)
    bot.say(issue, "/triage dismiss")
    assert [bot.deliver(comment) for comment in (explain, run)] == ["done", "repeated"]
    assert not issue.bot_comments


def test_a_near_miss_gets_help_and_runs_once_when_it_is_mended(bot):
    issue = bot.report()
    typo = bot.say(issue, "/triage dismis")
    assert reactions(typo) == ["confused"]
    assert "- `/triage dismiss`" in said(issue)
    bot.rewrite(typo, "/triage dismiss")
    assert not issue.bot_comments
    bot.say(issue, "/triage")
    assert bot.deliver(typo) == "repeated"
    bot.rewrite(typo, "/triage dismiss\n\nSorry for the noise.")
    assert said(issue)


def test_a_command_edited_after_a_later_one_is_the_last_word(app):
    issue = app.report()
    typo = app.say(issue, "/triage dismis")
    app.say(issue, "/triage explain")
    app.rewrite(typo, "/triage dismiss")
    assert not issue.bot_comments


def test_each_user_has_a_limit_that_deleting_comments_does_not_restore(app):
    app.limit, app.repo.roles["lena"] = 2, "write"
    issue = app.report(author="limited")
    app.fake.faults.fail("POST", "/reactions$")
    first, second = app.say(issue, "/triage"), app.say(issue, "/triage explain")
    assert reactions(first) == reactions(second) == ["+1"]
    app.delete(first)
    assert app.deliver(issue.comment("/triage dismiss", "limited")) == "limited"
    assert said(issue)
    app.say(issue, "/triage dismiss", "lena")
    assert not issue.bot_comments
