import contextlib
import random
from datetime import UTC, datetime, timedelta

import pytest

from bot.github.errors import RateLimited, Unavailable
from bot.github.releases import find_release_proof, refresh_releases
from bot.github.sync import Progress, refresh_item, start_over, sync_slice
from bot.tracker.records import MARKER
from tests.fake_github.exchange import Reply
from tests.fake_github.model import BOT


def day(number):
    return datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)


def fill(repo, count, when=day):
    for number in range(1, count + 1):
        repo.open_issue(f"Issue {number}", at=when(number)).comment(f"Comment {number}", at=when(number))


async def sync(store, remote):
    for _ in range(200):
        if await sync_slice(store, remote, pages=2):
            return
    pytest.fail("the sync does not end")


def stored(store, repo):
    return {item.number: (item.title, [c.body for c in item.comments]) for item in store.threads.all(repo.id)}


def on_github(repo):
    return {issue.number: (issue.title, [c.body for c in issue.comments]) for issue in repo.listed_issues()}


async def test_an_import_brings_everything_and_writes_nothing(github, store, repo, remote):
    issue = repo.open_issue("Crash", None, at=day(0), labels=["bug"]).close("not_planned", day(2))
    issue.comment("Fixed by #2", at=day(1)).react("+1")
    issue.comment(f"{MARKER} Likely cause", BOT, day(1))
    repo.open_pull("Fix the crash", at=day(1)).merge(day(2))
    repo.add_label("retired", archived=True)
    repo.release("v1.0", day(3))
    repo.release("v1.1", day(4), draft=True)
    assert not await sync_slice(store, remote, pages=2)
    assert store.repositories.get(repo.id).imported_at is None
    assert await sync_slice(store, remote)
    crash, fix = store.threads.all(repo.id)
    assert (crash.body, crash.state_reason, crash.labels[0].name) == ("", "not_planned", "bug")
    assert [(each.body, each.thumbs_up) for each in crash.comments] == [("Fixed by #2", 1)]
    assert (fix.is_pull, fix.merged_at) == (True, day(2))
    repository = store.repository(repo.id)
    assert (repository.labels, [release.tag for release in repository.releases]) == ({"bug"}, ["v1.0"])
    assert store.repositories.get(repo.id).imported_at is not None
    assert {call.method for call in github.calls_to("*", "^/repos")} == {"GET"}


async def test_a_list_deeper_than_github_will_page_is_read_whole(github, store, repo, remote):
    github.page_size, github.max_pages = 5, 2
    fill(repo, 40)
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)


async def test_pages_that_changed_in_one_second_are_read_whole_even_across_a_rename(
    github, store, repo, remote
):
    github.page_size = 5
    fill(repo, 30, lambda number: day(number if number < 4 or number > 25 else 10))
    await sync_slice(store, remote, pages=4)
    repo.rename("acme/motor")
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)


async def test_an_edit_during_the_import_hides_no_other_item(github, store, repo, remote):
    github.page_size = 5
    fill(repo, 20)
    await sync_slice(store, remote, pages=2)
    for number in (1, 2, 3):
        repo.issues[number].edit(title="Edited")
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)


@pytest.mark.parametrize("place", [2, 4])
async def test_an_entry_with_a_time_ahead_of_its_place_hides_no_other(github, store, repo, remote, place):
    github.page_size = 5
    fill(repo, 20)
    page = await remote.request("GET", "/issues?state=all&sort=updated&direction=asc")
    page.data[place]["updated_at"] = "2024-06-01T00:00:00Z"
    github.faults.reply("GET", "/issues$", Reply(200, page.data, {"link": f'<{page.next}>; rel="next"'}))
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)


async def test_an_issue_transferred_in_brings_its_old_comments(github, store, repo, remote):
    elsewhere = github.add_repo("acme/other")
    fill(elsewhere, 1)
    fill(repo, 3)
    await sync(store, remote)
    elsewhere.issues[1].transfer(repo)
    await sync(store, remote)
    assert stored(store, repo)[4] == ("Issue 1", ["Comment 1"])


