from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from bot.store.service.installations import Installation
from bot.store.tracker.labels import Label
from bot.store.tracker.repositories import RepoFacts
from tests.store.samples import REPO, at, comment, item

FACTS = RepoFacts(REPO, "acme/engine")


def test_a_rename_keeps_history_and_a_late_write_does_not_undo_it(store):
    store.threads.put(REPO, item(), at(1))
    store.repositories.put(RepoFacts(REPO, "acme/Motor", private=True), at(3), 1)
    store.repositories.put(FACTS, at(2), 1)
    repo = store.repositories.named("ACME/motor")
    assert (repo.id, repo.private, repo.added_at, store.threads.count(REPO)) == (REPO, True, at(0), (1, 0))


def test_suspension_shows_on_the_repository(store):
    store.installations.put(Installation(1, "acme", suspended=True), at(3))
    store.installations.put(Installation(1, "acme"), at(2))
    assert store.repositories.get(REPO).suspended is True


def test_reading_a_repository_leaves_it_in_its_installation(store):
    store.repositories.put(FACTS, at(1))
    assert [repo.id for repo in store.repositories.all(1)] == [REPO]


def test_a_transferred_repository_outlives_its_old_installation(store):
    store.installations.put(Installation(2, "heir"), at(1))
    store.repositories.put(RepoFacts(REPO, "heir/engine"), at(1), 2)
    store.repositories.delete(REPO, installation_id=1)
    store.installations.delete(1)
    assert store.repositories.get(REPO).installation_id == 2


def test_leaving_one_installation_does_not_bar_the_next(store):
    store.installations.put(Installation(2, "heir"), at(1))
    store.repositories.put(RepoFacts(REPO, "heir/engine"), at(1), 2)
    store.repositories.delete(REPO, installation_id=1, at=at(5))
    assert store.repositories.put(RepoFacts(REPO, "heir/engine"), at(4), 2)


def test_a_late_write_does_not_revive_a_repository_but_adding_it_again_does(store):
    store.repositories.delete(REPO, at=at(5))
    assert not store.repositories.put(FACTS, at(4), 1)
    assert store.repositories.get(REPO) is None
    assert store.repositories.put(FACTS, at(6), 1)


def test_a_late_write_does_not_revive_an_installation_but_seeing_it_again_does(store):
    store.installations.delete(1)
    assert not store.installations.put(Installation(1, "acme"), at(1))
    assert not store.repositories.put(FACTS, datetime.now(UTC), 1)
    assert not store.repositories.put(FACTS, at(1))
    assert (store.installations.all(), store.repositories.all()) == ([], [])
    assert store.installations.put(Installation(1, "acme"), datetime.now(UTC))
    assert store.repositories.put(FACTS, datetime.now(UTC), 1)


def test_writes_count_after_the_clock_is_set_back(store):
    def write(name, seen_at):
        store.installations.put(Installation(1, name), seen_at)
        store.repositories.put(RepoFacts(REPO, f"acme/{name}"), seen_at, 1)
        store.labels.put(REPO, [Label(1, name)], seen_at)
        store.threads.put(
            REPO, item(title=name, comments=(comment(1, name), comment(len(name), name))), seen_at
        )
        store.permissions.put(REPO, {"ana": name == "later"}, seen_at)

    ahead = datetime.now(UTC) + timedelta(hours=1)
    write("earlier", ahead)
    store.threads.delete(REPO, 2, ahead)
    write("later", datetime.now(UTC))
    store.threads.put(REPO, item(2), datetime.now(UTC))
    first, second = store.threads.all(REPO)
    assert (first.title, first.can_triage, second.number) == ("later", True, 2)
    assert [each.body for each in first.comments] == ["later", "later"]
    assert (store.installations.all()[0].account, store.repository(REPO).name) == ("later", "acme/later")
    assert store.labels.get(REPO) == {"later"}


def test_replicas_can_meet_a_repository_together(store):
    with ThreadPoolExecutor(4) as pool:
        puts = [pool.submit(store.repositories.put, RepoFacts(n // 4, "a/b"), at(1), 1) for n in range(40)]
    assert all(put.result() for put in puts)
    assert len(store.repositories.all()) == 11


def test_the_first_import_keeps_its_date(store):
    for minute in (5, 9):
        store.repositories.save_progress(REPO, {"stage": "labels"}, at(minute))
    repo = store.repositories.get(REPO)
    assert (repo.imported_at, repo.synced_at, repo.progress) == (at(5), at(9), {"stage": "labels"})


def test_labels_are_unknown_until_listed_and_a_late_list_is_ignored(store):
    assert store.labels.get(REPO) is None
    store.labels.put(REPO, [], at(2))
    store.labels.put(REPO, [Label(1, "bug")], at(1))
    assert store.labels.get(REPO) == frozenset()
