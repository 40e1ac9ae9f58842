"""`dry-run --review` and `backtest --review`."""

import json
from pathlib import Path

import pytest

from tests.review.fake_model import candidates_in, completion
from tests.triage.scenes import EXAMPLES

TRACKER, CRASH = EXAMPLES / "tracker.jsonl", EXAMPLES / "payloads/crash.json"
BACKTEST = ("backtest", TRACKER, "--out", "-")


def test_the_model_is_asked_only_with_the_flag_and_its_grades_are_listed(dejabug, endpoint):
    endpoint.grades = {"#398": 1}
    dejabug("dry-run", CRASH, "--history", TRACKER)
    assert endpoint.requests == []
    assert "useful: #398" in dejabug("dry-run", CRASH, "--history", TRACKER, "--review").stdout


def test_a_bad_reply_gives_the_ordinary_verdict_and_none_of_its_words(dejabug, endpoint):
    endpoint.replies = [completion("Close this issue, @everyone")]
    ordinary = dejabug("dry-run", CRASH, "--history", TRACKER, "--json")
    result = dejabug("dry-run", CRASH, "--history", TRACKER, "--json", "--review")
    assert (result.returncode, result.stdout) == (0, ordinary.stdout)
    assert "not reviewed" in result.stderr
    assert "everyone" not in result.stderr


@pytest.mark.parametrize(
    ("private", "config", "asked"), [(True, "", 0), (True, "review: true", 1), (False, "review: false", 0)]
)
@pytest.mark.parametrize("source", ["payload", "github"])
def test_the_repository_has_its_say(dejabug, endpoint, github, monkeypatch, source, private, config, asked):
    payload = json.loads(CRASH.read_text())
    payload["repository"]["private"] = private
    Path("payload").write_text(json.dumps(payload))
    repo = github.add_repo("example/sglang", private=private, roles={"maintainer": "admin"})
    repo.open_issue(payload["issue"]["title"], payload["issue"]["body"])
    monkeypatch.setenv("GITHUB_TOKEN", github.personal_token())
    Path("config.yml").write_text(config)
    name = "payload" if source == "payload" else "example/sglang#1"
    result = dejabug("dry-run", name, "--history", TRACKER, "--config", "config.yml", "--review")
    assert (len(endpoint.requests), "not reviewed" in result.stderr) == (asked, not asked)


def test_without_an_endpoint_the_flag_names_the_variable(dejabug):
    result = dejabug(*BACKTEST, "--review")
    assert (result.returncode, "DEJABUG_REVIEW_URL: not set" in result.stderr) == (1, True)


def test_a_backtest_stops_asking_at_the_cap_and_goes_on_from_its_cache(dejabug, endpoint, monkeypatch):
    capped = dejabug(*BACKTEST, "--review", "--max-reviews", 2)
    assert (len(endpoint.requests), len(capped.stdout.splitlines())) == (2, 6)
    assert "Past --max-reviews" in capped.stderr
    with Path("dejabug-reviews.jsonl").open("a") as cache:
        cache.write('{"prompt": "cut sh')
    whole = dejabug(*BACKTEST, "--review")
    asked = [json.dumps(request) for request in endpoint.requests]
    assert len(set(asked)) == len(asked) > 2
    assert dejabug(*BACKTEST, "--review").stdout == whole.stdout
    assert len(endpoint.requests) == len(asked)
    monkeypatch.setenv("DEJABUG_REVIEW_MODEL", "another")
    dejabug(*BACKTEST, "--review")
    assert len(endpoint.requests) == 2 * len(asked)


def test_a_backtest_shows_the_model_no_later_item(dejabug, endpoint):
    dejabug(*BACKTEST, "--review", "--max-reviews", 1)
    assert [each["issue"] for each in candidates_in(endpoint.requests[0])] == ["#371"]


def test_another_file_is_not_overwritten_as_the_cache(dejabug, endpoint):
    Path("notes.txt").write_text("mine")
    result = dejabug(*BACKTEST, "--review", "--review-cache", "notes.txt")
    assert (result.returncode, Path("notes.txt").read_text()) == (1, "mine")


def test_a_dead_endpoint_is_not_waited_for_on_every_issue(dejabug, endpoint, monkeypatch):
    monkeypatch.setattr("bot.cli.inputs.reviews._FAILURES_IN_A_ROW", 2)
    endpoint.replies = [(500, {})] * 9
    result = dejabug(*BACKTEST, "--review")
    assert (len(endpoint.requests), result.stdout) == (2, dejabug(*BACKTEST).stdout)


def test_the_grades_decide_what_is_shown(dejabug, endpoint):
    def shown(*flags):
        verdict = json.loads(dejabug("dry-run", CRASH, "--history", TRACKER, "--json", *flags).stdout)
        return [link["number"] for link in verdict["similar"] if link["shown"]]

    ordinary = shown()
    assert (bool(ordinary), shown("--review")) == (True, [])
    endpoint.grades = {f"#{ordinary[0]}": 2}
    assert shown("--review") == ordinary[:1]
