"""A database belongs to one App."""

import pytest

from tests.service.reports import report, said, tracker


@pytest.mark.parametrize("recorded", [True, False], ids=["recorded", "written by the release"])
def test_another_apps_database_is_refused_and_left_whole(github, database_url, replica, recorded):
    service, repo = replica(database_url).start(), tracker(github)
    report(service, repo)
    service.kill()
    if not recorded:
        service.execute("owner", lambda table: table.delete())
    before, first = service.stored(), (github.app_id, github.installations)

    github.app_id, github.installations = 77, []
    github.install("stranger")
    refused = service.cli("serve")
    assert refused.returncode == 1
    assert refused.stderr.startswith("error: DATABASE_URL: this database belongs to")
    assert "GH_APP_ID" in refused.stderr
    assert "belongs to" in service.cli("doctor").stdout
    assert service.stored() == before

    github.app_id, github.installations = first
    assert said(report(service.start(), repo))


def test_a_mistyped_app_id_does_not_take_the_database(github, database_url, replica):
    replica(database_url, GH_APP_ID="999").start().kill()
    assert said(report(replica(database_url).start(), tracker(github)))
