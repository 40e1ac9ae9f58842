from dataclasses import replace

import pytest

from bot.review.stored import MAX_REQUESTS, StoredReviews
from bot.store.activity.reviews import get_review
from bot.store.tracker.repositories import RepoFacts
from bot.tracker.records import Item
from tests.review.fake_model import completion
from tests.review.scenes import REPO, TITLE, model_at, question_for
from tests.triage.scenes import OPENED, TRACEBACK

PROSE = "The scheduler gives one slot back twice whenever a client aborts its request."


@pytest.fixture
def outcomes():
    return []


@pytest.fixture
def review(store, endpoint, outcomes):
    """Each call has a reviewer of its own, as after a restart."""
    store.repositories.put(RepoFacts(1, REPO, False, False, "https://github.com"), OPENED, None)
    store.threads.put(1, Item(500, TITLE, "", OPENED), OPENED)
    endpoint.grades = {"#1": 2}

    async def grade_of_first(*text):
        grades = await StoredReviews(store.database, model_at(endpoint), outcomes.append)(
            1, question_for(*text)
        )
        return grades and grades.get(f"{REPO}#1")

    return grade_of_first


@pytest.mark.parametrize("body", [PROSE, TRACEBACK])
async def test_an_edit_keeps_the_grades_though_the_model_would_now_give_others(
    review, endpoint, outcomes, body
):
    assert await review(TITLE, body) == 2
    endpoint.grades = {}
    assert await review(f"[Bug] {TITLE}", f"{body}\n\nEdit: it also happens on Linux.") == 2
    assert (len(endpoint.requests), outcomes) == (1, ["graded", "reused"])


@pytest.mark.parametrize(
    "text", [(TITLE, f"{PROSE}\n{TRACEBACK}"), ("Scheduler manual", "How is a slot chosen?")]
)
async def test_a_new_cause_or_a_rewritten_report_is_graded_again(review, endpoint, text):
    await review(TITLE, PROSE)
    endpoint.grades = {"#1": 1}
    assert await review(*text) == 1


async def test_a_failure_gives_no_grades_and_an_issue_has_only_so_many_requests(review, endpoint, outcomes):
    endpoint.replies = [(500, {}), *[completion("Hm.")] * MAX_REQUESTS]
    assert [await review() for _ in range(MAX_REQUESTS + 2)] == [{}] * (MAX_REQUESTS + 2)
    assert outcomes == ["refused", *["bad_reply"] * MAX_REQUESTS, "capped"]


async def test_a_failure_does_not_forget_that_the_issue_was_graded(review, endpoint):
    await review(TITLE, PROSE)
    endpoint.replies = [completion("Hm."), (500, {})]
    assert [await review(TITLE, TRACEBACK) for _ in range(3)] == [None, None, 2]


async def test_the_grades_go_with_their_issue(review, store):
    await review()
    assert get_review(store.database, 1, 500).grades[f"{REPO}#1"] == 2
    store.threads.delete(1, 500)
    await review()
    assert get_review(store.database, 1, 500) is None


async def test_issues_stop_waiting_for_an_endpoint_that_hangs(store, endpoint, outcomes):
    endpoint.answering.clear()
    review = StoredReviews(store.database, model_at(endpoint, seconds=0.05), outcomes.append)
    for number in range(4):
        assert await review(1, replace(question_for(), number=number)) == {}
    assert outcomes == ["timeout"] * 3 + ["paused"]
