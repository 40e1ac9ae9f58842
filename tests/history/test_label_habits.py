from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.history.label_habits import RECENT, Habits
from bot.report.model import Error, Report
from bot.tracker.records import Item, ItemLabel
from bot.tracker.rest import LABEL_DELAY

START = datetime(2025, 1, 1, tzinfo=UTC)
LATER = START + timedelta(days=400)


def issue(number, title="It breaks", *labels):
    """Opened on day `number`, and labelled a week later."""
    opened = START + timedelta(days=number)
    return Item(
        number, title, "", opened, labels=tuple(ItemLabel(name, opened + LABEL_DELAY) for name in labels)
    )


def run(count, title, *labels, first=1):
    return [issue(number, title, *labels) for number in range(first, first + count)]


def habits_of(issues, signatures=(), fingerprint=None, habits=None):
    habits = habits or Habits()
    for each in issues:
        habits.put(each, "bug", signatures, fingerprint)
    return habits


def topics(habits, title, as_of=LATER, number=999, signatures=(), cause=None):
    found = habits.topic_labels(
        issue(number, title), Report(title, "bug", root_cause=cause), signatures, as_of
    )
    return {label: str(reason) for label, reason in found}


def test_kind_share_needs_ten_issues_old_enough_to_be_labelled():
    habits = habits_of(run(2, "x", "bug") + run(8, "x", first=3))
    tenth_is_settled = START + timedelta(days=10) + LABEL_DELAY
    assert habits.kind_share("bug", "bug", tenth_is_settled) == 0.2
    assert habits.kind_share("bug", "bug", tenth_is_settled - timedelta(seconds=1)) is None
    assert habits.kind_share("feature", "bug", LATER) is None


def test_kind_share_follows_a_change_of_habit():
    habits = habits_of(run(200, "x") + run(RECENT, "x", "bug", first=201))
    assert habits.kind_share("bug", "bug", START + timedelta(days=200)) == 0
    assert habits.kind_share("bug", "bug", LATER) == 1


def test_a_label_counts_from_when_it_was_put_on():
    late = [replace(each, labels=(ItemLabel("amd", LATER),)) for each in run(10, "[AMD] x")]
    habits, before = habits_of(late), LATER - timedelta(seconds=1)
    assert (habits.kind_share("bug", "amd", before), topics(habits, "[AMD] y", before)) == (0, {})
    assert (habits.kind_share("bug", "amd", LATER), list(topics(habits, "[AMD] y"))) == (1, ["amd"])


def test_a_rare_signature_is_judged_with_its_kin():
    habits = habits_of(run(9, "x"), signatures=["gpu-oom", "oom"])
    habits_of(run(3, "x", "memory", first=10), signatures=["host-oom"], habits=habits)
    assert habits.signature_share("host-oom", "memory", LATER) is None
    assert habits.signature_share("host-oom", "memory", LATER, kin=["gpu-oom", "oom"]) == 0.25


def test_a_tag_needs_four_issues():
    assert topics(habits_of(run(3, "[HIP] crash", "amd")), "[Bug][hip] hang") == {}
    assert topics(habits_of(run(4, "[HIP] crash", "amd")), "[Bug][hip] hang") == {
        "amd": "it is on 4 of the last 4 issues with the title tag `hip`"
    }
    assert list(topics(habits_of(run(4, "lexer: crash", "syntax")), "Lexer: hang")) == ["syntax"]


def test_a_word_needs_more_support_unless_it_spells_the_label():
    habits = habits_of(run(10, "Crash on Windows", "O-windows"))
    assert list(topics(habits, "Slow under windows")) == ["O-windows"]
    assert topics(habits, "Crash at start") == {}
    assert list(topics(habits_of(run(25, "msvc", "O-windows")), "Link error with MSVC")) == ["O-windows"]


def test_signatures_and_errors_are_cues():
    habits = habits_of(run(25, "x", "network"), signatures=["link-down"], fingerprint="f00")
    assert "signature `link-down`" in topics(habits, "y", signatures=["link-down"])["network"]
    assert "same error" in topics(habits, "y", cause=Error("e", "E", "e", "f00"))["network"]


def test_an_unreliable_or_abandoned_habit_gives_nothing():
    assert topics(habits_of(run(7, "[HIP] x") + run(33, "[HIP] x", "amd", first=8)), "[HIP] y") == {}
    assert topics(habits_of(run(38, "[HIP] x", "amd") + run(2, "[HIP] x", first=39)), "[HIP] y") == {}


def test_a_batch_filed_in_one_sitting_does_not_drown_the_rest():
    sitting = START + timedelta(days=50)
    batch = [replace(each, created_at=sitting) for each in run(60, "Plan for x", "plans", first=50)]
    habits = habits_of(run(20, "Support for y") + batch)
    assert topics(habits, "Docs for z") == {}
    assert list(topics(habits, "Plan z")) == ["plans"]


def test_workflow_labels_are_never_learned():
    habits = habits_of(run(40, "[HIP] x", "amd", "needs-triage", "P-high", "stale"))
    assert list(topics(habits, "[HIP] y")) == ["amd"]


def test_an_issue_is_no_evidence_for_itself():
    assert topics(habits_of(run(4, "[HIP] x", "amd")), "[HIP] x", number=2) == {}


def test_pull_requests_teach_nothing():
    pulls = [replace(each, is_pull=True) for each in run(20, "[HIP] x", "amd")]
    assert topics(habits_of(pulls), "[HIP] y") == {}


def test_edits_and_deletions_are_unlearned():
    habits = habits_of(run(4, "[HIP] x", "amd"))
    habits.put(issue(2, "Retitled", "amd"), "bug", (), None)
    assert topics(habits, "[HIP] y") == {}
    habits.put(issue(2, "[HIP] x", "amd"), "bug", (), None)
    assert list(topics(habits, "[HIP] y")) == ["amd"]
    habits.remove(2)
    habits.remove(2)
    assert topics(habits, "[HIP] y") == {}


TRACKER = [issue(n, "[HIP] x" if n % 3 else "[HIP] y", *(["amd"] if n % 17 else [])) for n in range(1, 70)]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.permutations(TRACKER), st.integers(0, 80))
def test_neither_order_nor_the_future_changes_an_answer(shuffled, day):
    as_of = START + timedelta(days=day)
    whole, past = habits_of(shuffled), habits_of(each for each in TRACKER if each.created_at <= as_of)
    assert topics(whole, "[HIP] x", as_of) == topics(past, "[HIP] x", as_of)
    assert whole.kind_share("bug", "amd", as_of) == past.kind_share("bug", "amd", as_of)
