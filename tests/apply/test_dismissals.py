import pytest

from tests.apply.driver import reactions
from tests.fake_github.model import BOT, LabelEvent
from tests.service.reports import CRASH, QUESTION, TITLE, days_ago, said, tracker

OVERRULINGS = {
    "dismiss": lambda bot, issue: bot.say(issue, "/triage dismiss", "maintainer"),
    "delete": lambda bot, issue: bot.delete(issue.bot_comments[0]),
    "append": lambda bot, issue: bot.rewrite(issue.bot_comments[0], f"{said(issue)}\nSee the FAQ."),
    "prepend": lambda bot, issue: bot.rewrite(issue.bot_comments[0], f"See the FAQ.\n{said(issue)}"),
    "replace": lambda bot, issue: bot.rewrite(issue.bot_comments[0], "See the FAQ."),
}


def bodies(issue):
    return [comment.body for comment in issue.bot_comments]


def test_the_reporter_may_dismiss_the_comment_and_ask_for_it_again(bot):
    issue = bot.report()
    assert reactions(bot.say(issue, "/triage dismiss")) == ["+1"]
    bot.edit(issue)
    assert not issue.bot_comments
    bot.say(issue, "/triage")
    assert "/issues/1" in said(issue)


@pytest.mark.parametrize("how", OVERRULINGS)
def test_only_a_maintainer_undoes_what_a_maintainer_did(bot, how):
    issue = bot.report()
    OVERRULINGS[how](bot, issue)
    left = bodies(issue)
    bot.edit(issue)
    for command in ("/triage dismiss", "/triage", "/triage explain"):
        assert not reactions(bot.say(issue, command))
    bot.tell(issue, opened=True)
    assert bodies(issue) == left
    bot.say(issue, "/triage", "maintainer")
    assert "/issues/1" in bodies(issue)[-1]
    assert "FAQ" not in bodies(issue)[-1]


def test_help_does_not_undo_a_deletion(bot):
    issue = bot.report()
    OVERRULINGS["delete"](bot, issue)
    bot.say(issue, "/triage help", "maintainer")
    bot.edit(issue)
    assert "/issues/1" not in said(issue)


def test_help_does_not_make_a_correction_ours(bot):
    issue = bot.report()
    OVERRULINGS["append"](bot, issue)
    for _ in range(2):
        bot.say(issue, "/triage help")
    bot.edit(issue)
    assert "See the FAQ." in said(issue)
    assert said(issue).count("- `/triage dismiss`") == 1


@pytest.mark.parametrize("how", ["dismiss", "delete", "append", "replace"])
def test_a_transfer_undoes_nothing(bot, how):
    issue = bot.report()
    OVERRULINGS[how](bot, issue)
    moved = bot.transfer(issue, tracker(bot.fake, f"{bot.repo.owner}/other"))
    bot.say(moved, "/triage")
    assert bodies(moved) == bodies(issue)


def test_a_transferred_comment_is_rewritten_from_the_new_repository(bot):
    moved = bot.transfer(bot.report(), tracker(bot.fake, f"{bot.repo.owner}/other"))
    assert "/other/issues/1" in said(moved)


@pytest.mark.parametrize("sign", ["event", "timeline", "listed"])
def test_deleting_a_comment_whose_answer_we_lost_is_a_dismissal(app, sign):
    issue, faults = app.repo.open_issue(TITLE, CRASH), app.fake.faults
    comments = f"/repos/{app.repo.name}/issues/{issue.number}/comments"

    def delete(_=None):
        issue.bot_comments[0].delete()
        if sign == "timeline":
            issue.events.append(LabelEvent("comment_deleted", "", "maintainer", BOT))

    if sign != "listed":
        faults.run("POST", comments, delete, after=True)
    faults.fail("POST", comments, after=True)
    app.run_once(issue)
    if sign == "listed":
        delete()
    app.tell(issue, overruled=BOT if sign == "event" else "")
    assert not issue.bot_comments
    assert len(app.fake.calls_to("POST", comments)) == 1


def test_a_workflow_that_missed_a_deletion_finds_it_among_the_issues_events(workflow):
    issue = workflow.report()
    issue.bot_comments[0].delete()
    issue.events.append(LabelEvent("comment_deleted", "", "maintainer", BOT))
    workflow.edit(issue)
    assert not issue.bot_comments


@pytest.mark.parametrize(("author", "comments"), [("ana", 1), ("maintainer", 0)])
def test_who_dismissed_is_read_from_the_thread_where_the_record_does_not_say(app, author, comments):
    issue, ledger = app.report(), app.watched(app.repo).ledger
    app.say(issue, "/triage dismiss", author)
    entry = ledger.get(issue.number)
    entry.dismissed_by = ""
    ledger.save(entry)
    app.say(issue, "/triage")
    assert len(issue.bot_comments) == comments


@pytest.mark.parametrize("how", OVERRULINGS)
def test_what_a_maintainer_did_outlives_the_apps_ledger(restored_app, how):
    issue = restored_app.report()
    issue.bot_comments[0].created_at = days_ago(0.01)  # GitHub's times are whole seconds.
    OVERRULINGS[how](restored_app, issue)
    left = bodies(issue)
    restored_app.edit(issue)
    assert not reactions(restored_app.say(issue, "/triage"))
    assert bodies(issue) == left
    restored_app.say(issue, "/triage", "maintainer")
    assert ("/issues/1" in said(issue), "FAQ" in said(issue)) == (True, False)


def test_a_deletion_that_a_released_app_left_no_mark_of_outlives_its_ledger(restored_app):
    issue = restored_app.report()
    issue.bot_comments[0].delete()
    issue.events.append(LabelEvent("comment_deleted", "", "maintainer", BOT))
    restored_app.say(issue, "/triage")
    assert not issue.bot_comments


def test_deleted_spam_on_an_issue_that_the_app_never_met_dismisses_nothing(app):
    issue = app.repo.open_issue(TITLE, CRASH, at=days_ago(3))
    issue.events.append(LabelEvent("comment_deleted", "", "maintainer", "spammer"))
    app.say(issue, "/triage")
    assert "/issues/1" in said(issue)


@pytest.mark.parametrize(("how", "marks"), [("delete", ["rocket"]), ("append", []), ("dismiss", [])])
def test_the_issue_is_marked_only_where_its_thread_does_not_show_what_was_done(bot, how, marks):
    issue = bot.report()
    OVERRULINGS[how](bot, issue)
    assert reactions(issue) == marks


@pytest.mark.parametrize("author", ["spammer", "other[bot]", BOT.removesuffix("[bot]"), None])
def test_deleting_someone_elses_comment_dismisses_nothing(bot, author):
    issue = bot.report(*QUESTION)
    issue.events.append(LabelEvent("comment_deleted", "", "maintainer", author))
    bot.edit(issue, TITLE, CRASH)
    assert "/issues/1" in said(issue)


def test_where_github_does_not_say_whose_comment_was_deleted_it_may_have_been_ours(workflow):
    issue = workflow.report(*QUESTION)
    issue.events.append(LabelEvent("comment_deleted", "", "maintainer", BOT))
    workflow.fake.faults.fail("POST", "/graphql", 404, "Not Found")
    workflow.edit(issue, TITLE, CRASH)
    assert not issue.bot_comments


def test_a_comment_that_was_asked_for_again_stays_when_that_command_is_deleted(bot):
    issue = bot.repo.open_issue(TITLE, CRASH, at=days_ago(2))
    bot.say(issue, "/triage dismiss", "maintainer", at=days_ago(1))
    bot.delete(bot.say(issue, "/triage", "maintainer"))
    assert "/issues/1" in said(issue)
