from datetime import UTC, datetime, timedelta

from bot.store.service.replicas import alive, note_alive
from bot.store.tables import replicas


def test_a_beat_from_before_the_clock_was_set_back_does_not_keep_a_replica_alive(store):
    note_alive(store.database, "dead")
    with store.database.write() as connection:
        connection.execute(replicas.update().values(seen_at=datetime.now(UTC) + timedelta(hours=1)))
    assert alive(store.database, timedelta(seconds=30)) == {"dead"}
    assert alive(store.database, timedelta()) == set()
