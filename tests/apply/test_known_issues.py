import pytest

from bot.apply import known_issues
from bot.apply.commands import handle_command, missed_commands
from bot.apply.events import Task
from tests.apply.driver import reactions
from tests.service.reports import CRASH, LOG, QUESTION, TITLE, days_ago, fix, said

ANSWER = "Start with --no-evict until 0.6."
KNOWN = f"/triage known {ANSWER}"


def declare(bot, body=KNOWN, author="maintainer"):
    return bot.say(bot.repo.issues[1], body, author)


def holding(issue, text=ANSWER):
    """Which of our comments hold the text."""
    return [text in comment.body for comment in issue.bot_comments]


@pytest.fixture
def reports(bot):
    """One from before the installation, and one that we have commented on."""
    return bot.repo.open_issue(TITLE, CRASH, at=days_ago(5)), bot.report()


def test_an_answer_reaches_open_reports_once_each_and_leads_later_ones(bot, reports):
    earlier, triaged = reports
    closed, other = bot.repo.open_issue(TITLE, CRASH, at=days_ago(4)).close(), bot.report(*QUESTION)
    bot.sync()
    command = declare(bot)
    bot.deliver(command)
    bot.edit(triaged)
    bot.sync()
    assert reactions(command) == ["+1"]
    assert [holding(each) for each in (earlier, triaged, closed, other)] == [[True], [False, True], [], []]
    reply = said(bot.repo.issues[1])
    assert "still pinned by request" in reply
    assert [f"/issues/{each.number})" in reply for each in (*reports, closed)] == [True, True, False]
    assert holding(bot.report("It stopped", LOG.splitlines()[-2])) == [True]


@pytest.mark.parametrize("author", ["olga", "ben"])
def test_the_reporter_and_strangers_cannot_give_an_answer(app, author):
    assert not reactions(declare(app, author=author))
    assert holding(app.report()) == [False]


def test_editing_the_answer_changes_it_everywhere(bot, reports):
    command = declare(bot)
    closed = bot.report()
    bot.tell(closed.close())
    bot.rewrite(command, "/triage known Upgrade to 0.6.")
    bot.edit(reports[1])
    assert "/issues/1" in reports[1].bot_comments[0].body
    assert [holding(each, "Upgrade") for each in (*reports, closed)] == [[True], [False, True], [True]]
    assert not any(any(holding(each)) for each in (*reports, closed))


@pytest.mark.parametrize("how", ["off", "off, fixed in 0.6", "remove", "delete", "reword"])
def test_withdrawing_the_answer_takes_it_from_every_comment(bot, reports, how):
    command = declare(bot)
    if how == "delete":
        bot.delete(command)
    elif how == "reword":
        bot.rewrite(command, "I was wrong.")
    else:
        assert reactions(declare(bot, f"/triage known {how}")) == ["+1"]
    assert [holding(each) for each in (*reports, bot.repo.issues[1])] == [[False], [False], []]
    assert "/issues/1" in said(reports[1])


def test_the_comments_say_when_the_fix_merges_and_when_it_is_released(bot, reports):
    bot.repo.release("v0.5.0", days_ago(9))
    bot.sync()
    declare(bot)
    bot.tell(fix(bot.repo))
    assert [holding(each, "not yet released")[-1 if each is reports[1] else 0] for each in reports] == [
        True
    ] * 2
    bot.repo.release("v0.6.0")
    bot.sync()
    assert [any(holding(each, "released in v0.6.0")) for each in reports] == [True, True]
    before = bot.writes()
    bot.sync()
    assert bot.writes() == before


def test_a_generic_error_is_refused_and_a_quoted_line_is_taken_instead(app):
    log = "```\npager: free list is corrupt at slot 7\nSegmentation fault (core dumped)\n```"
    known, report = (
        app.report("It dies", log),
        app.report("Dies", log),
    )
    command = app.say(known, KNOWN, "maintainer")
    assert (reactions(command), any(holding(report))) == (["confused"], False)
    assert "too generic" in said(known)
    app.rewrite(command, f'/triage known "pager: free list is corrupt at slot 9" {ANSWER}')
    assert any(holding(report))
    assert "too generic" not in said(known)


OTHER_ERROR = "```\nKeyError: the tokenizer has no merge table for this vocabulary\n```"


