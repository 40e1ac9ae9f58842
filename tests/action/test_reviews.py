import pytest

from tests.action.runner import ours, said
from tests.review.fake_model import FakeModel
from tests.service.reports import CRASH, TITLE

DOWN = (500, {})


@pytest.fixture
def model(runner):
    with FakeModel() as fake:
        runner.variables = fake.environment()
        runner.schedule()
        yield fake


def test_a_rejected_link_stays_out_while_the_model_is_down(runner, model):
    issue = runner.open(TITLE, CRASH)
    model.replies = [DOWN] * 2
    runner.edit(issue)
    assert "::warning::The review failed: the endpoint answered 500" in runner.schedule().log
    assert (ours(issue), model.replies) == ([], [])


def test_a_comment_keeps_its_links_and_gains_none_while_the_model_is_down(runner, model):
    other = runner.repo.open_issue(
        "Eviction is fragile", "The scheduler dies under load when evicting pages."
    )
    model.grades = {f"#{other.number}": 2}
    issue = runner.open(TITLE, CRASH)
    model.replies = [DOWN]
    runner.edit(issue)
    assert (f"#{other.number}" in said(issue), "#1" in said(issue), model.replies) == (True, False, [])


def test_a_dropped_run_gets_its_links_once_the_model_is_back(runner, model):
    issue = runner.repo.open_issue(TITLE, CRASH)
    model.grades, model.replies = {"#1": 2}, [DOWN]
    runner.schedule()
    assert ours(issue) == []
    runner.schedule()
    assert "#1" in said(issue)


def test_a_wrong_key_fails_the_run_once_the_issue_is_triaged(runner, model):
    model.replies = [(401, {})]
    issue = runner.repo.open_issue(TITLE, CRASH)
    run = runner.event("issues", "opened", issue, succeeds=False)
    assert "::error::The review failed: the endpoint answered 401: check DEJABUG_REVIEW_KEY" in run.log
    assert "#1" in said(issue)


def test_a_command_brings_no_rejected_link_while_the_model_is_down(runner, model):
    issue = runner.open(TITLE, CRASH)
    model.replies = [DOWN]
    runner.say(issue, "/triage")
    assert ("#1" in said(issue), model.replies) == (False, [])
