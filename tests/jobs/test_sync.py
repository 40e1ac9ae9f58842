from contextlib import closing

from bot.history.digest import digest_version
from bot.history.embeddings import load_embedder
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


def test_an_import_is_embedded_in_the_background(github, database_url, replica, model_folder):
    service, repo = replica(database_url, DEJABUG_EMBEDDINGS=model_folder).start(), tracker(github)
    service.tell("installation", "created", repo.installation)
    with closing(Store(database_url)) as store:
        assert store.feed.undigested(repo.id, digest_version()) == []
        assert store.feed.unembedded(repo.id, load_embedder(model_folder).version) == []
        assert store.feed.unembedded(repo.id, "another model") == [2, 1]
    assert "#1" in said(report(service, repo))
