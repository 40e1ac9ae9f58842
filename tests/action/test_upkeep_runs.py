from contextlib import closing
from datetime import timedelta

import pytest

from bot.action.cache import open_cache
from bot.apply.stamps import WORKFLOW_LOGIN
from bot.history.embeddings import load_embedder
from bot.store.activity.bookmarks import Bookmarks
from bot.store.activity.ledger import Ledger
from tests.action.runner import ours, said
from tests.fake_github.model import now
from tests.service.reports import CRASH, QUESTION, TITLE, days_ago, fix, tracker


@pytest.mark.parametrize("event", ["schedule", "push", "workflow_dispatch"])
def test_importing_posts_nothing_and_saves_the_cache(runner, event):
    runner.repo.open_issue(TITLE, CRASH, at=now() - timedelta(minutes=5))
    run = runner.run(event, {})
    assert run.writes == runner.schedule().writes == []
    assert "3 issues and pull requests" in run.summary
    assert "leads 2 issues" in run.summary
    assert runner.cache.exists()


def test_an_import_leaves_quota_and_goes_on_in_the_next_run(runner):
    runner.github.page_size = 5
    for number in range(60):
        runner.repo.open_issue(f"Idea {number}", at=days_ago(100 + number))
    runner.github.set_quota(runner.repo.installation, 410)
    first = runner.schedule()
    assert "imports more" in first.summary
    assert len(first.calls) < 40
    assert "#1" in said(runner.open(TITLE, CRASH))
    runner.github.set_quota(runner.repo.installation, 1000)
    assert "63 issues and pull requests, 0 comments. It is up to date" in runner.schedule().summary


def test_an_issue_whose_run_was_dropped_is_triaged_once(runner):
    runner.schedule()
    handled, dropped = runner.open(TITLE, CRASH), runner.repo.open_issue(TITLE, CRASH, "zoe")
    run = runner.schedule()
    assert "#1" in said(dropped)
    assert f"Issue #{dropped.number}" in run.summary
    assert not any(f"/issues/{handled.number}/" in call.path for call in run.writes)
    assert runner.schedule().writes == []


def test_with_no_cache_our_first_comment_dates_the_installation(runner):
    before = runner.repo.open_issue(TITLE, CRASH, "olga", at=days_ago(2))
    ours(runner.open(TITLE, CRASH))[0].created_at = days_ago(1)
    dropped = runner.repo.open_issue(TITLE, CRASH, "zoe", at=days_ago(0.5))
    runner.schedule()
    assert (len(ours(before)), len(ours(dropped))) == (0, 1)


def test_an_edit_whose_run_was_dropped_is_triaged(runner):
    runner.schedule()
    issue = runner.repo.open_issue(*QUESTION)
    runner.schedule()
    issue.edit(title=TITLE, body=CRASH)
    runner.schedule()
    assert "#1" in said(issue)


def test_a_command_whose_run_was_dropped_is_carried_out(runner):
    runner.schedule()
    issue = runner.open(TITLE, CRASH)
    issue.comment("/triage dismiss", "maintainer")
    runner.schedule()
    assert ours(issue) == []


@pytest.mark.parametrize("has_cache", [True, False])
def test_a_later_fix_is_told_once(runner, has_cache):
    issue = runner.open(TITLE, CRASH)
    if has_cache:
        runner.schedule()
    pull = fix(runner.repo, now() + timedelta(seconds=1))
    runner.schedule()
    runner.lose_cache()
    runner.schedule()
    _, follow_up = ours(issue)
    assert f"#{pull.number}" in follow_up.body


def test_a_repository_that_is_related_no_more_leaves_the_cache(runner):
    other = tracker(runner.github)
    runner.repo.files[".github/dejabug.yml"] = f"related: [{other.name}]"
    runner.schedule()
    other.private = True
    runner.schedule()
    with closing(open_cache(runner.cache)) as store:
        assert [repo.name for repo in store.repositories.all()] == [runner.repo.name]


def test_deleted_text_leaves_the_cache_within_a_week(runner):
    runner.schedule()
    runner.repo.issues[2].delete()
    with closing(open_cache(runner.cache)) as store:
        Bookmarks(store.database, runner.repo.id).put("swept", days_ago(8))
    runner.schedule()
    assert not any(b"retry settings" in path.read_bytes() for path in runner.cache.iterdir())


@pytest.mark.parametrize(("labeller", "expected"), [("maintainer", ["pager"]), (WORKFLOW_LOGIN, [])])
def test_a_habit_is_learned_from_peoples_labels_and_not_from_the_workflows(runner, labeller, expected):
    runner.schedule()
    for _ in range(3):
        runner.repo.open_issue("[scroll] It skips", at=days_ago(30)).label("pager", labeller)
    runner.schedule()
    assert runner.open("[scroll] It jumps", "").labels == expected


def test_the_workflows_older_labels_are_no_habit_after_a_lost_cache(runner):
    runner.github.page_size = 2
    for _ in range(9):
        issue = runner.repo.open_issue("[scroll] It skips", at=days_ago(30))
        issue.label("pager", WORKFLOW_LOGIN)
        issue.events[-1].created_at = days_ago(30)
    runner.schedule()
    with closing(open_cache(runner.cache)) as store:
        assert len(Ledger(store.database, runner.repo.id).own_labels()) == 9


def test_the_schedule_embeds_the_history_and_caches_the_vectors(runner, model_folder):
    runner.variables["DEJABUG_EMBEDDINGS"] = model_folder
    runner.schedule()
    with closing(open_cache(runner.cache)) as store:
        assert store.feed.unembedded(runner.repo.id, load_embedder(model_folder).version) == []
        assert store.feed.unembedded(runner.repo.id, "another model") == [2, 1]
    assert "#1" in said(runner.open(TITLE, CRASH))


def test_a_run_without_the_hub_warns_and_goes_on_by_words(runner, monkeypatch):
    runner.variables["DEJABUG_EMBEDDINGS"] = ""
    monkeypatch.setattr("bot.history.embeddings.BASE_MODEL", "nobody/nothing")
    assert "#1" in said(runner.open(TITLE, CRASH))
    assert runner.last.log.count("::warning") == 1
    assert "by words alone" in runner.last.log


@pytest.mark.parametrize("has_event", [True, False])
def test_a_deleted_comment_leaves_our_quotes_and_the_cache(runner, has_event):
    earlier = runner.repo.issues[1]
    advice = earlier.comment("As a workaround, pass `--wipe-pool`.", "maintainer", days_ago(19))
    earlier.comment("Thanks, that fixed it!", "olga", days_ago(18))
    runner.schedule()
    told = runner.open(TITLE, CRASH)
    assert "--wipe-pool" in said(told)
    advice.delete()
    if has_event:
        runner.event("issue_comment", "deleted", advice, "maintainer")
        assert "--wipe-pool" not in said(told) + said(runner.open(TITLE, CRASH))
    runner.schedule()
    assert "--wipe-pool" not in said(told)
    assert not any(b"--wipe-pool" in path.read_bytes() for path in runner.cache.iterdir())


def test_reopening_an_issue_takes_its_fix_back_at_once(runner):
    runner.schedule()
    waiting, pull = runner.open(TITLE, CRASH), fix(runner.repo)
    runner.schedule()
    assert len(ours(waiting)) == 2
    runner.repo.issues[1].reopen()
    runner.event("issues", "reopened", runner.repo.issues[1])
    assert f"[#{pull.number}]" not in said(waiting)
