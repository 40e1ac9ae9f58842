import gzip
import json
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from yarl import URL

from bot.files import InputError
from bot.github.attachments import StoredAttachments, attached_to, download, is_file_host, read_attachments
from bot.github.sync import refresh_item
from bot.tracker.records import Comment, Item
from tests.fake_github import FakeGitHub
from tests.fake_github.attachments import attach, downloads
from tests.fake_github.exchange import Reply
from tests.report.attached_logs import CAUSE, TRACEBACK, chatter
from tests.triage.scenes import LATER, OPENED

WEB = "https://github.com"
FILE = f"{WEB}/user-attachments/files/12/server.log"


def issue_with(body, *comments):
    return Item(1, "Crash", body, OPENED, "reporter", comments=comments)


async def read(github, *links):
    failures = []
    files = await read_attachments(issue_with("\n".join(links)), github.url, failures.append)
    return [each.excerpt for each in files], [error.cause for error in failures]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"[server.log]({FILE}) and again {FILE}", "server.log"),
        (f"See {FILE}.", "server.log"),
        (f'```\n<a href="{FILE}?download=1">\n```', "server.log"),
        (f"{WEB}/acme/engine/files/12/my%20log.tar.gz", "my log.tar.gz"),
        (f"> {FILE}", None),
        (f"<!-- like\n{FILE} -->", None),
        (f"{FILE}/../../../settings", None),
        (FILE.replace("server.log", "..%2F..%2Fsettings"), None),
        (FILE.replace("server.log", "%2e%2e"), None),
        (FILE.replace("github.com", "github.com.example.org"), None),
        (FILE.replace("github.com", "github.com@example.org"), None),
        (FILE.replace("github.com", "github.com:8443"), None),
        (FILE.replace("https", "http"), None),
        (f"{WEB}/acme/engine/blob/main/files/12/server.log", None),
        (f"{WEB}/user-attachments/assets/12-ab", None),
    ],
)
def test_only_attachment_paths_on_the_web_host_are_links(text, name):
    assert [each.name for each in attached_to(issue_with(text), WEB)] == ([name] if name else [])


def test_only_the_reporters_replies_count():
    replies = [Comment(k, "reporter", LATER, FILE.replace("12", str(k))) for k in range(3)]
    issue = issue_with("", replace(replies[0], author="other"), replace(replies[1], hidden=True), replies[2])
    assert [(each.url, each.since) for each in attached_to(issue, WEB)] == [(replies[2].body, LATER)]


@pytest.mark.parametrize(
    ("web", "target", "allowed"),
    [
        (WEB, "https://objects.githubusercontent.com/x?sig=1", True),
        (WEB, "http://objects.githubusercontent.com/x", False),
        (WEB, "https://objects.githubusercontent.com:8443/x", False),
        (WEB, "https://objects.githubusercontent.com.example.org/x", False),
        (WEB, "https://notgithubusercontent.com/x", False),
        (WEB, "https://name@objects.githubusercontent.com/x", False),
        ("https://git.example.org", "https://media.git.example.org/x", True),
        ("https://git.example.org", "https://notgit.example.org/x", False),
        ("https://git.example.org", "https://objects.githubusercontent.com/x", False),
    ],
)
def test_which_hosts_a_redirect_may_lead_to(web, target, allowed):
    assert is_file_host(URL(target), URL(web)) == allowed


@pytest.mark.parametrize("prefix", ["", "/api/v3"])
async def test_a_file_is_fetched_through_its_redirect_with_no_token(prefix, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "not-to-be-sent")
    with FakeGitHub(prefix) as github:
        link = attach(github, "server.log.gz", gzip.compress((chatter(9) + TRACEBACK).encode()))
        assert await read(github, link) == ([TRACEBACK.rstrip()], [])
        assert [call.headers.keys() & {"authorization", "cookie"} for call in github.calls] == [set(), set()]
        assert github.calls[1].url.raw_query_string == "signature=a%2Fb"


