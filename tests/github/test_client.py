import asyncio
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest

from bot.github import errors
from bot.github.client import GitHub, api_url_of, web_url_of
from bot.github.rate_limits import Limits
from tests.fake_github import FakeGitHub
from tests.fake_github.access import new_key
from tests.fake_github.exchange import Reply

REPO = "/repos/acme/engine"
COMMENTS = f"{REPO}/issues/1/comments"


@pytest.fixture
def issue(repo):
    return repo.open_issue("Crash")


def connect(github, **more):
    return GitHub(github.url, **{"app_id": str(github.app_id), "private_key": github.private_key} | more)


async def test_one_token_serves_many_calls_and_the_api_version_is_pinned(github, client):
    await asyncio.gather(*(client.get(REPO) for _ in range(5)))
    assert len(github.calls_to("POST", "access_tokens")) == 1
    assert {call.headers["x-github-api-version"] for call in github.calls} == {"2022-11-28"}


async def test_a_token_is_renewed_before_it_expires(github, client):
    github.token_seconds = 60
    await client.get(REPO)
    await client.get(REPO)
    first, second = github.calls_to("GET")
    assert first.headers["authorization"] != second.headers["authorization"]


async def test_a_new_token_that_is_refused_is_tried_again(github, client, monkeypatch):
    monkeypatch.setattr("bot.github.client._NEW_TOKEN_PAUSE", 0)
    github.faults.fail("GET", REPO, 401, "Bad credentials", times=2)
    assert await client.get(REPO)
    assert len(github.calls_to("POST", "/access_tokens")) == 1


def test_waits_keep_growing_while_reads_pass_and_start_afresh_after_a_calm(monkeypatch):
    limits, waits, clock = Limits(), [], SimpleNamespace(monotonic=lambda: now, time=time.time)
    monkeypatch.setattr("bot.github.rate_limits.time", clock)
    for now in (0, 61, 182, 423, 5000):  # noqa: B007 - the clock reads it
        limits.observe(200, {}, "")
        with pytest.raises(errors.RateLimited) as caught:
            limits.observe(403, {}, "You have exceeded a secondary rate limit.")
        waits.append(caught.value.seconds)
    assert waits == [60, 120, 240, 480, 60]


async def test_a_refusal_says_which_field_was_wrong(client):
    with pytest.raises(errors.Invalid, match=r"422 Validation Failed \(Label name: invalid\)"):
        await client.request("POST", f"{REPO}/labels", {"name": "x" * 60})


async def test_a_write_with_an_expired_token_is_sent_again_once(github, client, issue, monkeypatch):
    monkeypatch.setattr("bot.github.client._NEW_TOKEN_SECONDS", 0)
    await client.get(REPO)
    github.expire_tokens()
    await client.request("POST", COMMENTS, {"body": "Hello"})
    assert [call.status for call in github.calls_to("POST", COMMENTS)] == [401, 201]


async def test_a_bad_plain_token_is_not_tried_again(github, api):
    with pytest.raises(errors.Unauthorized):
        await api.with_token("revoked").get(REPO)
    assert len(github.calls) == 1


async def test_reads_are_tried_three_times(github, client):
    github.faults.fail("GET", REPO, 503, times=2)
    assert (await client.get(REPO))["name"] == "engine"
    github.faults.fail("GET", REPO, 520, times=None)
    with pytest.raises(errors.Unavailable, match="520"):
        await client.get(REPO)
    assert len(github.calls_to("GET")) == 6


@pytest.mark.parametrize("fault", ["fail", "drop"])
async def test_a_comment_is_never_posted_twice(github, client, issue, fault):
    getattr(github.faults, fault)("POST", COMMENTS, after=True)
    with pytest.raises(errors.Unavailable):
        await client.request("POST", COMMENTS, {"body": "Hello"})
    assert len(issue.comments) == 1


async def test_a_repeatable_post_is_tried_again(github, client, issue):
    github.faults.fail("POST", "/labels")
    await client.request("POST", f"{REPO}/issues/1/labels", {"labels": ["bug"]}, repeatable=True)
    assert issue.labels == ["bug"]


async def test_a_time_out_is_an_outage(github, issue):
    github.faults.hold("POST", COMMENTS)
    async with connect(github, timeout=0.2) as api:
        with pytest.raises(errors.Unavailable, match=r"no answer .* in 0.2 s"):
            await api.with_token(github.personal_token()).request("POST", COMMENTS, {"body": "Hello"})


@pytest.mark.parametrize(
    "reply",
    [
        Reply(200, b"<html>Sign in to the network</html>", {"content-type": "text/html"}),
        Reply(200, b'{"id": ', {"content-type": "application/json"}),
        Reply(502, b"<html>Unicorn</html>", {"content-type": "text/html"}),
    ],
)
async def test_a_reply_that_is_not_json_is_an_outage(github, client, issue, reply):
    github.faults.reply("POST", COMMENTS, reply)
    with pytest.raises(errors.Unavailable):
        await client.request("POST", COMMENTS, {"body": "Hello"})


