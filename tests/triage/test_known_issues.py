from dataclasses import replace
from datetime import timedelta

import pytest

from bot.history.evidence import Reason
from bot.history.history import History
from bot.tracker.records import Comment, Item, Release, ReleaseProof, Repository
from bot.triage.context import Context
from bot.triage.known_issues import find_known, known_issue, open_matches
from bot.triage.reading import read_issue
from bot.triage.text.links import known_paragraph
from bot.triage.verdict import Answer, Link
from tests.triage.scenes import OPENED, SGLANG, TRACEBACK

KNOWN = "/triage known Start with `--no-pool` until 0.6."
URL = f"https://github.com/{SGLANG}/issues/1"


def day(number):
    return OPENED + timedelta(days=number)


def said(text, on=1, author="mia", association="MEMBER"):
    return Comment(70 + on, author, day(on), text, association)


def taught(body=TRACEBACK, *comments):
    return Item(1, "Pool crashes", body, OPENED, "ann", comments=comments or (said(KNOWN),))


def report(body, number=9, title="It broke", on=5, **fields):
    return Item(number, title, body, day(on), "bob", **fields)


def context_of(*items, **repository):
    return Context(Repository(SGLANG, **repository), History.of(items, SGLANG))


def found(issue, *items, on=9, similar=()):
    context = context_of(*items or [taught()])
    return find_known(issue, read_issue(issue, context, day(on)).report, similar, context, day(on))


@pytest.mark.parametrize(
    "issue",
    [
        report(TRACEBACK.replace("17", "4096").replace("release\n", "free\n")),
        report("ValueError: slot 3 was released twice by the scheduler"),
        report("[2026-04-06 10:00:01 TP3] ValueError: slot 0x7f3a was released twice by the scheduler"),
        report("I get `slot 9f8e7d6c5b was released twice by the scheduler`, any idea?"),
        report("", title="slot 3 was released twice by the scheduler"),
        report("It crashes.", comments=(said(TRACEBACK, 6, "bob", "NONE"),)),
    ],
)
def test_matches_the_root_cause_whatever_its_numbers(issue):
    link = found(issue)
    assert (link.number, link.shown) == (1, True)
    assert link.answer == Answer("Start with `--no-pool` until 0.6.", "mia", f"{URL}#issuecomment-71")


@pytest.mark.parametrize(
    "issue",
    [
        report(TRACEBACK.replace("released twice", "never released")),
        report(
            "Unlike slot 1 was released twice by the scheduler, I get\n"
            + TRACEBACK.replace("slot 17", "a page")
        ),
        report(TRACEBACK, comments=(said("/triage not #1", 6, "bob", "NONE"),)),
        taught(),
    ],
)
def test_leaves_other_errors_rejected_links_and_the_issue_itself(issue):
    assert found(issue) is None


def test_a_bare_message_that_was_answered_is_found_in_an_exception():
    item = taught("```\nFailed to release slot 17 in the scheduler\n```")
    assert known_issue(item, context_of(item), day(9)).pin.tentative
    assert found(report("RuntimeError: Failed to release slot 3 in the scheduler"), item).number == 1


def test_holds_from_the_command_until_it_is_withdrawn():
    item = taught(TRACEBACK, said(KNOWN, 6), said("/triage known off", 8))
    assert [bool(found(report(TRACEBACK), item, on=on)) for on in (5, 7, 9)] == [False, True, False]


def test_the_latest_answer_wins():
    other = replace(taught(TRACEBACK, said("/triage known Upgrade.", 2)), number=2)
    assert found(report(TRACEBACK), other, taught()).number == 2