async def test_no_other_server_is_asked(github):
    with FakeGitHub() as other:
        elsewhere = attach(other, "server.log", TRACEBACK)
        redirected = attach(github, "server.log", Reply(302, None, {"location": elsewhere}))
        assert await read(github, elsewhere, redirected) == (
            [None],
            ["it leads to a host that is not GitHub's"],
        )
        assert other.calls == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (Reply(404), "private or gone"),
        (Reply(502), "answered 502"),
        (Reply(302, None, {"location": "/login?return_to=x"}), "needs a login"),
        (Reply(302, None, {"location": "http://[broken"}), "failed"),
        (Reply(302), "redirected too often"),
        (Reply(200, b"<p>Error: sign in</p>", {"content-type": "text/html"}), "web page"),
        (Reply(200, b"x" * 5000), "larger than the limit"),
        (bytes(range(256)), "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_file_that_cannot_be_read_is_noted_and_the_next_is_read(github, monkeypatch, content, cause):
    monkeypatch.setattr("bot.github.attachments.MAX_PACKED", 4096)
    excerpts, [told] = await read(github, attach(github, "a.log", content), attach(github, "b.log", CAUSE))
    assert excerpts == [None, CAUSE]
    assert cause in told


async def test_an_endless_download_that_gives_no_length_is_cut_off(monkeypatch):
    async def endless(request):
        response = web.StreamResponse()
        await response.prepare(request)
        with suppress(ConnectionError):
            while True:
                await response.write(b"line\n" * 10_000)
        return response

    monkeypatch.setattr("bot.github.attachments.MAX_PACKED", 2**20)
    async with RawTestServer(endless) as server:
        with pytest.raises(InputError, match="larger than the limit of 1 MiB"):
            await download(server.make_url("/user-attachments/files/1/a.log"), BytesIO())


async def test_a_download_that_stalls_is_given_up_on(github):
    github.faults.hold("GET", "/objects/")
    with pytest.raises(InputError, match=r"not downloaded in 0\.1 s"):
        await download(URL(attach(github, "a.log", CAUSE)), BytesIO(), 0.1)


async def test_three_files_are_read_and_a_document_is_not_fetched(github):
    await read(
        github, *(attach(github, name, CAUSE) for name in ("a.pdf", "b.log", "c.txt", "d.log", "e.log"))
    )
    assert downloads(github) == ["b.log", "c.txt", "d.log"]


async def test_a_file_is_fetched_once_and_a_failed_one_again_on_request(github, repo, remote, store):
    github.faults.fail("GET", r"/b\.log$")
    issue = repo.open_issue("Crash", f"{attach(github, 'a.log', CAUSE)} {attach(github, 'b.log', 'fine')}")

    async def excerpts(retry):
        item = (await refresh_item(store, remote, issue.number)).item
        item = await StoredAttachments(store, github.url)(repo.id, item, retry)
        assert item.attachments == store.threads.get(repo.id, issue.number).attachments
        return [each.excerpt for each in item.attachments]

    assert [await excerpts(retry) for retry in (False, False, True)] == [[CAUSE, None]] * 2 + [[CAUSE, ""]]
    assert downloads(github) == ["a.log", "b.log", "b.log"]


@pytest.mark.parametrize(("config", "file"), [("", "server.log"), ("attachments: false", None)])
def test_a_dry_run_reads_a_file_in_a_reply_unless_the_config_says_not_to(dejabug, github, repo, config, file):
    repo.files[".github/dejabug.yml"] = config
    issue = repo.open_issue("It crashes", "On start.")
    issue.comment(attach(github, "server.log", chatter(9) + TRACEBACK), issue.author)
    verdict = json.loads(dejabug("dry-run", "acme/engine#1", "--json").stdout)
    assert (verdict["cause_file"], downloads(github)) == (file, [file] if file else [])


def test_a_dry_run_of_a_saved_issue_stays_offline_and_takes_local_files(dejabug, github):
    Path("issue.md").write_text(f"# It crashes\n{attach(github, 'remote.log', 'KeyError: 1')}")
    Path("core").write_bytes(bytes(range(256)))
    Path("local.log").write_text(TRACEBACK, "utf-16")
    result = dejabug("dry-run", "issue.md", "--json", "--attach", "core", "--attach", "local.log")
    verdict = json.loads(result.stdout)
    assert (verdict["root_cause"]["text"], verdict["cause_file"], github.calls) == (CAUSE, "local.log", [])
    warning, note = result.stderr.splitlines()
    assert (result.returncode, warning) == (0, "warning: core was not read: it holds no text")
    assert note.startswith("note: no history was searched")
    missing = dejabug("dry-run", "issue.md", "--attach", "typo.log")
    assert (missing.returncode, missing.stderr) == (1, "error: typo.log: no such file or directory\n")
