"""The fake is only worth testing against if it is as strict as GitHub, and shaped like it."""

import json
from asyncio import wrap_future

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from gidgethub.apps import get_jwt
from gidgethub.sansio import Event

from tests.fake_github import openapi
from tests.fake_github.access import new_key
from tests.fake_github.exchange import Reply
from tests.fake_github.routing import _ROUTES, find_route


async def call(github, method, path, token=None, data=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    async with aiohttp.request(
        method, github.url + path, headers=headers, json=data, allow_redirects=False
    ) as reply:
        return reply.status, await reply.json(content_type=None)


def app_jwt(github, key=None):
    return get_jwt(app_id=str(github.app_id), private_key=key or github.private_key)


async def token_for(github, repo):
    path = f"/app/installations/{repo.installation.id}/access_tokens"
    return (await call(github, "POST", path, app_jwt(github)))[1]["token"]


async def test_every_route_answers(github):
    """Under `.ci/check-openapi`, each reply is compared with GitHub's description too."""
    repo = github.add_repo(labels=["bug"], files={"a/b.yml": "talk: quiet"})
    issue, pull = (
        repo.open_issue("Crash", None, labels=["bug"]),
        repo.open_pull("Fix", labels=["bug"]).merge(),
    )
    repo.release("v1")
    repo.release("v2", draft=True)
    comment = issue.comment("Same here")
    comment.react("+1")
    github.webhooks.url = github.url
    delivery = github.webhooks.miss(github.webhooks.event("issues", "opened", issue))
    github.manifests["code"] = {
        "default_permissions": {},
        "default_events": [],
        "hook_attributes": {"url": github.url},
    }
    github.teams["acme/gpu"] = {}
    repo.installation.permissions |= {"members": "read"}
    tokens = {"jwt": app_jwt(github), "nothing": None}
    installation_token = await token_for(github, repo)
    parts = {
        "owner": "acme", "repo": "engine", "issue_number": 1, "pull_number": 2, "comment_id": comment.id,
        "installation_id": repo.installation.id, "delivery_id": delivery.id, "username": "ana", "name": "bug",
        "path": "a/b.yml", "basehead": f"{pull.merge_commit}...v1", "code": "code",
        "org": "acme", "team_slug": "gpu",
    }  # fmt: skip
    data = {"body": "Hello", "labels": ["gpu"], "name": "new", "content": "eyes"}
    query = "{ first: issue(number: 1) { duplicateOf { number repository { nameWithOwner } } } }"
    data |= {"query": query, "variables": {"owner": "acme", "name": "engine"}}
    for route in sorted(_ROUTES, key=lambda route: route.method == "DELETE"):
        if not route.template.endswith("/apps/new"):
            # GraphQL has a quota of its own, so its route checks the token itself.
            needs = "token" if route.template == "/graphql" else route.needs
            token = tokens.get(needs, installation_token)
            status, _ = await call(github, route.method, route.template.format(**parts), token, data)
            assert 200 <= status < 300, route
    assert github.problems == []


async def test_a_reply_unlike_the_description_is_noticed(github, tmp_path, monkeypatch):
    github.add_repo().open_issue("Crash", None)
    _, issue = await call(github, "GET", "/repos/acme/engine/issues/1")
    route, _ = find_route(github.calls[-1])
    fields = {"number": {"type": "integer"}, "body": {"type": "string", "nullable": True}}
    found = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/issue"}}}}
    description = {
        "paths": {route.template: {"get": {"responses": {"200": found}}}},
        "components": {"schemas": {"issue": {"properties": fields}}},
    }
    (tmp_path / "description.json").write_text(json.dumps(description))
    monkeypatch.setattr(openapi, "DESCRIPTION", tmp_path / "description.json")
    assert openapi.mismatch(route, Reply(200, issue)) is None
    assert "$.number" in openapi.mismatch(route, Reply(200, issue | {"number": None}))
    assert "not in the description" in openapi.mismatch(route, Reply(201, issue))


async def test_the_jwt_and_tokens_are_checked(github):
    ours, theirs = github.add_repo(private=True), github.add_repo("rival/engine", private=True)
    assert (await call(github, "GET", "/app", app_jwt(github, new_key()[0])))[0] == 401
    token = await token_for(github, ours)
    assert (await call(github, "GET", f"/repos/{ours.name}", token))[0] == 200
    assert (await call(github, "GET", f"/repos/{theirs.name}", token))[0] == 404
    assert (await call(github, "GET", f"/repos/{ours.name}"))[0] == 404
    github.expire_tokens()
    assert (await call(github, "GET", f"/repos/{ours.name}", token))[0] == 401


@pytest.mark.parametrize("after", [False, True])
async def test_a_write_can_fail_before_or_after_it_is_stored(github, after):
    issue = github.add_repo().open_issue("Crash")
    token = await token_for(github, issue.repo)
    github.faults.fail("POST", "/comments$", after=after)
    status, _ = await call(github, "POST", "/repos/acme/engine/issues/1/comments", token, {"body": "Hello"})
    assert (status, len(issue.bot_comments)) == (502, int(after))


async def test_webhooks_are_signed_and_logged(github):
    received = []

    async def receive(request):
        received.append(Event.from_http(request.headers, await request.read(), secret=github.webhooks.secret))
        return web.Response(status=202)

    app = web.Application()
    app.router.add_post("/", receive)
    repo = github.add_repo()
    comment = repo.open_issue("崩溃").comment("Same here")
    async with TestServer(app) as server:
        github.webhooks.url = str(server.make_url("/"))
        await wrap_future(github.webhooks.start(github.webhooks.event("issue_comment", "created", comment)))
    (event,) = received
    assert (event.data["issue"]["title"], event.data["installation"]["id"]) == ("崩溃", repo.installation.id)
    _, (logged,) = await call(github, "GET", "/app/hook/deliveries", app_jwt(github))
    assert (logged["guid"], logged["status_code"]) == (event.delivery_id, 202)
