from datetime import timedelta

import pytest

from bot.history.history import History
from bot.tracker.records import Item, ItemLabel
from bot.triage.context import LabelFeedback, repository_of
from bot.triage.labels.names import find_label, usual_names
from tests.triage.scenes import OPENED, SGLANG, TRACEBACK, triage

BUG = ("[Bug] A slot is released twice", TRACEBACK)
OWN = "signatures: [{id: twice, name: Double release, match: released twice, labels: [oom]}]\n"


def labels(existing, config="", **more):
    return triage(*BUG, config=config, repository={"labels": frozenset(existing)}, **more).labels


@pytest.mark.parametrize(
    "name", ["bug", "Bug", "type: bug", "kind/bug", "C-bug", "🐛 Bug", ":bug: bug report"]
)
def test_a_label_is_found_in_the_repositorys_spelling(name):
    assert find_label(usual_names("bug"), [name, "debug", "not-a-bug"]) == name


def test_only_existing_labels_are_added_unless_the_config_creates_them():
    assert labels({"bug"}, OWN) == ("bug",)
    assert labels({"bug"}, OWN + "labels: {create: true}") == ("bug", "oom")


def test_an_alias_renames_a_label_and_an_empty_one_turns_it_off():
    assert labels({"bug", "oom", "Memory"}, OWN + "labels: {aliases: {OOM: memory, bug: []}}") == ("Memory",)


@pytest.mark.parametrize("setting", ["enabled: false", "never: [BUG, oom]", "kind: never, signatures: never"])
def test_the_config_can_turn_labels_off(setting):
    assert labels({"bug", "oom"}, OWN + f"labels: {{{setting}}}") == ()


def test_a_label_that_a_person_removed_stays_off():
    assert labels({"bug", "oom"}, OWN, declined_labels=frozenset({"Bug"})) == ("oom",)


def test_a_persons_kind_label_is_not_contradicted_but_our_own_is():
    issue = {"labels": (ItemLabel("question", OPENED),)}
    assert labels({"bug", "question"}, issue=issue) == ()
    assert labels({"bug", "question"}, issue=issue, added_labels=frozenset({"question"})) == ("bug",)


def past_bugs(count, labelled_every):
    for number in range(1, count + 1):
        opened = OPENED - timedelta(days=60, hours=number)
        marks = (ItemLabel("bug", opened),) if number % labelled_every == 0 else ()
        yield Item(number, f"[Bug] Fault {number}", "It fails.", opened, labels=marks)


@pytest.mark.parametrize(
    ("count", "labelled_every", "config", "expected"),
    [
        (100, 1, "", ("bug",)),
        (100, 20, "", ()),
        (100, 20, "labels: {kind: always}", ("bug",)),
        (3, 20, "", ("bug",)),
    ],
)
def test_the_kind_label_follows_the_repositorys_habit(count, labelled_every, config, expected):
    assert labels({"bug"}, config, history=History.of(past_bugs(count, labelled_every), SGLANG)) == expected


@pytest.mark.parametrize(("count", "expected"), [(5, ("bug", "oom")), (100, ("bug",))])
def test_a_long_archive_shows_which_labels_exist(count, expected):
    known = repository_of(past_bugs(count, 1), SGLANG)
    repository = {"labels_seen": known.labels_seen, "labels_seen_enough": known.labels_seen_enough}
    assert triage(*BUG, config=OWN, repository=repository).labels == expected


@pytest.mark.parametrize(
    ("issue_type", "config", "kind", "expected"),
    [
        ("Feature", "", "feature", ("enhancement",)),
        ("Wunsch", "labels: {aliases: {feature: [enhancement, Wunsch]}}", "feature", ("enhancement",)),
        ("Task", "", "bug", ()),
    ],
)
def test_an_issues_type_is_its_kind(issue_type, config, kind, expected):
    repository = {"labels": frozenset({"bug", "enhancement"})}
    verdict = triage(*BUG, config=config, repository=repository, issue={"type": issue_type})
    assert (verdict.report.kind, verdict.labels) == (kind, expected)


@pytest.mark.parametrize(
    ("added", "removed", "config", "expected"),
    [(5, 3, "", ()), (2, 2, "", ("bug",)), (50, 3, "", ("bug",)), (5, 3, "labels: {kind: always}", ("bug",))],
)
def test_a_label_that_people_keep_removing_is_given_up(added, removed, config, expected):
    assert labels({"bug"}, config, label_feedback={"bug": LabelFeedback(added, removed)}) == expected