@pytest.mark.parametrize("body", ["Solved, so I took the log out.", OTHER_ERROR])
@pytest.mark.parametrize("quote", ["", '"page 3 is still pinned by request 4" '])
def test_the_reporter_cannot_change_what_an_answer_matches(bot, body, quote):
    told, known = bot.report(), bot.report(body=CRASH, author="rita")
    command = bot.say(known, f"/triage known {quote}{ANSWER}", "maintainer")
    bot.edit(known, "Never mind", body)
    bot.say(known, "/triage help")
    bot.say(known, "/triage dismiss")
    bot.lose_history()
    bot.rewrite(command, f"{command.body} Sorry!")
    assert [any(holding(each, f"> {ANSWER} Sorry!")) for each in (told, bot.report())] == [True, True]
    assert not any(holding(bot.report("No merge table", OTHER_ERROR)))


def test_a_log_that_is_edited_in_after_the_answer_is_not_matched_until_the_maintainer_speaks_again(bot):
    known = bot.repo.open_issue("It is slow", "Very slow.", at=days_ago(3))
    bot.say(known, KNOWN, "maintainer", at=days_ago(0.01))
    bot.edit(known, body=OTHER_ERROR)
    report = bot.report("No merge table", OTHER_ERROR)
    assert not any(holding(report))
    bot.say(known, KNOWN, "maintainer")
    assert any(holding(report))


def test_only_the_newest_matches_are_reached(app, monkeypatch):
    monkeypatch.setattr(known_issues, "MOST_REACHED", 2)
    issues = [app.repo.open_issue(TITLE, CRASH, at=days_ago(days)) for days in (9, 8, 7)]
    app.rewrite(declare(app), f"{KNOWN} Sorry!")
    app.sync()
    assert [holding(each) for each in issues] == [[], [True], [True]]
    assert "newest 2 of 3" in said(app.repo.issues[1])


def test_an_import_recovers_the_answer_and_posts_nothing(app):
    earlier = app.repo.open_issue(TITLE, CRASH, at=days_ago(5))
    app.repo.issues[1].comment(KNOWN, "maintainer", days_ago(4))
    app.sync()
    assert (holding(earlier), holding(app.report())) == ([], [True])


def test_an_answer_overrules_nobody(bot):
    dismissed, rejecting, deleting = (bot.report() for _ in range(3))
    bot.say(dismissed, "/triage dismiss")
    bot.say(rejecting, "/triage not #1")
    command = declare(bot)
    bot.delete(deleting.bot_comments[1])
    bot.rewrite(command, f"{KNOWN} Sorry!")
    bot.edit(deleting)
    assert [any(holding(each)) for each in (dismissed, rejecting, deleting)] == [False] * 3


@pytest.mark.parametrize("after", [False, True])
def test_an_answer_whose_posting_fails_is_given_once_and_can_be_withdrawn(app, after):
    reports = [app.repo.open_issue(TITLE, CRASH, at=days_ago(5)), app.report()]
    for each in reports:
        app.fake.faults.fail("POST", f"/issues/{each.number}/comments", after=after)
    command = declare(app)
    assert [holding(each) for each in reports] == [[True], [False, True]]
    app.delete(command)
    assert [holding(each) for each in reports] == [[False], [False]]


def test_an_answer_on_a_locked_issue_reaches_the_others(app):
    issue = app.report()
    app.repo.issues[1].locked = True
    declare(app)
    assert holding(issue) == [False, True]


def test_without_a_follow_up_to_spend_the_answer_is_edited_in(app):
    app.configure("post: {follow_up: false}")
    issue = app.report()
    declare(app)
    assert holding(issue) == [True]


def test_a_workflow_gives_no_answer_that_was_deleted_since_its_history_was_saved(workflow):
    told = workflow.report()
    declare(workflow).delete()
    assert holding(workflow.report()) == [False]
    declare(workflow).delete()
    workflow.sync()
    assert not any(holding(told))


def test_a_later_run_reaches_the_reports_that_an_earlier_one_had_no_time_for(workflow):
    issue, command = workflow.report(), workflow.repo.issues[1].comment(KNOWN, "maintainer")
    task = Task(kind="command", number=1, comment=command.id)
    workflow.run(workflow.repo, handle_command, task)
    assert missed_commands(workflow.comments(workflow.repo), days_ago(1)) == [task]
    workflow.deliver(command)
    assert holding(issue) == [False, True]


def test_a_workflow_finds_the_commands_whose_run_was_dropped(workflow):
    issue = workflow.report()
    workflow.say(issue, "/triage explain")
    dropped = issue.comment("/triage dismiss", issue.author)
    assert missed_commands(workflow.comments(workflow.repo), days_ago(1)) == [
        Task(kind="command", number=issue.number, comment=dropped.id)
    ]
