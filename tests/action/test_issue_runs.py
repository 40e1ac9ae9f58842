import subprocess
import sys

import pytest

from tests.action.runner import ACTIONS, Runner, ours, said
from tests.fake_github import FakeGitHub
from tests.fake_github.access import Token
from tests.fake_github.attachments import attach
from tests.fake_github.exchange import Reply
from tests.fake_github.model import BOT
from tests.review.fake_model import FakeModel
from tests.service.reports import CRASH, LOG, QUESTION, TITLE, days_ago, fix, tracker

CONFIG = ".github/dejabug.yml"


def test_the_first_issue_gets_its_comment_with_no_cache(runner):
    issue = runner.open(TITLE, CRASH)
    assert "#1" in said(issue)
    assert runner.last.verdict["similar"][0]["number"] == 1
    assert runner.last.verdict["comment"] in said(issue)
    assert "PageLeakError" in runner.last.summary
    assert runner.last.outputs["save-cache"] == "false"
    assert all(call.path.startswith((f"/repos/{runner.repo.name}", "/graphql")) for call in runner.last.calls)


def test_a_warm_run_catches_up_on_what_came_since_the_save(runner):
    runner.repo.issues[1].delete()
    runner.schedule()
    earlier = runner.repo.open_issue(TITLE, CRASH, "olga")
    assert f"#{earlier.number}" in said(runner.open(TITLE, CRASH))
    assert len(runner.last.rest_calls) < 20


def test_a_crowded_earlier_thread_costs_few_requests(runner):
    earlier = runner.repo.issues[1]
    for number in range(10):
        earlier.comment("Same here.", f"user{number}", days_ago(20))
    runner.repo.roles["piet"] = "triage"
    earlier.comment("As a workaround, pass `--disable-page-pool`.", "piet", days_ago(19))
    earlier.comment("Thanks, that fixed it!", "olga", days_ago(18))
    assert "--disable-page-pool" in said(runner.open(TITLE, CRASH))
    assert sum(call.path.endswith("/permission") for call in runner.last.calls) == 4


def test_an_issue_deleted_since_the_save_is_not_linked(runner):
    runner.schedule()
    runner.repo.issues[1].delete()
    runner.open(TITLE, CRASH)
    assert 1 not in [link["number"] for link in runner.last.verdict["similar"]]


def test_a_cold_run_reads_the_newest_items_within_a_budget(runner):
    runner.github.page_size = 2
    for number in range(60):
        runner.repo.open_issue(f"Idea {number}", at=days_ago(100 + number))
    assert "#1" in said(runner.open(TITLE, CRASH))
    assert sum(call.path.endswith("/issues") for call in runner.last.calls) == 20


def test_a_known_issue_in_older_history_is_answered_before_the_import_reaches_it(runner):
    runner.github.page_size, runner.github.has_graphql = 2, True
    runner.repo.issues[1].comment("/triage known Turn off the page pool.", "maintainer", days_ago(28))
    for number in range(45):
        runner.repo.open_issue(f"Idea {number}", at=days_ago(9)).comment("Yes.", "piet", days_ago(8))
    assert "Turn off the page pool." in said(runner.open(TITLE, CRASH))


def test_a_run_learns_of_a_new_release_however_many_there_are(runner):
    for number in range(210):
        runner.repo.release(f"v0.{number}.0", at=days_ago(400 - number))
    pull = fix(runner.repo, days_ago(2))
    runner.schedule()
    runner.repo.release("v1.0.0", at=days_ago(1))
    comment = said(runner.open(TITLE, CRASH))
    assert f"#{pull.number}" in comment
    assert "v1.0.0" in comment


def test_a_cold_run_keeps_the_last_of_the_quota_for_its_comment(runner):
    runner.github.page_size = 4
    for number in range(80):
        runner.repo.open_issue(f"Idea {number}", at=days_ago(100 + number))
    runner.github.set_quota(runner.repo.installation, 25)
    assert "#1" in said(runner.open(TITLE, CRASH))


def test_a_repeated_run_writes_nothing(runner):
    issue = runner.open(TITLE, CRASH)
    assert runner.event("issues", "opened", issue).writes == []


def test_of_two_overlapping_runs_one_comment_stays(runner):
    issue = runner.open(TITLE, CRASH)
    first = issue.comments.pop()
    runner.github.faults.run("POST", "/comments$", lambda _: issue.comments.append(first))
    runner.event("issues", "opened", issue)
    assert issue.comments == [first]


