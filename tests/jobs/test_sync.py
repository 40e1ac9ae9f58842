from tests.service.reports import report, tracker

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
