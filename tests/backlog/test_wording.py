"""A reply is addressed to an open issue, and claims only what is true of that issue."""

from bot.backlog import wording
from bot.backlog.findings import FixedIssue, OpenGroup, Repeat
from bot.history.evidence import Reason
from tests.backlog.trackers import PROBE, backlog_of, crash, issue, pull

WHY = (Reason("same error, {}", (PROBE,)), Reason("the same error is quoted in its comments"))


def test_a_failures_reply_goes_to_an_open_issue_and_quotes_its_own_error():
    own = PROBE.replace("2", "7")
    (failure,) = backlog_of(
        issue(10, "Aborts", crash(PROBE), closed=12),
        pull(12, "Widen the range", "Fixes #10"),
        issue(20, "Aborts", crash(own)),
        issue(21, "Aborts", crash(PROBE), closed=22),
    ).recurring
    assert failure.reply_to.number == 20
    assert wording.failure_state(failure) == "2 reports since the merge of #12, which fixed #10"
    assert wording.failure_reply(failure) == (
        f"The error here, `{own}`, was also reported in #10 and #21. "
        "#12 fixed #10, but the cause here may differ. Does it still happen on the latest version?"
    )


def test_a_failure_with_no_open_report_has_no_reply():
    (failure,) = backlog_of(*(issue(n, "Aborts", crash(PROBE), closed=20) for n in (10, 11))).recurring
    assert wording.failure_reply(failure) is None


def test_evidence_is_claimed_of_the_issue_that_it_was_found_with():
    repeat = Repeat(issue(12, "Dies"), 11, WHY)
    group = OpenGroup(issue(10, "Aborts"), (repeat,), Reason("it is the oldest"))
    assert wording.repeat_reply(repeat, group).startswith(
        "This looks like the same problem as #11 (same error), and both seem to repeat #10. "
        "Let's follow it in #10."
    )
    fixed = FixedIssue(issue(12, "Dies"), pull(20, "Widen the range"), "twin", WHY, twin=11)
    assert "It fixed #11, which looks like the same problem (same error). " in wording.fixed_reply(fixed)
