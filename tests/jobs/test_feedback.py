import json
from pathlib import Path

import pytest

from tests.service.reports import report, say, tracker

CONFIG = "signatures:\n  - {id: page-leak, name: Page leak, match: PageLeakError, labels: pager}"


def test_stats_show_thumbs_dismissals_and_removed_labels(service, dejabug, monkeypatch):
    repo = tracker(service.github, config=CONFIG)
    liked, disliked, deleted = (report(service, repo, author=name) for name in ("ana", "ben", "cy"))
    for user in ("dee", "eve"):
        liked.bot_comments[0].react("+1", user)
    service.tell("issues", "closed", liked.close())
    disliked.bot_comments[0].react("-1")
    disliked.unlabel("pager")
    for _ in range(2):
        say(service, disliked, "/triage dismiss")
    (comment,) = deleted.bot_comments
    comment.delete()
    service.tell("issue_comment", "deleted", comment, "maintainer")

    monkeypatch.setenv("DATABASE_URL", service.database_url)
    counts = {"comments": 3, "thumbs_up": 2, "thumbs_down": 1, "dismissed": 2}
    assert json.loads(dejabug("stats", repo.name.upper(), "--json").stdout) == {
        "total": counts,
        "signatures": {"page-leak": counts},
        "labels": {"pager": {"added": 3, "removed": 1}, "bug": {"added": 3, "removed": 0}},
        "known_issues": {},
    }
    rows = [line.split() for line in dejabug("stats", repo.name).stdout.splitlines()]
    assert ["page-leak", "3", "2", "1", "2"] in rows
    assert ["pager", "3", "1"] in rows
    assert "has not met" in dejabug("stats", "no/such").stderr


@pytest.mark.parametrize("command", [["stats"], ["jobs", "list"], ["jobs", "retry", "--all"]])
def test_without_a_service_database_commands_say_so_and_create_none(dejabug, command):
    result = dejabug(*command)
    assert (result.returncode, "`dejabug serve` has not run" in result.stderr) == (1, True)
    assert not list(Path().iterdir())