async def test_it_resumes_after_a_failure_without_starting_again(github, store, repo, remote):
    github.page_size = 5
    fill(repo, 20)
    await sync_slice(store, remote, pages=3)
    github.faults.fail("GET", "/issues$", times=3)
    with pytest.raises(Unavailable):
        await sync_slice(store, remote)
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)
    assert sum("since" not in call.query for call in github.calls_to("GET", "/issues$")) == 1


async def test_catching_up_reads_only_what_changed(github, store, repo, remote):
    github.page_size = 5
    fill(repo, 20)
    await sync(store, remote)
    repo.issues[3].comments[0].edit("Edited")
    repo.open_issue("New")
    github.calls.clear()
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)
    assert len(github.calls) == 4


async def test_items_follow_a_renamed_or_deleted_label(store, repo, remote):
    repo.open_issue("Crash", at=day(0), labels=["bug", "gpu"])
    repo.open_issue("Later", at=day(9))
    await sync(store, remote)
    since = store.threads.get(repo.id, 1).labels[0].since
    repo.find_label("bug").name = "kind/bug"
    repo.labels.remove(repo.find_label("gpu"))
    await sync(store, remote)
    assert [(each.name, each.since) for each in store.threads.get(repo.id, 1).labels] == [("kind/bug", since)]


async def test_an_import_leaves_quota_for_new_issues(github, store, repo, remote):
    github.page_size = 5
    fill(repo, 40)
    github.set_quota(repo.installation, 1005, resets_in=600)
    with pytest.raises(RateLimited) as caught:
        await sync(store, remote)
    assert 500 < caught.value.seconds < 605
    assert remote.client.limits.quota.remaining == 1000
    assert await refresh_item(store, remote, 40)


async def test_starting_over_drops_what_was_deleted_unannounced(store, repo, remote):
    fill(repo, 3)
    await sync(store, remote)
    repo.issues[1].delete()
    repo.issues[2].comments[0].delete()
    start_over(store, repo.id)
    await sync(store, remote)
    assert stored(store, repo) == {2: ("Issue 2", []), 3: ("Issue 3", ["Comment 3"])}


async def test_refreshing_an_item_reads_its_whole_thread(github, store, repo, remote):
    github.page_size = 2
    issue = repo.open_issue("Crash")
    comments = [issue.comment(f"Comment {number}") for number in range(5)]
    await refresh_item(store, remote, 1)
    comments[1].delete()
    thread = await refresh_item(store, remote, 1)
    assert stored(store, repo) == on_github(repo)
    assert [each["id"] for each in thread.comments] == [each.id for each in issue.comments]


@pytest.mark.parametrize("fate", ["deleted", "hidden", "transferred"])
async def test_refreshing_an_item_that_is_gone_forgets_it(github, store, repo, remote, fate):
    issue = repo.open_issue("Crash")
    await refresh_item(store, remote, 1)
    if fate == "transferred":
        issue.transfer(github.add_repo("acme/other"))
    else:
        setattr(issue, fate, True)
    assert await refresh_item(store, remote, 1) is None
    assert stored(store, repo) == {}


async def test_a_new_release_is_found_on_any_page(github, store, repo, remote):
    github.page_size = 3
    releases = [repo.release(f"v{number}", day(number)) for number in range(1, 11)]
    await refresh_releases(store, remote)
    repo.releases.remove(releases[-1])
    repo.release("v0", day(0))
    await refresh_releases(store, remote)
    assert {each.tag for each in store.releases.get(repo.id)} == {each.tag for each in repo.releases}


