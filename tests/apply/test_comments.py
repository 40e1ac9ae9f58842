import pytest

from bot.apply.stamps import Stamp, split_stamp
from bot.store.activity.grounds import Ground
from bot.tracker.records import MARKER
from tests.apply.driver import Driver
from tests.fake_github.model import BOT
from tests.service.reports import CRASH, QUESTION, TITLE, days_ago, said


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("fault", ["fail", "drop"])
def test_a_failed_post_ends_in_one_comment(bot, fault, after):
    getattr(bot.fake.faults, fault)("POST", f"/repos/{bot.repo.name}/issues/3/comments", after=after)
    assert "/issues/1" in said(bot.report())


def test_a_copy_of_our_marker_is_not_taken_for_our_comment(app):
    issue = app.repo.open_issue(TITLE, CRASH)
    copies = [issue.comment(f"Mine {MARKER}", author) for author in ("ben", "another[bot]")]
    app.tell(issue, opened=True)
    assert "/issues/1" in said(issue)
    assert {copy.body for copy in copies} == {f"Mine {MARKER}"}


def test_a_double_that_slipped_through_is_deleted_at_the_next_triage(bot):
    issue = bot.report()
    (first,) = issue.bot_comments
    issue.comment(first.body, first.author)
    bot.say(issue, "/triage")
    assert issue.bot_comments == [first]


@pytest.mark.parametrize("prefix", ["", "You wrote:\n"])
def test_another_workflows_echo_of_our_comment_is_never_touched(workflow, prefix):
    issue = workflow.report()
    forged = said(issue)
    workflow.edit(issue, *QUESTION)
    issue.comment(forged, "ben")
    echoes = [issue.comment(prefix + forged, BOT), issue.comment(f"Thanks!\n{MARKER}", BOT)]
    before = [echo.body for echo in echoes]
    workflow.edit(issue, TITLE, CRASH)
    assert len(issue.bot_comments) == 3
    workflow.say(issue, "/triage dismiss", "maintainer")
    assert [each.body for each in issue.bot_comments] == before


def test_of_two_overlapping_runs_the_later_comment_gives_way(workflow):
    issue = workflow.repo.open_issue(TITLE, CRASH)
    comments = f"/repos/{workflow.repo.name}/issues/{issue.number}/comments"
    workflow.fake.faults.run("POST", comments, lambda call: issue.comment(call.data["body"], BOT))
    workflow.tell(issue, opened=True)
    assert "/issues/1" in said(issue)
    assert len(workflow.fake.calls_to("DELETE", workflow.repo.name)) == 1


@pytest.mark.parametrize("first_is_workflow", [False, True])
def test_where_the_app_and_the_action_both_run_the_first_to_comment_keeps_the_issue(world, first_is_workflow):
    first, second = Driver(world, first_is_workflow), Driver(world, not first_is_workflow)
    second.repo, issue = first.repo, first.report()
    (comment,) = issue.bot_comments
    comment.author = "the-other[bot]"
    second.forget(first.repo)
    before = first.writes()
    second.tell(issue, opened=True)
    second.say(issue, "/triage explain")
    assert first.writes() == before


def test_the_stamp_says_which_issues_await_a_fix(bot):
    assert split_stamp(said(bot.report()))[0].awaited == [1]


def test_a_stamp_is_read_back_however_much_the_comment_rests_on():
    grounds = [Ground(612_345_678, 23_456, 3_456_789_012 + each, "0123abcd") for each in range(50)]
    stamp = Stamp("issue", "text", grounds=grounds)
    assert split_stamp(f"{stamp}\nHello") == (stamp, "Hello")


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_released_apps_comment_is_known_without_a_stamp_or_a_ledger(restored_app, is_edited):
    issue = restored_app.repo.open_issue(TITLE, CRASH, at=days_ago(2))
    comment = issue.comment(f"**Similar issues**\n{MARKER}", BOT, days_ago(2))
    if is_edited:
        comment.edit("See the FAQ.")
    restored_app.edit(issue)
    assert issue.bot_comments == [comment]
    assert ("/issues/1" in comment.body, split_stamp(comment.body)[0] is None) == (not is_edited, is_edited)


def test_a_failure_after_the_comment_does_not_lose_the_label(app):
    app.fake.faults.fail("POST", "/issues/3/labels")
    assert app.report().labels == ["bug"]
