"""Which jobs each event gives rise to."""

import pytest

from bot.apply.events import Payload, Urgency
from bot.jobs.job import jobs_for
from bot.tracker.records import MARKER

REPORTER, MAINTAINER = {"login": "ana"}, {"login": "max"}
STALE, OURS = {"login": "stale[bot]", "type": "Bot"}, {"login": "dejabug[bot]", "type": "Bot"}


def jobs(event, action, sender, **more):
    data = {"action": action, "sender": sender, "installation": {"id": 1}, "repository": {"id": 2}}
    data["pull_request" if event == "pull_request" else "issue"] = {"number": 3, "user": REPORTER}
    return jobs_for(event, Payload.model_validate(data | more), "guid", OURS["login"])


@pytest.mark.parametrize(
    ("event", "action", "sender", "urgency"),
    [
        ("issues", "opened", STALE, Urgency.HIGH),
        ("issues", "edited", REPORTER, Urgency.HIGH),
        ("issues", "edited", MAINTAINER, Urgency.LOW),
        ("issues", "unlabeled", STALE, Urgency.LOW),
        ("issues", "labeled", STALE, Urgency.HISTORY_ONLY),
        ("issues", "closed", MAINTAINER, Urgency.HISTORY_ONLY),
        ("pull_request", "opened", REPORTER, Urgency.HISTORY_ONLY),
        ("issue_comment", "created", REPORTER, Urgency.HIGH),
        ("issue_comment", "created", MAINTAINER, Urgency.LOW),
        ("issue_comment", "created", STALE, Urgency.HISTORY_ONLY),
    ],
)
def test_only_a_new_issue_and_its_reporter_go_first(event, action, sender, urgency):
    (job,) = jobs(event, action, sender, comment={"id": 4, "body": "Still wanted?"})
    assert (job.kind, job.scope, job.delivery, job.urgency) == ("issue", "1/2/3/", "guid", urgency)


def test_our_own_events_and_those_that_change_nothing_give_no_job():
    assert jobs("issues", "labeled", OURS) == jobs("issues", "pinned", MAINTAINER) == []


@pytest.mark.parametrize(
    ("before", "after", "sender", "kind"),
    [
        ("/triage dismis", "/triage dismiss", MAINTAINER, "command"),
        ("Thanks", "/triage", REPORTER, "command"),
        ("/triage dismiss", "/triage dismiss\n\nSorry for the noise.", MAINTAINER, "issue"),
        ("/triage", "Never mind", MAINTAINER, "issue"),
        ("Thanks", "/triage", STALE, "issue"),
    ],
)
def test_an_edit_is_a_command_only_if_it_changes_the_command(before, after, sender, kind):
    comment, changes = {"id": 4, "body": after}, {"body": {"from": before}}
    (job,) = jobs("issue_comment", "edited", sender, comment=comment, changes=changes)
    assert (job.kind, job.edited) == (kind, kind == "command")


@pytest.mark.parametrize(("author", "overruled"), [(OURS, OURS["login"]), (REPORTER, "")])
def test_deleting_a_bots_marked_comment_overrules_it(author, overruled):
    comment = {"id": 4, "body": f"Earlier issues\n{MARKER}", "user": author}
    forget, look = jobs("issue_comment", "deleted", MAINTAINER, comment=comment)
    assert (forget.kind, forget.comment, look.overruled) == ("forget", 4, overruled)


def test_both_ends_of_a_transfer_name_the_other():
    other, issue = {"id": 8}, {"number": 9}
    (left,) = jobs("issues", "transferred", MAINTAINER, changes={"new_repository": other, "new_issue": issue})
    (came,) = jobs("issues", "opened", MAINTAINER, changes={"old_repository": other, "old_issue": issue})
    assert (left.kind, left.moved_to, came.kind, came.moved_from) == ("forget", (8, 9), "issue", (8, 9))