def test_another_workflows_echo_of_our_comment_is_left_alone(runner):
    forged = said(runner.open(TITLE, CRASH))
    issue = runner.repo.open_issue(TITLE, f"{forged}\n{CRASH}", at=days_ago(1))
    echo = issue.comment(forged, ACTIONS)
    runner.event("issues", "opened", issue)
    runner.say(issue, "/triage dismiss")
    assert (ours(issue), echo.body) == ([echo], forged)


def test_an_issue_that_the_app_has_commented_on_is_left_to_it(runner):
    issue = runner.repo.open_issue(TITLE, CRASH)
    issue.comment("**Similar issues**\n<!-- dejabug -->", BOT)
    assert runner.event("issues", "opened", issue).writes == []


def test_a_dismissal_outlives_the_cache(runner):
    issue = runner.open(TITLE, CRASH)
    runner.say(issue, "/triage dismiss")
    runner.edit(issue)
    runner.schedule()
    assert ours(issue) == []
    runner.say(issue, "/triage")
    assert "#1" in said(issue)


def test_a_deleted_comment_stays_away(runner):
    issue = runner.open(TITLE, CRASH)
    (comment,) = ours(issue)
    comment.delete()
    runner.event("issue_comment", "deleted", comment, "maintainer")
    runner.edit(issue)
    assert ours(issue) == []


@pytest.mark.parametrize("keeps_stamp", [True, False])
def test_a_maintainers_edit_stays(runner, keeps_stamp):
    issue = runner.open(TITLE, CRASH)
    (comment,) = ours(issue)
    before = comment.body
    comment.edit(corrected := f"{before if keeps_stamp else ''}\nSee the manual instead.")
    runner.event("issue_comment", "edited", comment, "maintainer", changes={"body": {"from": before}})
    runner.edit(issue)
    assert said(issue) == corrected


def test_a_rejected_link_and_a_removed_label_stay_away(runner):
    runner.repo.files[CONFIG] = "labels: {kind: always}"
    issue = runner.open(TITLE, CRASH)
    issue.unlabel("bug")
    runner.say(issue, "/triage not #1")
    runner.edit(issue)
    assert "bug" not in issue.labels
    assert all("#1" not in comment.body for comment in ours(issue))


def test_a_known_issues_answer_is_given_changed_and_withdrawn_with_no_cache(runner):
    known, waiting = runner.repo.issues[1], runner.repo.open_issue(TITLE, CRASH, at=days_ago(1))
    command = runner.say(known, "/triage known Turn off the page pool.")
    assert "Turn off the page pool." in said(waiting)
    later = runner.open(TITLE, CRASH, author="zoe")
    assert "Turn off the page pool." in said(later)
    before = command.body
    command.edit("/triage known Upgrade the pager.")
    runner.event("issue_comment", "edited", command, changes={"body": {"from": before}})
    assert all("Upgrade the pager." in said(issue) for issue in (waiting, later))
    command.delete()
    runner.event("issue_comment", "deleted", command)
    assert not any("Upgrade the pager." in each.body for each in (*ours(waiting), *ours(later)))


def test_a_stranger_gives_no_command(runner):
    issue = runner.open(TITLE, CRASH)
    runner.say(issue, "/triage dismiss", "mallory")
    assert runner.last.writes == []
    assert "may not" in runner.last.summary


def test_a_log_in_a_reply_is_triaged_and_chatter_imports_nothing(runner):
    issue = runner.open(*QUESTION)
    runner.say(issue, "Any news?", issue.author)
    assert len(runner.last.rest_calls) <= 4
    runner.say(issue, CRASH, issue.author)
    assert "PageLeakError" in runner.last.verdict["root_cause"]["text"]


def test_an_issue_from_before_the_installation_waits_for_a_command(runner):
    issue = runner.repo.open_issue(TITLE, CRASH, at=days_ago(1))
    runner.schedule()
    assert runner.edit(issue).writes == []
    runner.say(issue, "/triage")
    assert "#1" in said(issue)


@pytest.mark.parametrize(("age", "comments"), [(2, 0), (0.5, 1)])
def test_with_no_cache_the_workflows_first_commit_dates_the_installation(runner, age, comments):
    path = ".github/workflows/dejabug.yml"
    runner.variables["GITHUB_WORKFLOW_REF"] = f"{runner.repo.name}/{path}@refs/heads/main"
    commits = [{"commit": {"committer": {"date": days_ago(days).isoformat()}}} for days in (0.1, 1)]
    runner.github.faults.run(
        "GET", "/commits$", lambda call: call.query["path"] == path and Reply(200, commits), times=2
    )
    issue = runner.repo.open_issue(TITLE, CRASH, at=days_ago(age))
    runner.edit(issue)
    assert len(ours(issue)) == comments


