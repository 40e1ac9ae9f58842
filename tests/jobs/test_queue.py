import time
from contextlib import closing

import sqlalchemy as sa

from bot.jobs.job import Job
from bot.jobs.queue import SCHEMA, JobQueue


def test_a_delay_stored_before_the_clock_was_set_back_counts_from_now(database_url, replica):
    service = replica(database_url).start()
    service.settle()
    service.kill()
    with closing(JobQueue(database_url)) as queue:
        queue.add([Job(kind="prune", delivery="early", received=time.time() + 3600)], delay=0.1)
        with queue.database.write() as connection:
            schema = None if queue.database.is_sqlite else SCHEMA
            jobs = sa.Table("workflow_status", sa.MetaData(), schema=schema, autoload_with=connection)
            times = jobs.c.created_at, jobs.c.delay_until_epoch_ms
            connection.execute(jobs.update().values({column: column + 3_600_000 for column in times}))
    assert service.jobs("waiting")
    service.start().settle(30)
    assert not service.jobs("failed")
