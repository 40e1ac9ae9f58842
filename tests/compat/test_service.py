from datetime import timedelta

from bot.compat.service import Backlog, Intake, Replica, with_timeouts
from bot.jobs.job import Job
from bot.store.replicas import alive
from tests.service.fixtures import replica  # noqa: F401


async def test_the_released_classes_take_their_released_arguments(store, database_url, replica):  # noqa: F811
    replica(database_url).start().kill()
    backlog, woken = Backlog(database_url), []
    await Intake(backlog=backlog, wake=woken.append).add([job := Job(kind="prune", delivery="ours")])
    assert job in [stored.job for stored in backlog.unfinished()]
    assert woken == ["upkeep"]

    this = Replica(store.database, backlog=backlog, takeover_seconds=30)
    this.beat()
    assert this.id in alive(store.database, timedelta(seconds=30))
    backlog.close()


def test_with_timeouts_takes_its_released_argument():
    assert "connect_timeout=" in with_timeouts(database_url="postgresql://db.invalid/history")
