import socket

import pytest

from bot.cli.checks.local import check_review
from bot.files import InputError
from bot.review.prompt import Candidate, ReviewError, write_prompt
from bot.review.stage import Question
from bot.settings.service import load_settings
from tests.review.fake_model import FakeModel, completion
from tests.review.scenes import model_at

CANDIDATES = tuple(Candidate(f"a/b#{n}", {"issue": f"#{n}"}, {"title": "Old"}) for n in (7, 8))
PROMPT = write_prompt({"title": "New"}, CANDIDATES, 4096)
BUSY = (503, {}, {"Retry-After": "0"})


async def failure_of(model):
    with pytest.raises(ReviewError) as raised:
        await model.grade(PROMPT)
    return raised.value.failure, str(raised.value)


async def test_one_request_with_the_key_and_a_schema_gives_the_grades(endpoint):
    endpoint.grades = {"#8": 2}
    assert await model_at(endpoint, key="sesame").grade(PROMPT) == {"a/b#7": 0, "a/b#8": 2}
    [request], [headers] = endpoint.requests, endpoint.headers
    assert (request["model"], request["max_tokens"], headers["Authorization"]) == (
        "judge",
        512,
        "Bearer sesame",
    )
    assert request["response_format"]["json_schema"]["schema"]["required"] == ["c1", "c2"]


@pytest.mark.parametrize("wrapped", ["```json\n{}\n```", '<think>Is it {"c1": 2}?</think>\n{}', " {} "])
async def test_thinking_and_a_fence_around_the_grades_are_passed_over(endpoint, wrapped):
    endpoint.replies = [completion(wrapped.replace("{}", '{"c1": 1, "c2": 0}'))]
    assert await model_at(endpoint).grade(PROMPT) == {"a/b#7": 1, "a/b#8": 0}


@pytest.mark.parametrize(
    "reply",
    [
        *map(completion, [None, "I cannot help with that.", "[2, 2]", '{"c1": 2}', "[" * 5000]),
        *(completion(f'{{"c1": {grade}, "c2": 0}}') for grade in ("3", "-1", "true", '"@admin"', "1.5")),
        completion('{"c1": 2, "c2": 0, "c3": 2}'),
        completion('{"c1": 2, "c2": 0}', "length"),
        completion('{"c1": 2, "c2": 0}' + " " * 2**20),
        (200, {"choices": []}),
        (200, "<html>"),
    ],
)
async def test_anything_but_one_grade_for_each_candidate_is_a_bad_reply(endpoint, reply):
    endpoint.replies = [reply] * 2
    assert (await failure_of(model_at(endpoint)))[0] == "bad_reply"


@pytest.mark.parametrize(
    ("replies", "failure", "told"),
    [
        ([(401, {"error": "bad key sesame"})], "refused", "DEJABUG_REVIEW_KEY"),
        ([(400, {"error": "cannot parse sesame"})], "refused", "400"),
        ([(400, {"error": {"type": "exceed_context_size_error"}})], "too_long", "DEJABUG_REVIEW_TOKENS"),
        ([(400, {"message": "over the maximum context length"})], "too_long", "DEJABUG_REVIEW_TOKENS"),
        ([BUSY] * 3, "refused", "503"),
        ([(429, {}, {"Retry-After": "3600"})], "refused", "429"),
        ([(400, {"error": "bad temperature"})] * 2, "refused", "400"),
    ],
)
async def test_a_refusal_is_told_in_our_own_words(endpoint, replies, failure, told):
    endpoint.replies = list(replies)
    sort, message = await failure_of(model_at(endpoint))
    assert (sort, told in message, "sesame" in message) == (failure, True, False)
    assert len(endpoint.requests) == len(replies)


async def test_a_full_queue_is_tried_again(endpoint):
    endpoint.replies = [BUSY, (429, {}, {"Retry-After": "0"})]
    assert await model_at(endpoint).grade(PROMPT) == {"a/b#7": 0, "a/b#8": 0}


async def test_a_parameter_that_the_server_refuses_is_not_sent_again(endpoint):
    said = ["Use 'max_completion_tokens' instead", "Unexpected fields: reasoning_effort, response_format"]
    endpoint.replies = [(400, {"error": said[0]}), (422, {"detail": said[1]})]
    model = model_at(endpoint)
    await model.grade(PROMPT)
    await model.grade(PROMPT)
    assert len(endpoint.requests) == 4
    assert endpoint.requests[-1].keys() == {"model", "messages", "temperature", "max_completion_tokens"}


@pytest.mark.parametrize("first", [[], [(400, {"error": "reasoning_effort must be low, medium or high"})]])
async def test_a_model_that_cannot_stop_thinking_is_given_room_for_it(endpoint, first):
    endpoint.replies = [*first, completion(None, "length")]
    model = model_at(endpoint)
    assert await model.grade(PROMPT) == await model.grade(PROMPT) == {"a/b#7": 0, "a/b#8": 0}
    later = endpoint.requests[len(first) + 1 :]
    assert [(each["reasoning_effort"], "max_tokens" in each) for each in later] == [("low", False)] * 2


def test_by_default_every_candidate_fits_ollamas_default_context(endpoint):
    long = dict.fromkeys(("title", "error", "text"), "page pool " * 900)
    candidates = tuple(Candidate(f"a/b#{n}", {"issue": f"#{n}"}, long) for n in range(15))
    prompt = model_at(endpoint).prompt_for(Question(20, "", long, candidates))
    assert sum(len(each["content"]) for each in prompt.messages) / 2.8 + prompt.max_tokens <= 4096
    assert len(prompt.keys) == 15


async def test_a_redirect_takes_the_text_nowhere_else(endpoint):
    with FakeModel() as other:
        endpoint.replies = [(307, {}, {"Location": f"{other.url}/chat/completions"})]
        assert ((await failure_of(model_at(endpoint)))[0], other.requests) == ("refused", [])


async def test_a_silent_or_absent_server_is_given_up_on(endpoint):
    endpoint.answering.clear()
    assert (await failure_of(model_at(endpoint, seconds=0.1)))[0] == "timeout"
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        model = model_at(endpoint, url=f"http://127.0.0.1:{refusing.getsockname()[1]}")
        assert (await failure_of(model))[0] == "unreachable"


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_the_address_may_be_written_as_any_server_prints_it(endpoint, path):
    assert str(model_at(endpoint, url=endpoint.url[:-3] + path).url) == f"{endpoint.url}/chat/completions"


@pytest.mark.parametrize(("name", "value"), [("URL", "localhost:8000"), ("MODEL", ""), ("KEY", "a b")])
def test_a_bad_setting_is_named(endpoint, monkeypatch, name, value):
    monkeypatch.setenv(f"DEJABUG_REVIEW_{name}", value)
    with pytest.raises(InputError, match=f"^DEJABUG_REVIEW_{name}: "):
        load_settings()


async def test_doctor_tells_a_sound_model_from_a_weak_one_and_from_none(endpoint, monkeypatch):
    endpoint.replies = [(404, {})]
    levels = [(await check_review(load_settings())).level for _ in range(2)]
    endpoint.grades = {"#1": 2}
    assert [*levels, (await check_review(load_settings())).level] == ["fail", "warn", "ok"]
    monkeypatch.delenv("DEJABUG_REVIEW_URL")
    assert await check_review(load_settings()) is None