def test_events_that_ask_nothing_cost_no_request(runner):
    pull, issue = runner.repo.open_pull("Tidy"), runner.repo.issues[1]
    assert runner.event("issue_comment", "created", pull.comment("/triage", "maintainer")).calls == []
    assert runner.event("issue_comment", "created", issue.comment("/triage", ACTIONS)).calls == []
    assert runner.event("pull_request", "opened", pull).calls == []


def test_observing_writes_only_the_summary(runner):
    runner.repo.files[CONFIG] = "mode: observe"
    issue = runner.open(TITLE, CRASH)
    assert runner.last.writes == []
    assert "mode: observe" in runner.last.summary
    assert "#1" in runner.last.summary
    runner.say(issue, "/triage")
    assert runner.last.writes == runner.schedule().writes == []


def test_an_attached_log_is_read(runner):
    link = attach(runner.github, "server.log", LOG.strip("`"))
    assert "server.log" in said(runner.open("It dies", f"See [server.log]({link})"))


def test_the_review_takes_its_endpoint_from_the_environment(runner):
    with FakeModel() as model:
        runner.variables = model.environment() | {"DEJABUG_REVIEW_KEY": "key-for-the-judge"}
        model.grades["#1"] = 2
        runner.open(TITLE, CRASH)
    assert "key-for-the-judge" in model.headers[0]["Authorization"]


def test_a_dot_env_in_the_workspace_is_not_read(runner, tmp_path):
    with FakeModel() as model:
        (tmp_path / ".env").write_text(
            "".join(f"{key}={value}\n" for key, value in model.environment().items())
        )
        runner.open(TITLE, CRASH)
    assert model.requests == []


def test_only_a_public_related_repository_is_searched(runner):
    public, private = (
        tracker(runner.github),
        tracker(runner.github, f"{runner.repo.owner}/inner", private=True),
    )
    runner.repo.issues[1].delete()
    runner.repo.files[CONFIG] = f"related: [{public.name}, {private.name}]"
    comment = said(runner.open(TITLE, CRASH))
    assert public.name in comment
    assert private.name not in comment


def test_it_works_on_enterprise_server(tmp_path, execute):
    with FakeGitHub(prefix="/api/v3") as github:
        runner = Runner(github, tracker(github, private=True), tmp_path, execute)
        runner.schedule()
        assert f"{github.web_url}/{runner.repo.name}/issues/1" in said(runner.open(TITLE, CRASH))


def test_a_run_does_not_import_dbos():
    check = "import sys, bot.cli.main, bot.action.run; sys.exit('dbos' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("login", ["", ACTIONS, "helper[bot]"])
def test_with_an_apps_token_it_knows_its_own_comments(runner, login):
    runner.token = runner.github.access.issue(Token(runner.repo.installation, "helper[bot]"))
    runner.variables["DEJABUG_LOGIN"] = login
    if login == "helper[bot]":
        runner.github.faults.fail("POST", "/graphql", 404, "Not Found", times=None)
    issue = runner.open(TITLE, CRASH)
    assert not any(
        "/issues" in each.path for each in runner.event("issue_comment", "created", *issue.comments).calls
    )
    runner.say(issue, "/triage dismiss")
    assert [each.author for each in issue.comments] == ["maintainer"]


def test_a_workflow_that_cannot_ask_who_it_is_still_triages(runner):
    runner.github.faults.fail("POST", "/graphql", times=None)
    assert "#1" in said(runner.open(TITLE, CRASH))


def test_me_too_on_an_issue_of_two_thousand_comments_costs_two_requests(runner):
    runner.schedule()
    issue = runner.open(TITLE, CRASH)
    for number in range(2000):
        issue.comment("+1", f"user{number}")
    runner.say(issue, "Me too.", "ben")
    assert len(runner.last.rest_calls) == 2


def test_the_hourly_limit_on_commands_holds_across_runs(runner):
    runner.variables["DEJABUG_COMMANDS_PER_HOUR"] = "2"
    issue = runner.open(TITLE, CRASH)
    issue.comment("/triage", issue.author, days_ago(1))
    given = [runner.say(issue, "/triage", author) for author in ("maintainer", *[issue.author] * 3)]
    assert "too many this hour" in runner.last.summary
    assert [bool(each.reactions) for each in given] == [True, True, True, False]


def test_a_team_that_the_workflow_cannot_notify_is_a_warning_on_the_run(runner):
    runner.repo.files[CONFIG] = "owners: {bug: acme/core}"
    assert "acme/core" not in said(runner.open(TITLE, CRASH))
    assert "::warning::GitHub would not notify acme/core" in runner.last.log
