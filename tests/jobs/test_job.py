import pytest

from bot.jobs.job import Job


@pytest.mark.parametrize(
    ("stored", "queue", "partition"),
    [
        ('{"kind":"issue","installation":1,"repo":2,"number":3,"opened":true,"failures":1}', "issues", "2%3"),
        ('{"kind":"command","installation":1,"repo":2,"number":3,"comment":4}', "issues", "2%3"),
        ('{"kind":"issue","repo":2,"number":7,"urgency":"sync","admitted":true}', "issues", "2%3"),
        ('{"kind":"sync","installation":1,"repo":2,"delivery":"guid","received":1.5}', "history", "2#0"),
        ('{"kind":"forget","installation":1}', "upkeep", "installation 1"),
        ('{"kind":"redeliver"}', "upkeep", "redeliver"),
    ],
)
def test_a_job_stored_by_the_release_has_its_queue_and_partition(stored, queue, partition):
    job = Job.model_validate_json(stored)
    assert (job.queue, job.partition) == (queue, partition)


def test_a_job_from_before_the_clock_was_set_back_is_not_younger_than_new():
    assert Job(kind="prune", received=4e9).age == 0


@pytest.mark.parametrize("kind", ["digest", "embed"])
def test_indexing_takes_no_worker_from_an_import(kind):
    assert (Job(kind=kind, repo=2).queue, Job(kind="sync", repo=2).queue) == ("indexing", "history")
