from datetime import timedelta

import pytest

from tests.fake_github.model import BOT, now
from tests.service.reports import CRASH, QUESTION, TITLE, said


def test_a_label_that_a_person_removed_stays_off(bot):
    issue = bot.report()
    issue.unlabel("bug")
    bot.say(issue, "/triage", "maintainer")
    assert issue.labels == []


def test_a_label_removed_before_we_came_stays_off_too(app):
    issue = app.repo.open_issue(TITLE, CRASH, labels=["bug"])
    issue.unlabel("bug")
    app.tell(issue, opened=True)
    assert said(issue)
    assert issue.labels == []


def test_a_label_that_a_person_put_back_is_theirs(bot):
    issue = bot.report()
    issue.unlabel("bug")
    issue.label("bug")
    bot.edit(issue, *QUESTION)
    assert issue.labels == ["bug"]


@pytest.mark.parametrize("is_heard", [True, False])
def test_a_removed_label_stays_off_under_a_like_name(bot, is_heard):
    bot.configure("labels: {kind: always}")
    issue = bot.report()
    issue.unlabel("bug").name = "type: bug"
    if is_heard:
        bot.sync()
    bot.edit(issue)
    assert issue.labels == []


def test_a_removed_label_stays_off_under_any_name(app):
    app.configure("labels: {kind: always, aliases: {bug: [bug, broken]}}")
    issue, other = app.report(), app.report()
    issue.unlabel("bug").name = "broken"
    app.edit(issue)
    assert issue.labels == []
    app.edit(other, *QUESTION)
    assert other.labels == []
    feedback = app.watched(app.repo).ledger.label_feedback()
    assert {name: (each.added, each.removed) for name, each in feedback.items()} == {"broken": (1, 1)}
    assert app.watched(app.repo).ledger.own_labels() == {issue.number: {"broken"}}


def test_a_label_deleted_without_our_hearing_is_not_created_again(app):
    app.sync()
    app.repo.labels.remove(app.repo.find_label("bug"))
    assert said(app.report())
    assert app.repo.find_label("bug") is None


def test_a_label_is_created_where_the_config_allows_it(app):
    app.configure("labels:\n  create: true")
    app.repo.labels.remove(app.repo.find_label("bug"))
    assert app.report().labels == ["bug"]
    assert app.fake.calls_to("POST", f"/repos/{app.repo.name}/labels")


def test_another_workflows_label_is_not_ours_to_remove(workflow):
    issue = workflow.report()
    issue.label("pager", BOT)
    workflow.edit(issue, *QUESTION)
    assert issue.labels == ["pager"]


@pytest.mark.parametrize(("by_people", "expected"), [(True, ["pager"]), (False, [])])
def test_a_habit_is_learned_from_peoples_labels_and_not_from_ours(app, by_people, expected):
    app.configure("labels: {evidence: {pager: {words: scroll}}}")
    for _ in range(3):
        old = app.repo.open_issue(
            "[scroll] It skips", at=now() - timedelta(days=30), labels=["pager"] * by_people
        )
        app.say(old, "/triage", "maintainer")
        assert old.labels == ["pager"]
    app.configure("labels: {evidence: false}")
    app.sync()
    assert app.report("[scroll] It jumps", "").labels == expected


@pytest.mark.parametrize(
    ("permissions", "team", "mentioned"),
    [
        ({"members": "read"}, {}, "@acme/core @olga"),
        ({}, {}, "@olga"),
        ({"members": "read"}, None, "@olga"),
        ({"members": "read"}, {"privacy": "secret"}, "@olga"),
        ({"members": "read"}, {"notification_setting": "notifications_disabled"}, "@olga"),
    ],
)
def test_a_team_is_mentioned_only_if_it_will_hear(bot, permissions, team, mentioned):
    bot.configure("owners: {Bug: [acme/core, olga], pager: [acme/pager]}")
    bot.repo.installation.permissions |= permissions
    bot.fake.teams["acme/core"] = team
    assert f"cc {mentioned} for `bug`" in bot.report().bot_comments[0].body
    assert not bot.fake.calls_to("GET", "/teams/pager")


def test_a_team_that_would_not_hear_is_no_reason_to_comment(bot):
    bot.configure("owners: {bug: acme/core}")
    issue = bot.report("[Bug] The logo is blurred on a wide screen", "It looks soft above 4000 pixels.")
    assert (issue.labels, issue.bot_comments) == (["bug"], [])
