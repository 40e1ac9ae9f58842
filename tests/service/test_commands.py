import pytest

from tests.fake_github.model import BOT
from tests.service.reports import CRASH, QUESTION, TITLE, days_ago, report, said, say, tracker, writes


def acknowledged(comment):
    return [(reaction.user, reaction.content) for reaction in comment.reactions] == [(BOT, "+1")]


def test_a_command_triages_a_closed_issue_from_before_the_installation(service, repo):
    issue = repo.open_issue(TITLE, CRASH, at=days_ago(3)).close()
    assert acknowledged(say(service, issue, "/triage"))
    assert "/issues/1" in said(issue)


def test_dismiss_deletes_the_comment_until_someone_asks_again(service, repo):
    issue = report(service, repo)
    assert acknowledged(say(service, issue, "/triage dismiss"))
    issue.edit(body=f"{CRASH}\n\nMore detail.")
    service.tell("issues", "edited", issue)
    assert not issue.bot_comments
    say(service, issue, "/triage")
    assert "/issues/1" in said(issue)


def test_explain_and_help_add_to_the_one_comment_and_triage_takes_them_away(service, repo):
    issue = report(service, repo)
    plain = said(issue)
    say(service, issue, "/triage explain")
    explained = said(issue)
    assert len(explained) > len(plain)
    for _ in range(2):
        say(service, issue, "/triage help")
    assert said(issue).startswith(explained)
    assert said(issue).count("- `/triage dismiss`") == 1
    say(service, issue, "/triage")
    assert said(issue) == plain


def test_asking_for_help_does_not_start_triage_of_an_earlier_issue(service, repo):
    issue = repo.open_issue(TITLE, CRASH, at=days_ago(3))
    say(service, issue, "/triage help")
    say(service, issue, "Never mind.")
    assert "`/triage explain`" in said(issue)
    assert "/issues/1" not in said(issue)


def test_a_command_that_finds_nothing_says_so(service, repo):
    issue = report(service, repo, *QUESTION)
    say(service, issue, "/triage")
    assert "found nothing" in said(issue)


@pytest.mark.parametrize(
    ("role", "obeyed"), [(None, False), ("read", False), ("triage", True), ("admin", True)]
)
def test_others_need_the_triage_role_whatever_their_association(service, repo, role, obeyed):
    issue = report(service, repo)
    if role:
        repo.roles["dana"] = role
    comment = issue.comment("/triage dismiss", "dana", association="NONE" if obeyed else "MEMBER")
    service.tell("issue_comment", "created", comment)
    assert (not issue.bot_comments, acknowledged(comment)) == (obeyed, obeyed)


def test_quoted_commands_and_those_of_bots_or_on_pull_requests_do_nothing(service, repo):
    issue = report(service, repo)
    before = writes(service.github, repo)
    repo.roles["helper[bot]"] = "write"
    say(service, issue, "> /triage dismiss\n\n```\n/triage dismiss\n```")
    say(service, issue, "/triage dismiss", "helper[bot]")
    say(service, repo.open_pull(TITLE, CRASH), "/triage")
    assert writes(service.github, repo) == before


def test_a_late_or_repeated_command_does_not_undo_a_later_one(service, repo):
    issue = report(service, repo)
    run = say(service, issue, "/triage")
    explain = issue.comment("/triage explain", issue.author)
    say(service, issue, "/triage dismiss")
    for comment in (explain, run):
        service.tell("issue_comment", "created", comment)
    assert not issue.bot_comments


@pytest.mark.parametrize(("command", "comments"), [("/triage", 1), ("/triage dismiss", 0)])
def test_a_command_racing_an_edit_ends_in_the_right_state(service, repo, command, comments):
    webhooks, issue = service.github.webhooks, repo.open_issue(TITLE, CRASH)
    posting = service.github.faults.hold("POST", f"/repos/{repo.name}/issues/{issue.number}/comments")
    webhooks.deliver("issues", "opened", issue)
    posting.wait()
    issue.edit(body=CRASH.replace("pinned", "locked"))
    events = [
        webhooks.event("issues", "edited", issue),
        webhooks.event("issue_comment", "created", issue.comment(command, issue.author)),
    ]
    for delivery in [webhooks.start(event) for event in events]:
        assert delivery.result().status == 202
    posting.release()
    service.settle()
    assert len(issue.bot_comments) == comments
    assert len(service.github.calls_to("POST", f"/repos/{repo.name}/issues/{issue.number}/comments")) == 1


def test_each_user_has_a_limit_that_deleting_comments_does_not_restore(github, database_url, replica):
    service = replica(database_url, DEJABUG_COMMANDS_PER_HOUR=2).start()
    issue = report(service, tracker(github))
    github.faults.fail("POST", "/reactions$")
    first, second = say(service, issue, "/triage"), say(service, issue, "/triage explain")
    assert acknowledged(first)
    assert acknowledged(second)
    first.delete()
    service.tell("issue_comment", "deleted", first)
    assert not say(service, issue, "/triage dismiss").reactions
    assert said(issue)
    assert service.metric("dejabug_commands_total", outcome="limited") == 1
    say(service, issue, "/triage dismiss", "maintainer")
    assert not issue.bot_comments
