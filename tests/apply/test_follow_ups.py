import pytest

from tests.service.reports import CRASH, TITLE, after_installation, days_ago, fix, said


def test_an_open_issue_is_told_once_when_the_issue_it_was_shown_gets_a_fix(bot):
    issue = bot.report()
    first = said(issue)
    bot.fake.faults.fail("POST", f"/repos/{bot.repo.name}/issues/{issue.number}/comments", after=True)
    pull = fix(bot.repo)
    for merged in (pull, pull, fix(bot.repo)):
        bot.tell(merged)
    triage, follow_up = issue.bot_comments
    assert triage.body == first
    assert f"/pull/{pull.number}" in follow_up.body
    assert "same error" in follow_up.body
    bot.say(issue, "/triage")
    assert issue.bot_comments == [triage, follow_up]
    bot.say(issue, "/triage dismiss")
    assert not issue.bot_comments


def test_a_comment_that_names_the_fix_leads_to_a_follow_up_too(app):
    issue, pull = app.report(), app.repo.open_pull("Rework the pool").merge()
    app.tell(pull)
    app.tell(app.repo.issues[1].close())
    app.say(app.repo.issues[1], f"Fixed by #{pull.number}.")
    assert f"/pull/{pull.number}" in issue.bot_comments[1].body


@pytest.mark.parametrize("why", ["closed", "deleted", "turned off", "cited", "own", "not merged", "reverted"])
def test_no_follow_up_where_it_is_not_wanted(app, why):
    issue, pull = app.report(), fix(app.repo)
    if why == "closed":
        issue.close()
    elif why == "deleted":
        issue.bot_comments[0].delete()
    elif why == "turned off":
        app.configure("post: {follow_up: false}")
    elif why == "cited":
        issue.comment(f"Could you try #{pull.number}?", "maintainer")
    elif why == "own":
        pull.author = issue.author
    elif why == "not merged":
        pull.merged_at = None
    else:
        app.repo.open_pull(f'Revert "{pull.title}"', f"Reverts #{pull.number}").merge(after_installation())
    before = issue.bot_comments
    app.sync()
    assert issue.bot_comments == before


@pytest.mark.parametrize("change", ["{}\nSee also the FAQ.", "See the FAQ.\n<!-- dejabug -->"])
def test_a_follow_up_that_a_person_edited_stays(app, change):
    issue = app.report()
    app.tell(fix(app.repo))
    follow_up = issue.bot_comments[1]
    app.rewrite(follow_up, change.format(follow_up.body))
    app.edit(issue)
    assert issue.bot_comments[1:] == [follow_up]
    app.say(issue, "/triage dismiss")
    assert issue.bot_comments == [follow_up]


def test_a_deleted_follow_up_does_not_return(bot):
    issue = bot.report()
    bot.tell(fix(bot.repo))
    bot.delete(issue.bot_comments[1])
    bot.tell(fix(bot.repo))
    assert len(issue.bot_comments) == 1


def test_every_open_report_of_a_flood_hears_of_the_fix_for_any_of_them(app):
    flood = [app.report(body=CRASH.replace("4417", str(page))) for page in range(7)]
    pull = app.repo.open_pull("Unpin a page first", f"Fixes #{flood[-1].number}").merge()
    flood.pop().close()
    app.tell(pull)
    for issue in (*flood, app.repo.issues[1]):
        assert sum(f"/pull/{pull.number}" in comment.body for comment in issue.bot_comments) == 1


def test_an_older_open_issue_hears_of_the_fix_that_closed_its_later_twin(bot):
    twin = bot.report()
    pull = bot.repo.open_pull("Unpin a page first", f"Fixes #{twin.number}").merge()
    twin.close()
    bot.sync()
    assert f"/pull/{pull.number}" in said(bot.repo.issues[1])
    assert len(twin.bot_comments) == 1


def test_a_fix_from_before_the_installation_is_told_to_nobody(app):
    app.repo.open_issue(TITLE, CRASH, at=days_ago(9))
    app.tell(fix(app.repo, days_ago(1)))
    app.sync()
    assert not app.writes()


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_lost_ledger_neither_loses_nor_repeats_the_follow_up(restored_app, is_deleted):
    issue = restored_app.report()
    restored_app.tell(fix(restored_app.repo))
    _, follow_up = issue.bot_comments
    if is_deleted:
        restored_app.delete(follow_up)
    before = issue.bot_comments
    restored_app.tell(fix(restored_app.repo))
    assert issue.bot_comments == before
