from datetime import UTC, datetime

import pytest

from bot.github.releases import find_release_proof
from bot.github.sync import sync_slice
from bot.tracker.records import ReleaseProof


def day(number):
    return datetime(2024, 1, number, tzinfo=UTC)


@pytest.fixture
def prove(github, store, repo, remote):
    """Pull request 1 was merged on the 10th. Gives the proof and the tags that were compared."""
    repo.open_pull("Fix the crash", at=day(9)).merge(day(10))
    repo.release("v1.0.0", day(5))

    async def run(version=None, number=1):
        await sync_slice(store, remote)
        github.calls.clear()
        proof = await find_release_proof(store, remote, number, version)
        assert store.repository(repo.id).release_proofs.get(number, ReleaseProof()) == proof
        return proof, [call.path.partition("...")[2] for call in github.calls_to("GET", "/compare/")]

    return run


async def test_the_first_release_takes_one_comparison_and_is_remembered(github, repo, prove):
    repo.release("v1.1.0", day(12))
    repo.release("v1.2.0", day(14))
    assert await prove("1.0.0") == (ReleaseProof("v1.1.0", frozenset({"v1.1.0"})), ["v1.1.0"])
    assert (await prove("1.0.0"))[0].first_release == "v1.1.0"
    assert github.calls == []


async def test_backports_nightlies_and_prereleases_are_passed_over(repo, prove):
    repo.release("v1.0.1", day(11), holds=[])
    repo.release("router-v0.3", day(12))
    repo.release("v1.1.0rc1", day(13), prerelease=True)
    repo.release("v1.1.0", day(14))
    assert await prove() == (ReleaseProof("v1.1.0", frozenset({"v1.1.0"})), ["v1.0.1", "v1.1.0"])


async def test_the_reporters_release_is_asked_about_and_not_inferred(repo, prove):
    repo.release("v1.1.0", day(11))
    repo.release("v1.2.0", day(12), holds=[])
    repo.release("v1.3.0", day(13))
    assert (await prove("1.2.0"))[0].held_by == {"v1.1.0"}
    assert (await prove("1.3.0+cu124"))[0].held_by == {"v1.1.0", "v1.3.0"}


async def test_what_is_unmerged_or_unreleased_costs_no_call(github, repo, prove):
    repo.open_pull("Still open", at=day(1))
    for number in (1, 2, 99):
        assert (await prove(number=number))[0] == ReleaseProof()
        assert github.calls == []


async def test_a_comparison_that_fails_proves_nothing_and_is_asked_again(github, repo, prove):
    repo.release("v1.1.0", day(11))
    repo.release("v1.2.0", day(12))
    github.faults.fail("GET", r"\.\.\.v1\.1\.0", 500, times=None)
    assert (await prove("1.2.0"))[0] == ReleaseProof(None, frozenset({"v1.2.0"}))
    github.faults.clear()
    assert (await prove())[0].first_release == "v1.1.0"


async def test_a_deleted_release_is_no_longer_named(repo, prove):
    withdrawn = repo.release("v1.1.0", day(11))
    repo.release("v1.1.1", day(12))
    await prove()
    repo.releases.remove(withdrawn)
    assert (await prove())[0] == ReleaseProof("v1.1.1", frozenset({"v1.1.1"}))