@pytest.mark.parametrize(("page_size", "stored_count"), [(100, 999), (5, 49)])
async def test_releases_end_where_github_stops_listing(github, store, repo, remote, page_size, stored_count):
    github.page_size, github.max_pages = page_size, 10
    repo.open_pull("Fix", at=day(0)).merge(day(0))
    for number in range(1, 1051):
        repo.release(f"v1.{number}", day(0) + timedelta(hours=number), draft=number == 1050)
    await sync(store, remote)
    assert len(store.releases.get(repo.id)) == stored_count
    # The first release that holds it is among those that are not listed.
    assert (await find_release_proof(store, remote, 1)).first_release is None


def refuse_pages_over(github, path, most):
    def too_slow(call):
        return Reply(502) if int(call.query["per_page"]) > most else None

    github.faults.run("GET", path, too_slow, times=None)


async def test_pages_that_github_cannot_build_are_asked_for_in_smaller_ones(github, store, repo, remote):
    fill(repo, 70)
    repo.release("v1")
    refuse_pages_over(github, "/issues/comments$|/releases$", 25)
    with pytest.raises(Unavailable):
        await sync(store, remote)
    assert "/issues/comments: 502" in store.repositories.get(repo.id).sync_error
    await sync(store, remote)
    assert (stored(store, repo), len(store.releases.get(repo.id))) == (on_github(repo), 1)
    assert store.repositories.get(repo.id).sync_error is None


async def test_releases_that_never_come_hold_up_no_import_and_the_stored_ones_stay(
    github, store, repo, remote
):
    fill(repo, 2)
    repo.release("v1")
    await refresh_releases(store, remote)
    github.faults.fail("GET", "/releases$", times=None)
    await sync(store, remote)
    assert (stored(store, repo), len(store.releases.get(repo.id))) == (on_github(repo), 1)


async def test_a_list_goes_on_in_smaller_pages_from_the_one_that_fails(github, repo, remote):
    issue = repo.open_issue("Busy")
    written = [issue.comment(f"Comment {number}").id for number in range(140)]
    slow = {("100", "2"), ("25", "6")}
    github.faults.run(
        "GET",
        "",
        lambda call: (call.query.get("per_page"), call.query.get("page")) in slow and Reply(502),
        times=None,
    )
    assert [each["id"] for each in (await remote.thread(issue.number)).comments] == written


async def test_full_pages_return_after_an_outage(github, store, repo, remote):
    github.page_size = 4
    fill(repo, 50)
    github.faults.fail("GET", "/issues$", times=3)
    with pytest.raises(Unavailable):
        await sync(store, remote)
    await sync(store, remote)
    sizes = [call.query["per_page"] for call in github.calls_to("GET", "/issues$")]
    assert (sizes[3], sizes[-1], stored(store, repo)) == ("25", "100", on_github(repo))


async def test_a_full_pass_drops_nothing_because_the_clock_was_set_back(store, repo, remote):
    fill(repo, 3)
    began = Progress(sweep=datetime.now(UTC) + timedelta(hours=1))
    store.repositories.save_progress(repo.id, began.model_dump(mode="json"))
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)


@pytest.mark.parametrize("seed", range(3))
async def test_history_converges_through_failures_and_edits(github, store, repo, remote, seed):
    chance = random.Random(seed)
    github.page_size = 4
    fill(repo, 30, lambda _: day(chance.randrange(12)))

    def someone_acts(_call):
        issue = chance.choice(repo.listed_issues())
        chance.choice([issue.comment, issue.comments[0].edit, repo.open_issue("New").comment])("Later")

    github.faults.run("GET", "/issues", someone_acts, times=12)
    github.faults.fail_randomly(0.1, seed)
    for _ in range(8):
        with contextlib.suppress(Unavailable):
            await sync_slice(store, remote, pages=2)
    github.faults.clear()
    # The first finishes the pass that was under way.
    await sync(store, remote)
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)


async def test_a_server_without_releases_is_synced(github, store, repo, remote):
    fill(repo, 1)
    github.faults.fail("GET", "/releases$", 404, "Not Found", times=None)
    await sync(store, remote)
    assert stored(store, repo) == on_github(repo)
