from datetime import timedelta

import pytest

from bot.apply import grounds
from tests.service.reports import CRASH, after_installation, days_ago, fix, said

FLAG = "--disable-page-pool"
ADVICE = f"As a workaround, pass `{FLAG}`."


def advise(bot):
    earlier = bot.repo.issues[1]
    advice = earlier.comment(ADVICE, "maintainer", days_ago(19), association="MEMBER")
    earlier.comment("Thanks, that fixed it!", "olga", days_ago(18))
    return advice


def take_back(advice, how):
    """With no event."""
    if how == "delete":
        advice.delete()
    elif how == "edit":
        advice.edit("As a workaround, pass `--small-pages`.")
    else:
        advice.minimized = "abuse"


def undo(bot, pull, how):
    if how == "revert":
        return bot.repo.open_pull(f'Revert "{pull.title}"', f"Reverts #{pull.number}").merge(
            after_installation()
        )
    bot.repo.issues[1].reopen()
    return bot.repo.issues[1]


def naming(issue, pull):
    return [comment for comment in issue.bot_comments if f"[#{pull.number}]" in comment.body]


@pytest.mark.parametrize("how", ["delete", "edit", "hide"])
def test_a_comment_is_checked_when_it_is_quoted_and_earlier_quotes_go_at_the_next_sync(bot, how, monkeypatch):
    monkeypatch.setattr(grounds, "_CHECKED_FOR", timedelta(0))
    advice = advise(bot)
    told = bot.report()
    assert FLAG in said(told)
    take_back(advice, how)
    assert FLAG not in said(bot.report())
    bot.sync()
    assert (FLAG in said(told), "/issues/1" in said(told)) == (False, True)
    calls = len(bot.fake.calls_to("GET", f"{bot.repo.name}/issues/{told.number}$"))
    bot.sync()
    assert len(bot.fake.calls_to("GET", f"{bot.repo.name}/issues/{told.number}$")) == calls


def test_a_hidden_comment_is_noticed_with_no_event_and_no_new_issue(bot, monkeypatch):
    monkeypatch.setattr(grounds, "_CHECKED_FOR", timedelta(0))
    advice = advise(bot)
    told = bot.report()
    take_back(advice, "hide")
    bot.sync()
    assert FLAG not in said(told)


def test_a_deleted_comment_leaves_closed_and_locked_issues_at_once(bot):
    advice = advise(bot)
    told = [bot.report() for _ in range(3)]
    told[1].close()
    told[2].locked = True
    bot.delete(advice)
    assert [FLAG in said(each) for each in told] == [False] * 3


def test_a_revert_counts_although_githubs_clock_is_ahead(app):
    pull = fix(app.repo, days_ago(2))
    told = app.report()
    assert naming(told, pull)
    revert = app.repo.open_pull(f'Revert "{pull.title}"', f"Reverts #{pull.number}")
    app.tell(revert.merge(after_installation() + timedelta(seconds=40)))
    assert naming(told, pull) == []


def test_a_hidden_known_answer_is_given_to_nobody(bot):
    told = bot.report()
    bot.say(bot.repo.issues[1], f"/triage known {ADVICE}", "maintainer").minimized = "outdated"
    assert FLAG not in said(bot.report())
    bot.sync()
    assert FLAG not in said(told)


@pytest.mark.parametrize("how", ["revert", "reopen"])
def test_an_undone_fix_leaves_comments_and_follow_ups_and_is_offered_to_nobody(bot, how):
    waiting = bot.report()
    pull = fix(bot.repo)
    bot.tell(pull)
    later = bot.report()
    assert [len(naming(each, pull)) for each in (waiting, later)] == [1, 1]
    bot.tell(undo(bot, pull, how))
    assert [naming(each, pull) for each in (waiting, later, bot.report())] == [[]] * 3
    assert "/issues/1" in said(waiting)


@pytest.mark.parametrize("how", ["revert", "reopen"])
def test_a_known_answer_stops_naming_an_undone_fix(app, how):
    pull = fix(app.repo, days_ago(2))
    app.say(app.repo.issues[1], "/triage known Use small pages.", "maintainer")
    told = app.report()
    assert naming(told, pull)
    undo(app, pull, how)
    app.sync()
    assert (naming(told, pull), "small pages" in said(told)) == ([], True)


def test_no_follow_up_begins_for_a_reopened_issue_until_it_is_fixed_again(bot):
    waiting, failed = bot.report(), fix(bot.repo)
    undo(bot, failed, "reopen")
    bot.sync()
    assert len(waiting.bot_comments) == 1
    pull = fix(bot.repo, after_installation())
    bot.tell(pull)
    assert (naming(waiting, failed), len(naming(waiting, pull))) == ([], 1)


@pytest.mark.parametrize("how", ["revert", "reopen"])
def test_the_next_fix_is_told_in_place_of_the_undone_one(bot, how):
    waiting, failed = bot.report(), fix(bot.repo)
    bot.tell(failed)
    bot.tell(undo(bot, failed, how))
    failed.edit(merged_at=days_ago(1))
    pull = fix(bot.repo, after_installation())
    bot.sync()
    for issue in (waiting, bot.report()):
        assert (naming(issue, failed), len(naming(issue, pull))) == ([], 1)


@pytest.mark.parametrize("how", ["revert", "reopen"])
@pytest.mark.parametrize(
    ("words", "stays"), [("This is fixed in 0.6.", False), ("Please upgrade to 0.6.", False), (ADVICE, True)]
)
def test_word_of_an_undone_fix_is_not_quoted_but_a_workaround_is(app, how, words, stays):
    pull = fix(app.repo, days_ago(2))
    app.repo.issues[1].comment(words, "maintainer", days_ago(2), association="MEMBER")
    app.repo.issues[1].comment("Thanks, that fixed it!", "olga", days_ago(1))
    told = app.report()
    assert "#issuecomment-" in said(told)
    app.tell(undo(app, pull, how))
    assert ("#issuecomment-" in said(told)) == stays


def test_a_closed_issue_s_deleted_log_is_no_longer_quoted(bot):
    issue = bot.report("Something odd with widgets", "It stops now and then.")
    log = bot.say(issue, CRASH)
    assert "PageLeakError" in said(issue)
    issue.close()
    bot.delete(log)
    assert not issue.bot_comments
