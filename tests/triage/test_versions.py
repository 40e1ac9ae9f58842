from datetime import UTC, datetime, timedelta

import pytest

from bot.tracker.records import Item, Release, ReleaseProof, Repository
from bot.triage.versions import FixStatus, fix_status, latest_if_far_behind, release_for


def day(number):
    return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=number)


def releases(*tags, apart=10):
    return tuple(Release(tag, day(apart * position)) for position, tag in enumerate(tags))


RELEASES = releases("v0.5.0", "v0.5.1", "v0.5.1.post1", "router-v9.0", "v0.5.2", "v0.5.10", "v0.6.0rc1")


@pytest.mark.parametrize(
    ("version", "as_of", "latest"),
    [
        ("0.5.0", 99, "v0.5.10"),
        ("0.5.0.dev3+gabc", 99, "v0.5.10"),
        ("0.5.0", 45, None),
        ("0.5.1", 99, None),
        ("0.1.dev1+gabc", 99, None),
        ("main", 99, None),
        (None, 99, None),
    ],
)
def test_the_latest_is_named_from_three_releases_behind(version, as_of, latest):
    found = latest_if_far_behind(version, Repository(releases=RELEASES), day(as_of))
    assert (found and found.tag) == latest


@pytest.mark.parametrize(("apart", "latest"), [(1, None), (20, "b5003")])
def test_build_numbers_are_behind_by_age(apart, latest):
    repository = Repository(releases=releases("b5000", "b5001", "b5002", "b5003", apart=apart))
    found = latest_if_far_behind("5000", repository, day(99))
    assert (found and found.tag) == latest


def test_only_an_exact_version_is_a_release():
    assert release_for("0.5.2+cu124", RELEASES).tag == "v0.5.2"
    assert release_for("0.5.2.dev9", RELEASES) is None


SHIPPED = ReleaseProof("v0.5.1", frozenset({"v0.5.1", "v0.5.2"}))


@pytest.mark.parametrize(
    ("proof", "version", "as_of", "status"),
    [
        (SHIPPED, "0.5.0", 99, FixStatus("released", "v0.5.1")),
        (SHIPPED, "0.5.2", 99, FixStatus("regression", "v0.5.2")),
        (SHIPPED, "0.5.10", 99, FixStatus("released", "v0.5.1")),
        (SHIPPED, "0.5.0", 7, FixStatus("unreleased")),
        (ReleaseProof(), "0.5.0", 99, None),
    ],
)
def test_a_fix_status_claims_only_what_is_proved(proof, version, as_of, status):
    pull = Item(7, "Fix", "", day(4), is_pull=True, merged_at=day(5))
    repository = Repository(releases=RELEASES, release_proofs={7: proof})
    assert fix_status(pull, version, repository, day(as_of)) == status


def test_a_repository_without_releases_gets_no_claim():
    assert fix_status(Item(7, "Fix", "", day(4), merged_at=day(5)), "1.0", Repository(), day(9)) is None