async def test_a_spent_quota_stops_one_installation_until_the_reset(github, api, client, repo):
    other = github.add_repo("rival/engine")
    github.set_quota(repo.installation, 0, resets_in=900)
    for _ in range(2):
        with pytest.raises(errors.RateLimited) as caught:
            await client.get(REPO)
        assert 800 < caught.value.seconds < 903
    assert len(github.calls_to("GET")) == 1
    await api.installation(other.installation.id).get("/repos/rival/engine")
    assert api.remaining_quota() == {repo.installation.id: 0, other.installation.id: 4999}


async def test_the_reset_is_read_by_githubs_clock(github, client):
    there = int(time.time()) - 7200
    spent = {"x-ratelimit-limit": "5000", "x-ratelimit-remaining": "0", "x-ratelimit-reset": str(there + 300)}
    github.faults.fail("GET", REPO, 429, headers=spent | {"date": formatdate(there, usegmt=True)})
    with pytest.raises(errors.RateLimited) as caught:
        await client.get(REPO)
    assert caught.value.seconds == pytest.approx(300, abs=5)


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"), [(403, 17, 17), (429, 17, 17), (403, None, 60)]
)
async def test_a_secondary_limit_says_how_long_to_wait(github, client, status, retry_after, seconds):
    github.faults.secondary_limit("GET", REPO, retry_after, status=status)
    with pytest.raises(errors.RateLimited) as caught:
        await client.get(REPO)
    assert caught.value.seconds == seconds


async def test_a_token_follows_no_link_to_another_server(github, client):
    with FakeGitHub() as other:
        github.faults.reply("GET", "/labels", Reply(200, [], {"link": f'<{other.url}/labels>; rel="next"'}))
        with pytest.raises(errors.GitHubError, match="not GITHUB_API_URL"):
            [label async for label in client.each(f"{REPO}/labels")]
        assert other.calls == []


async def test_enterprise_server_is_paged_under_its_path_and_nowhere_else():
    with FakeGitHub("/api/v3") as github:
        github.page_size = 2
        repo = github.add_repo(labels=list("abcde"))
        async with connect(github) as api:
            client = api.installation(repo.installation.id)
            assert [label["name"] async for label in client.each(f"{REPO}/labels")] == list("abcde")
            with pytest.raises(errors.GitHubError, match="not GITHUB_API_URL"):
                await client.get(f"{github.web_url}/pages/elsewhere")
        assert api.web_url == github.web_url


@pytest.mark.parametrize("name", ["good first issue", "area/gpu", "100%", "c++ #1?", "性能"])
async def test_any_label_name_can_be_addressed(client, issue, name):
    issue.label(name)
    issue.label("bug")
    await client.request("DELETE", REPO + "/issues/1/labels/{name}", name=name)
    assert issue.labels == ["bug"]


@pytest.mark.parametrize("name", [".", ".."])
async def test_a_name_cannot_climb_the_path(github, client, name):
    with pytest.raises(errors.Invalid):
        await client.request("DELETE", REPO + "/issues/1/labels/{name}", name=name)
    assert github.calls == []


@pytest.mark.parametrize(
    ("spoil", "error", "words"),
    [
        (lambda issue: issue.edit(locked=True), errors.Forbidden, "locked"),
        (lambda issue: setattr(issue.repo, "archived", True), errors.Forbidden, "archived"),
        (lambda issue: issue.repo.installation.permissions.pop("issues"), errors.Forbidden, "issues=write"),
        (lambda issue: issue.delete(), errors.Gone, "deleted"),
        (lambda issue: setattr(issue.repo, "deleted", True), errors.NotFound, "404"),
        (lambda issue: setattr(issue.repo.installation, "suspended", True), errors.Suspended, "suspended"),
        (lambda issue: setattr(issue.repo.installation, "deleted", True), errors.Uninstalled, "no longer"),
    ],
)
async def test_each_refusal_has_its_error(client, issue, spoil, error, words, monkeypatch):
    monkeypatch.setattr("bot.github.client._NEW_TOKEN_SECONDS", 0)
    await client.get(REPO)
    spoil(issue)
    with pytest.raises(error, match=words) as caught:
        await client.request("POST", COMMENTS, {"body": "Hello"})
    assert "ghs_" not in repr(caught.value)


@pytest.mark.parametrize("wrong", ["app_id", "private_key"])
async def test_wrong_credentials_do_not_pass_for_an_uninstall(github, repo, wrong):
    async with connect(github, **{wrong: "7" if wrong == "app_id" else new_key()[0]}) as api:
        with pytest.raises(errors.Unauthorized):
            await api.installation(repo.installation.id).get(REPO)


@pytest.mark.parametrize(
    ("web", "api"),
    [
        ("https://github.com", "https://api.github.com"),
        ("https://acme.ghe.com", "https://api.acme.ghe.com"),
        ("https://api.example.com:8443", "https://api.example.com:8443/api/v3"),
    ],
)
def test_web_and_api_addresses(web, api):
    assert (api_url_of(web), web_url_of(api)) == (api, web)