@pytest.mark.parametrize(
    "error",
    [
        "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
        "IndexError: list index out of range",
        "FileNotFoundError: [Errno 2] No such file or directory: '/data/models/a.json'",
        "Segmentation fault (core dumped)",
    ],
)
@pytest.mark.parametrize("quoted", [False, True])
def test_refuses_a_generic_error(error, quoted):
    item = taught(f"```\n{error}\n```", said(f'/triage known "{error}" Do this.' if quoted else KNOWN))
    assert known_issue(item, context_of(item), day(9)).is_refused
    assert found(report(item.body), item) is None


def test_a_quoted_line_is_matched_in_place_of_the_cause():
    command = said('/triage known "warming 12 graphs for the draft model" Wait for it.')
    item = taught(f"INFO warming 3 graphs for the draft model\n{TRACEBACK}", command)
    assert found(report("```\n10:02 INFO Warming 48 graphs for the draft model...\n```"), item).number == 1
    assert found(report(TRACEBACK), item) is None


@pytest.mark.parametrize(
    "answer",
    [
        "Use 0.6.\n\n> **Note:** it needs a newer driver.",
        '"Page pool" must be off.',
        '"Share the slots between requests" is the cause.',
        "> Is the page pool to blame?\n\nYes, turn it off.",
    ],
)
def test_a_quote_that_is_no_line_of_the_issue_is_part_of_the_answer(answer):
    item = taught(f"Is the page pool to blame?\n{TRACEBACK}", said(f"/triage known {answer}"))
    assert found(report(TRACEBACK), item).answer.text == answer
    assert found(report(answer), item) is None


@pytest.mark.parametrize(
    ("quoted", "is_line"), [("pool is draining", True), ("Any idea?", False), ("me too", False)]
)
def test_a_quote_above_the_command_is_matched_if_it_is_from_the_report(quoted, is_line):
    item = taught("Any idea?\n```\npool  is draining\n```", said(f"> {quoted}\n\n{KNOWN}"))
    assert known_issue(item, context_of(item), day(9)).pin.text == (quoted if is_line else "")


def test_an_issue_with_no_error_matches_only_its_group():
    item = taught("The output is garbled.")
    twin = report("Nonsense comes out.", 2, on=2, comments=(said("/triage same #1", 3),))
    alike = Link(SGLANG, 2, "", "", 0.9, True, (Reason("same title"),), "open")
    issue = report("The output is garbled.")
    assert found(twin, item, twin).score == 1
    assert found(issue, item, twin) is None
    assert found(issue, item, twin, similar=[alike]).score == 0.9
    assert found(report(TRACEBACK), item, twin, similar=[alike]) is None


def test_lists_the_open_matches_newest_first():
    context = context_of(
        taught(),
        report(TRACEBACK, 2, on=2),
        report(TRACEBACK, 3, on=3, closed_at=day(4)),
        report("slot 5 was released twice by the scheduler", 4, on=4),
        report("The scheduler was slow, and a slot was released by it twice.", 5),
        report(TRACEBACK, 6, is_pull=True),
        report(TRACEBACK, 7, on=20),
    )
    assert open_matches(known_issue(taught(), context, day(9)), context, day(9)) == [4, 2]


@pytest.mark.parametrize(
    ("on", "ending"),
    [
        (5, "\n\n> Start with `--no-pool` until 0.6."),
        (7, "/issues/2), is merged, but not yet released."),
        (9, "/issues/2), was released in v0.6.0."),
    ],
)
def test_says_when_the_fix_has_merged_or_is_released(on, ending):
    pull = Item(2, "Free once", "Fixes #1", day(2), is_pull=True, merged_at=day(6), closed_at=day(6))
    releases = (Release("v0.5.0", OPENED), Release("v0.6.0", day(8)))
    context = context_of(taught(), pull, releases=releases, release_proofs={2: ReleaseProof("v0.6.0")})
    issue = report(TRACEBACK)
    read = read_issue(issue, context, day(on)).report
    text = known_paragraph(find_known(issue, read, (), context, day(on)), read, context, day(on))
    assert text.startswith("**Known issue:** [#1](")
    assert text.endswith(ending)
