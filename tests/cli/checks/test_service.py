"""What `dejabug doctor` finds in the service's database."""

import re

from tests.service.reports import tracker


def test_an_import_that_keeps_failing_is_reported_until_it_is_mended(github, database_url, replica):
    repo = tracker(github)
    github.faults.fail("GET", "/issues/comments$", times=None)
    service = replica(database_url, DEJABUG_TRIES=1).start()
    service.settle()
    done = service.cli("doctor", repo.name)
    assert done.returncode == 1
    assert re.search(r"fail +history +new issues wait.*/issues/comments: 502", done.stdout)
    assert re.search(r"warn +jobs +1 failed", done.stdout)

    github.faults.clear()
    service.cli("jobs", "retry", "--all")
    service.settle()
    done = service.cli("doctor", repo.name)
    assert re.search(r"ok +jobs .*\nok +history +synced", done.stdout)
    assert done.returncode == 0
