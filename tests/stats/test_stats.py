import json
import re
from datetime import timedelta
from pathlib import Path

import pytest

from bot.apply.stamps import split_stamp
from bot.triage.present import BARS
from tests.action.runner import ACTIONS, ours, said
from tests.fake_github.model import BOT, now
from tests.service.reports import CRASH, QUESTION, TITLE, days_ago, report, say, tracker

CONFIG = "signatures:\n  - {id: page-leak, name: Page leak, match: PageLeakError, labels: pager}"
UNSTAMPED = (
    "**Similar issues**\n- [#1](https://example.com/a/b/issues/1) `Leak` (open)\n\n"
    "<sub>Automatic triage.</sub>\n<!-- dejabug -->"
)


@pytest.fixture
def laptop(runner, dejabug, monkeypatch):
    """Runs a command on the runner's repository with a token and nothing else."""
    runner.github.has_graphql = True

    def run(command, *arguments):
        with monkeypatch.context() as patch:
            patch.setenv("GITHUB_API_URL", runner.github.url)
            patch.setenv("GITHUB_TOKEN", runner.github.personal_token())
            done = dejabug(command, runner.repo.name, *arguments)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout) if "--json" in arguments else done.stdout

    return run


def picked(entries, *names):
    return [tuple(entry[name] for name in names) for entry in entries]


def test_the_operator_needs_no_token_and_names_no_repository(service, dejabug, monkeypatch):
    repo = tracker(service.github, config=CONFIG, private=True)
    liked, disliked, deleted = (report(service, repo, author=name) for name in ("ana", "ben", "cy"))
    for user in ("dee", "eve"):
        liked.bot_comments[0].react("+1", user)
    liked.bot_comments[0].react("-1")
    disliked.unlabel("pager")
    for _ in range(2):
        say(service, disliked, "/triage dismiss")
    (comment,) = deleted.bot_comments
    comment.delete()
    service.tell("issue_comment", "deleted", comment, "maintainer")

    for name, value in (service.github.environment() | {"DATABASE_URL": service.database_url}).items():
        monkeypatch.setenv(name, value)
    printed = json.loads(dejabug("stats", repo.name.upper(), "--json").stdout)
    counts = {"comments": 3, "thumbs_up": 2, "thumbs_down": 1, "dismissed": 2}
    assert (printed["total"], printed["signatures"]) == (counts, {"page-leak": counts})
    assert printed["labels"] == {
        "pager": {"added": 3, "kept": 2, "removed": 1},
        "bug": {"added": 3, "kept": 3, "removed": 0},
    }
    assert f"`pager`: kept on 2 of 3 issues (67%), removed from #{disliked.number}" in dejabug("stats").stdout
    assert "no such repository" in dejabug("stats", "no/such").stderr
    former = repo.name
    repo.rename(f"{former}-renamed")
    assert json.loads(dejabug("stats", former, "--json").stdout)["total"] == counts


@pytest.mark.parametrize("command", [["stats"], ["jobs", "list"], ["jobs", "retry", "--all"]])
def test_without_a_service_database_commands_say_so_and_create_none(dejabug, command):
    result = dejabug(*command)
    assert (result.returncode, "`dejabug serve` has not run" in result.stderr) == (1, True)
    assert not list(Path().iterdir())


def test_thumbs_and_objections_are_named_with_their_issues(runner, laptop):
    liked, dismissed, rejected, pestered = (runner.open(TITLE, CRASH, author=name) for name in "abcd")
    ours(liked)[0].react("+1")
    runner.say(dismissed, "/triage dismiss")
    runner.say(rejected, "/triage not #1 acme/lib#7", "c")
    pestered.comment("/triage dismiss\n/triage not #1", "stranger")
    pestered.reactions.append(ours(pestered)[0].react("rocket"))
    runner.say(runner.open(*QUESTION), "/triage help")
    printed = laptop("stats", "--json")
    assert picked(printed["comments"], "number", "thumbs_up", "dismissed", "rejected") == [
        (liked.number, 1, False, []),
        (dismissed.number, 0, True, []),
        (rejected.number, 0, False, ["#1", "acme/lib#7"]),
        (pestered.number, 0, False, []),
    ]
    assert "1 👍, 0 👎, 1 of 4 comments (25%) dismissed, 2 links rejected" in laptop("stats")


def test_only_dejabugs_own_comments_count(runner, laptop):
    real = runner.open(TITLE, CRASH)
    stamped, at = said(real), real.created_at
    released = runner.repo.open_issue(TITLE, CRASH)
    released.comment(UNSTAMPED, BOT)
    for body in (stamped, UNSTAMPED):
        runner.repo.open_issue(TITLE, CRASH, at=at).comment(body, "mallory").react("+1")
        for bot in (ACTIONS, "echo[bot]"):
            runner.repo.open_issue(TITLE, body, at=at).comment(body, bot).react("+1")
    runner.repo.open_issue(TITLE, CRASH, at=at - timedelta(hours=1)).comment(stamped, ACTIONS)
    runner.repo.open_issue(TITLE, CRASH).comment(split_stamp(stamped)[1], ACTIONS)
    comments = laptop("stats", "--json")["comments"]
    assert picked(comments, "number", "shown") == [(real.number, [1]), (released.number, [1])]


