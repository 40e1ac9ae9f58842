"""The server: it logs a call, lets faults strike, checks access, and answers by route."""

import asyncio
import json
import math
import re
import socket
import threading
import time
import traceback

from aiohttp import web

from bot.github.manifest import EVENTS, PERMISSIONS
from tests.fake_github import app_routes, graphql_routes, issue_routes, repo_routes  # noqa: F401 - for routes
from tests.fake_github.access import Access, Quota, Token, app_key, can_see
from tests.fake_github.exchange import Call, Reply, not_found, refusal
from tests.fake_github.faults import DROP, Faults
from tests.fake_github.model import Installation, Repo
from tests.fake_github.openapi import mismatch
from tests.fake_github.routing import find_route
from tests.fake_github.shapes import Shapes
from tests.fake_github.webhooks import Webhooks

_BY_NAME = re.compile(r"/repos/([^/]+/[^/]+)(.*)", re.DOTALL)
_BY_ID = re.compile(r"/repositories/(\d+)(.*)", re.DOTALL)
_ITS_INSTALLATION = object()


def wait_for(condition, seconds=60):
    """The first true result of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s"
        time.sleep(0.02)
    return result


class FakeGitHub:
    """`prefix="/api/v3"` makes it an Enterprise Server. Benchmarks pass `check=False`."""

    app_id = 4242
    page_size = 100
    max_pages = 99
    hourly_quota = 5000
    token_seconds = 3600
    has_graphql = True

    def __init__(self, prefix="", check=True):
        self._prefix, self._check = prefix, check
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self.web_url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        self.url = self.web_url + prefix
        self.private_key = app_key()[0]
        self.permissions = dict(PERMISSIONS)
        self.events = list(EVENTS)
        self.installations: list[Installation] = []
        self.repos: list[Repo] = []
        self.teams: dict[str, dict] = {}
        """By `org/team`, how each differs from a visible team with notifications on."""
        self.manifests: dict[str, dict] = {}
        self.calls: list[Call] = []
        self.problems: list[str] = []
        """A crash of the fake, or a reply unlike GitHub's. Leaving the `with` block reports them."""
        self.shapes, self.access, self.faults = Shapes(self), Access(self), Faults()
        self.webhooks = Webhooks(self, self._loop)

    def __enter__(self):
        self._thread.start()
        self._runner = asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        self.faults.clear()
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        assert not self.problems, "\n".join(self.problems[:5])

    def environment(self):
        """The variables that make dejabug this fake's App."""
        return {
            "GITHUB_API_URL": self.url,
            "GH_APP_ID": str(self.app_id),
            "GH_PRIVATE_KEY": self.private_key,
            "GH_SECRET": self.webhooks.secret,
        }

    def install(self, account):
        """The account's installation, made if it has none."""
        for installation in self.installations:
            if installation.account == account and not installation.deleted:
                return installation
        self.installations.append(Installation(account, dict(self.permissions), list(self.events)))
        return self.installations[-1]

    def add_repo(self, name="acme/engine", *, installation=_ITS_INSTALLATION, labels=(), **more):
        """With the App installed on it, unless `installation` is None."""
        if installation is _ITS_INSTALLATION:
            installation = self.install(name.partition("/")[0])
        repo = Repo(name, installation, **more)
        for label in labels:
            repo.add_label(label)
        self.repos.append(repo)
        return repo

    def personal_token(self, login="maintainer"):
        """It sees public repositories, and private ones where `login` has a role."""
        return self.access.issue(Token(login=login))

    def expire_tokens(self):
        for token in list(self.access.tokens.values()):
            if token.installation:
                token.expires = 0

    def set_quota(self, who, remaining, resets_in=3600):
        """`who` is an Installation, a login, or None for callers with no token."""
        self.access.quotas[who] = Quota(self.hourly_quota, remaining, math.ceil(time.time() + resets_in))

    def calls_to(self, method, path=""):
        """The calls so far, chosen as a fault chooses them."""
        return [
            call for call in list(self.calls) if method in ("*", call.method) and re.search(path, call.path)
        ]

    async def _start(self):
        runner = web.ServerRunner(web.Server(self._handle, access_log=None), shutdown_timeout=0.5)
        await runner.setup()
        await web.SockSite(runner, self._socket, backlog=1024).start()
        return runner

    async def _stop(self):
        await self._runner.cleanup()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _handle(self, request):
        call, headers = await self._log(request), {}
        reply = await self.faults.strike(call, after=False)
        if reply is None:
            reply = self._answer(call, headers)
            reply = await self.faults.strike(call, after=True) or reply
        if reply is DROP:
            if request.transport:
                request.transport.abort()
            return web.Response()
        call.status, headers = reply.status, headers | reply.headers
        if reply.data is None or isinstance(reply.data, bytes):
            return web.Response(status=reply.status, headers=headers, body=reply.data)
        return web.json_response(reply.data, status=reply.status, headers=headers)

    async def _log(self, request):
        if request.content_type == "application/x-www-form-urlencoded":
            data = dict(await request.post())
        else:
            data = json.loads(await request.read() or "null")
        is_graphql = request.path == self._prefix.removesuffix("/v3") + "/graphql"
        path = "/graphql" if is_graphql else request.path.removeprefix(self._prefix)
        headers = {name.lower(): value for name, value in request.headers.items()}
        call = Call(request.method, path, request.rel_url, headers, data, time.monotonic())
        if by_id := _BY_ID.fullmatch(path):
            call.repo = next((repo for repo in self.repos if repo.id == int(by_id[1])), None)
            call.path = f"/repos/{call.repo.name}{by_id[2]}" if call.repo else path
        self.calls.append(call)
        return call

    def _answer(self, call, headers):
        try:
            route, parts = find_route(call)
            is_rest = not call.path.endswith(("/settings/apps/new", "/graphql"))
            if is_rest and not call.url.path.startswith(self._prefix):
                raise not_found()
            self._admit(call, route.needs, headers)
            reply = route.answer(self, call, *parts)
        except Reply as refused:
            return refused
        except Exception:
            self.problems.append(traceback.format_exc())
            return refusal(500, "The fake crashed")
        if self._check and (problem := mismatch(route, reply)):
            self.problems.append(problem)
        return reply

    def _admit(self, call, needs, headers):
        if needs == "nothing":
            return
        if needs == "jwt":
            self.access.check_jwt(call)
        else:
            self.access.check_token(call)
            self.access.spend(call, headers)
        if named := _BY_NAME.fullmatch(call.path):
            repo = call.repo or self._repo_named(named[1].lower())
            if repo is None or repo.deleted or not (needs == "jwt" or can_see(call, repo)):
                raise not_found()
            if repo.name.lower() != named[1].lower():
                location = f"{self.url}/repositories/{repo.id}" + re.sub(
                    r".*?/repos/[^/]+/[^/?]+", "", str(call.url), count=1
                )
                raise refusal(
                    301 if call.method == "GET" else 307, "Moved Permanently", {"location": location}
                )
            call.repo = repo
            if "=" in needs:
                self.access.check_permission(call, needs)

    def _repo_named(self, name):
        repos = [repo for repo in self.repos if not repo.deleted]
        current = (repo for repo in repos if repo.name.lower() == name)
        former = (repo for repo in repos if name in map(str.lower, repo.former_names))
        return next(current, None) or next(former, None)
