"""What a thread holds besides its text: types, hidden comments, originals, permissions and attachments."""

import pytest

from bot.github.client import GitHub
from bot.github.people import check_authors
from bot.github.repo import RemoteRepo
from bot.github.sync import refresh_item, start_over
from bot.store.index.history_cache import Histories
from bot.tracker.records import Attachment
from tests.fake_github import FakeGitHub
from tests.fake_github.exchange import Reply
from tests.github.test_sync import day, sync

LOG = "https://example.invalid/files/1/server.log"


async def test_an_import_brings_types_hidden_comments_and_originals(github, store, repo, remote):
    first = repo.open_issue("Crash", at=day(0), type="Bug")
    first.comment("Buy pills", minimized="spam")
    first.comment("Same here")
    repo.open_issue("Crash again").close_as_duplicate(first)
    repo.open_issue("Seen elsewhere").close_as_duplicate(github.add_repo("acme/other").open_issue("Other"))
    repo.open_issue("Of nothing").close("duplicate")
    await sync(store, remote)
    start_over(store, repo.id)
    await sync(store, remote)
    items = list(store.threads.all(repo.id))
    assert [(each.type, each.duplicate_of) for each in items] == [
        ("Bug", None),
        (None, 1),
        *[(None, None)] * 2,
    ]
    assert [each.hidden for each in items[0].comments] == [True, False]
    assert len(github.calls_to("POST", "/graphql")) == 1
    assert remote.client.limits.quota.remaining > 4000


async def test_an_original_lasts_as_long_as_the_close(store, repo, remote):
    first, second, issue = (repo.open_issue("Crash", at=day(0)) for _ in range(3))
    issue.close_as_duplicate(first, day(1))
    assert (await refresh_item(store, remote, 3)).item.duplicate_of == 1
    issue.close_as_duplicate(second, day(2))
    assert (await refresh_item(store, remote, 3)).item.duplicate_of == 2
    issue.reopen()
    assert (await refresh_item(store, remote, 3)).item.duplicate_of is None


@pytest.mark.parametrize(
    "reply", [Reply(404), Reply(502), Reply(429), Reply(200, {"errors": [{"message": "no such field"}]})]
)
async def test_an_import_does_without_graphql_and_asks_again_later(github, store, repo, remote, reply):
    first = repo.open_issue("Crash")
    repo.open_issue("Crash again").close_as_duplicate(first)
    github.faults.reply("POST", "/graphql", reply)
    await sync(store, remote)
    assert store.threads.get(repo.id, 2).duplicate_of is None
    await sync(store, remote)
    assert store.threads.get(repo.id, 2).duplicate_of == (None if reply.status == 429 else 1)


async def test_an_enterprise_server_has_graphql_beside_its_rest_api():
    with FakeGitHub("/api/v3") as server:
        server.add_repo()
        async with GitHub(server.url) as api:
            data = await api.with_token(server.personal_token()).graphql("", owner="acme", name="engine")
        assert (data, server.calls[-1].url.path) == ({"repository": {}}, "/api/graphql")


async def test_each_giver_of_a_command_is_checked_once(github, store, repo, remote):
    repo.roles["mia"] = "triage"
    issue = repo.open_issue("Crash", at=day(0))
    for author, body in [
        ("mia", "/triage known Use 2.1"),
        ("mia", "Thanks"),
        ("eve", "/triage not #2"),
        ("ben", "Hi"),
    ]:
        issue.comment(body, author, day(1))
    await sync(store, remote)
    thread = await refresh_item(store, remote, 1)
    for item in (thread.item, store.threads.get(repo.id, 1)):
        assert [each.can_triage for each in item.comments] == [True, True, False, None]
    assert len(github.calls_to("GET", "/permission")) == 2


async def test_a_private_member_is_known_in_all_their_threads(store, repo, remote):
    repo.roles["mia"] = "write"
    repo.open_issue("Crash", at=day(0)).comment("Works for me", "mia")
    await sync(store, remote)
    histories = Histories(store)
    with histories.borrow(repo.id) as history:
        assert not history[1].comments[0].by_maintainer
    repo.open_issue("Another", author="mia")
    await check_authors(store, remote, [(await refresh_item(store, remote, 2)).item])
    assert (await refresh_item(store, remote, 2)).item.by_maintainer
    with histories.borrow(repo.id) as history:
        assert history[1].comments[0].by_maintainer


async def test_a_token_that_may_not_ask_for_permissions_asks_once(github, api, store, repo):
    github.page_size = 1
    for login in ("mia", "eve"):
        repo.open_issue("Crash").comment("/triage", login)
    await sync(store, await RemoteRepo.find(api.with_token(github.personal_token("stranger")), repo.name))
    assert [item.comments[0].can_triage for item in store.threads.all(repo.id)] == [None, None]
    assert len(github.calls_to("GET", "/permission")) == 1


async def test_an_attachment_stays_until_its_link_is_taken_out(store, repo, remote):
    issue = repo.open_issue("Crash", f"See {LOG}")
    await refresh_item(store, remote, 1)
    attachments = (Attachment(LOG, "server.log", day(0), "KeyError: 'x'"),)
    store.threads.put_attachments(repo.id, 1, attachments)
    issue.edit(body=f"Please see {LOG}")
    await sync(store, remote)
    assert (await refresh_item(store, remote, 1)).item.attachments == attachments
    issue.edit(body="Removed")
    assert (await refresh_item(store, remote, 1)).item.attachments == ()
