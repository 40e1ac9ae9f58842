from contextlib import closing
from types import SimpleNamespace

from bot.history.digest import digest_version
from bot.history.embeddings import load_embedder
from bot.jobs.job import Job
from bot.jobs.queue import BatchWriter, JobQueue
from bot.jobs.sync import digest
from bot.store import Store
from tests.service.reports import report, said, tracker

TOKEN = "hf_" + "kQzXvRbTnLmWcYdGhJsPaEuFiOwNxVtBrM"


def test_a_start_masks_what_an_earlier_release_stored_even_while_suspended(github, database_url, replica):
    service, repo = replica(database_url).start(), tracker(github)
    report(service, repo)
    service.kill()
    service.execute("items", lambda table: table.update().values(body=f"My token is {TOKEN}"))
    service.execute("repositories", lambda table: table.update().values(mask_version=None))
    repo.installation.suspended = True
    assert TOKEN in service.stored()
    service.start().settle()
    assert TOKEN not in service.stored()


async def test_starts_that_get_no_further_leave_one_digest_for_each_repository(github, database_url, replica):
    service, repo = replica(database_url).start(), tracker(github)
    service.tell("installation", "created", repo.installation)
    service.kill()
    with closing(Store(database_url)) as store, closing(JobQueue(database_url)) as queue:
        runtime = SimpleNamespace(store=store, queue=queue, add=BatchWriter(queue, lambda _: None).add)
        for _ in range(3):
            await digest(runtime, Job(kind="digest"))
        assert [(each.job.kind, each.job.repo) for each in queue.unfinished()] == [("digest", repo.id)]


def test_an_import_is_embedded_in_the_background(github, database_url, replica, model_folder):
    service, repo = replica(database_url, DEJABUG_EMBEDDINGS=model_folder).start(), tracker(github)
    service.tell("installation", "created", repo.installation)
    with closing(Store(database_url)) as store:
        assert store.feed.undigested(repo.id, digest_version()) == []
        assert store.feed.unembedded(repo.id, load_embedder(model_folder).version) == []
        assert store.feed.unembedded(repo.id, "another model") == [2, 1]
    assert "#1" in said(report(service, repo))
