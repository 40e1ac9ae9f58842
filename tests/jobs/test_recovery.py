"""What people told the App is in the threads, so it outlives the database."""

import os
from contextlib import ExitStack, closing

import pytest

from bot.store import Store
from bot.store.activity.bookmarks import Bookmarks
from bot.store.activity.ledger import Ledger
from tests.fake_github.model import BOT, LabelEvent
from tests.service.harness import empty_database
from tests.service.reports import CRASH, LOG, TITLE, days_ago, fix, report, say, tracker

ANSWER = "Start with --no-evict."
OTHER_CRASH = "```\npager.errors.SlotError: the free list of the arena is corrupt at slot 7\n```"


def bodies(issue):
    return [comment.body for comment in issue.bot_comments]


def delete(service, comment):
    comment.delete()
    service.tell("issue_comment", "deleted", comment, "maintainer")


def erase_after_three_days(service, repo, _start):
    repo.installation.deleted = True
    service.tell("installation", "new_permissions_accepted", repo.installation)
    long_ago = days_ago(3.1).replace(tzinfo=None)
    service.execute("absent_installations", lambda table: table.update().values(since=long_ago))
    service.tell("installation", "new_permissions_accepted", repo.installation)
    assert "PageLeakError" not in service.stored()
    repo.installation.deleted = False
    return service


def move_to_another_database(service, _repo, start):
    """To PostgreSQL, where the tests are given a server."""
    service.kill()
    return start("second", os.environ.get("TEST_DATABASE_URL"))


@pytest.fixture
def start(replica, tmp_path):
    with ExitStack() as stack:

        def on_new_database(name, postgres_server=None):
            (tmp_path / name).mkdir()
            service = replica(stack.enter_context(empty_database(tmp_path / name, postgres_server)))
            stack.callback(service.kill)
            return service.start()

        yield on_new_database


@pytest.mark.parametrize(
    "lose", [erase_after_three_days, pytest.param(move_to_another_database, marks=pytest.mark.database)]
)
def test_what_people_told_us_outlives_the_database(github, start, lose):
    service, repo = start("first"), tracker(github, config="labels: {kind: always}")
    known = repo.open_issue("The arena is corrupt", OTHER_CRASH, "olga", at=days_ago(20))
    service.tell("installation", "created", repo.installation)
    dismissed, deleted, corrected, unlabelled = (report(service, repo) for _ in range(4))
    say(service, dismissed, "/triage dismiss", "maintainer")
    delete(service, deleted.bot_comments[0])
    (comment,) = corrected.bot_comments
    before = comment.body
    comment.edit(correction := before.replace("PageLeakError", "Not the same error"))
    service.tell("issue_comment", "edited", comment, "maintainer", changes={"body": {"from": before}})
    unlabelled.unlabel("bug")
    service.tell("issues", "unlabeled", unlabelled)
    answer = say(service, known, f"/triage known {ANSWER}", "maintainer")
    answered = report(service, repo, "It stops", OTHER_CRASH)
    assert ANSWER in bodies(answered)[0]

    service = lose(service, repo, start)
    service.tell("installation", "created", repo.installation)

    for issue in (dismissed, deleted, corrected, unlabelled):
        issue.edit(title=f"{TITLE} again", body=f"{CRASH}\n\n{LOG}")
        service.tell("issues", "edited", issue)
        say(service, issue, "/triage")
    delete(service, answer)
    assert {
        "dismissed": bodies(dismissed),
        "deleted": bodies(deleted),
        "corrected": bodies(corrected),
        "labels": unlabelled.labels,
        "withdrawn answer": [body for body in bodies(answered) if ANSWER in body],
    } == {"dismissed": [], "deleted": [], "corrected": [correction], "labels": [], "withdrawn answer": []}

    service.tell("pull_request", "closed", fix(repo))
    assert [len(bodies(each)) for each in (dismissed, deleted, unlabelled)] == [0, 0, 2]
    say(service, deleted, "/triage", "maintainer")
    assert "/issues/1" in bodies(deleted)[0]


def test_a_new_database_learns_which_labels_were_ours_and_forgets_that_on_uninstall(service):
    repo = tracker(service.github)
    repo.issues[1].comment("An earlier triage.", BOT)
    repo.issues[1].events.append(LabelEvent("labeled", "bug", BOT))
    service.tell("installation", "created", repo.installation)
    with closing(Store(service.database_url)) as store:
        ledger, noted = Ledger(store.database, repo.id), Bookmarks(store.database, repo.id)
        assert ledger.own_labels() == {1: {"bug"}}
        repo.installation.deleted = True
        service.tell("installation", "deleted", repo.installation)
        assert not noted.names("labelled ")