def test_links_are_confirmed_by_a_duplicate_a_command_or_the_fix(runner, laptop):
    repo = runner.repo
    pull = repo.open_pull("Unpin a page before evicting it", "Fixes #1", at=days_ago(40)).merge(days_ago(40))
    closed, worded, joined, fixed, unsettled = (runner.open(TITLE, CRASH, author=name) for name in "abcde")
    closed.close_as_duplicate(repo.issues[1])
    worded.comment("Duplicate of #1", "maintainer").issue.close()
    runner.say(joined, "/triage same #1")
    fixed.comment(f"Fixed by #{pull.number}", "maintainer").issue.close()
    unsettled.comment("Duplicate of #1", "stranger")
    printed = laptop("stats", "--json", "--since", f"{days_ago(7):%Y-%m-%d}")
    assert picked(printed["confirmed"], "number", "link", "how") == [
        *((each.number, 1, "duplicate") for each in (closed, worded, joined)),
        (fixed.number, pull.number, "fix"),
    ]
    assert (printed["missed"], printed["repositories"][0]["repeats"]) == ([], 3)


def test_a_missed_repeat_is_ranked_as_at_its_opening_or_not_at_all(runner, laptop, monkeypatch):
    monkeypatch.setitem(BARS, "normal", 1.01)
    repo = runner.repo
    missed = repo.open_issue(TITLE, CRASH, at=days_ago(3)).close_as_duplicate(repo.issues[1])
    cited = repo.open_issue(TITLE, f"Like #1. {CRASH}", at=days_ago(2)).close_as_duplicate(repo.issues[1])
    repo.open_issue(*QUESTION, at=days_ago(2.5)).close_as_duplicate(cited)
    printed = laptop("stats", "--json")
    assert picked(printed["missed"], "number", "searched", "rank") == [(missed.number, False, None)]
    assert "There are no ranks and no near misses" in laptop("stats")
    laptop("sync")
    (entry,) = laptop("stats", "--json")["missed"]
    assert (entry["original"], entry["rank"]) == (1, 1)
    repo.open_issue(TITLE, CRASH, "zoe").close_as_duplicate(missed)
    repo.issues[1].comment(CRASH)
    unsynced = repo.open_issue(*QUESTION, "yan")
    repo.open_issue(*QUESTION, "xia").close_as_duplicate(unsynced)
    first, *_, last = laptop("stats", "--json")["missed"]
    assert (first, last["original"], last["searched"]) == (entry, unsynced.number, True)


def test_the_period_takes_older_issues_only_where_dejabug_was_busy(runner, laptop):
    old, asked = (runner.repo.open_issue(TITLE, CRASH, at=days_ago(20)) for _ in range(2))
    old.comment(UNSTAMPED, BOT, days_ago(20))
    old.comment("Any news?")
    runner.say(asked, "/triage")
    week = laptop("stats", "--json", "--since", f"{days_ago(7):%Y-%m-%d}")
    assert picked(week["comments"], "number") == [(asked.number,)]
    assert laptop("stats", "--json")["total"]["comments"] == 2


def test_another_workflows_labels_are_not_counted(runner, laptop):
    issue = runner.open(TITLE, CRASH)
    issue.label("needs-triage", ACTIONS)
    for name in ("bug", "needs-triage"):
        issue.unlabel(name)
    assert laptop("stats", "--json")["labels"] == {"bug": {"added": 1, "kept": 0, "removed": 1}}
    assert "another workflow may have added them: `needs-triage`" in laptop("stats")


def test_the_reports_of_each_known_issue_are_counted(runner, laptop):
    runner.open(TITLE, CRASH)
    runner.say(runner.repo.issues[1], "/triage known See [#2](https://example.com/a/b/issues/2).")
    runner.open(TITLE, CRASH)
    printed = laptop("stats", "--json")
    assert printed["known_issues"] == {f"{runner.repo.name}#1": {"reports": 2}}
    assert not any(2 in each["shown"] for each in printed["comments"])


def test_an_answer_that_a_maintainer_sent_for_confirms_nothing(runner, laptop):
    runner.say(runner.repo.issues[1], "/triage known Turn eviction off.")
    joined = runner.open(*QUESTION)
    runner.say(joined, "/triage same #1")
    assert "Turn eviction off." in said(joined)
    printed = laptop("stats", "--json")
    assert (printed["confirmed"], picked(printed["missed"], "number")) == ([], [(joined.number,)])


def test_the_summary_offers_near_misses_and_keeps_titles_as_text(runner, monkeypatch):
    monkeypatch.setitem(BARS, "normal", 1.01)
    hostile = f"{TITLE} ` @all <img src=x> \x1b[2J"
    near = runner.repo.open_issue(hostile, CRASH, at=days_ago(5))
    runner.repo.open_issue(TITLE, CRASH, at=days_ago(4)).close()
    run = runner.schedule()
    week = run.summary.partition("## The last week")[2].partition("## Backlog")[0]
    assert re.findall(r"^- \[#(\d+)\].*: `(/triage same #\d+)`$", week, re.M) == [
        (str(near.number), "/triage same #1")
    ]
    assert not re.search(r"@|<|\x1b", re.sub("`[^`]*`", "", week))
    assert run.writes == []


def test_a_failure_to_count_does_not_fail_the_run(runner, monkeypatch):
    monkeypatch.setattr("bot.action.last_week.judge", lambda *_: {}["issue text"])
    run = runner.schedule()
    assert "could not be counted: an unexpected KeyError" in run.summary
    assert ("## Backlog" in run.summary, run.outputs["save-cache"]) == (True, "true")


def test_counting_leaves_the_reserve_and_costs_no_request_an_issue(runner):
    runner.schedule()
    quiet = len(runner.schedule().calls)
    for number in range(40):
        at = now() - timedelta(days=4, minutes=number)
        runner.repo.open_issue(f"Idea {number}", at=at).comment(UNSTAMPED, BOT, at)
    runner.schedule()
    busy = runner.schedule()
    assert "commented on 40 of 40 issues" in busy.summary
    assert len(busy.calls) <= quiet + 3
    runner.github.set_quota(runner.repo.installation, 200)
    assert "The last week is left for the next scheduled run" in runner.schedule().summary
