"""Every source of a label is tried on what the repository's people did with earlier issues."""

from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.history.digest import digest_of
from bot.history.history import History
from bot.tracker.records import Item, ItemLabel
from bot.triage.config_draft import draft_config
from tests.triage.scenes import LATER, OPENED, SGLANG, TRACEBACK, triage

START = OPENED - timedelta(days=400)
LABELS = ("bug", "question", "platform:linux", "area/run", "lsp", "lora", "amd", "oom", "RPC/REST", "stale")
ON_LINUX = "### Steps\n\nOpen a file and wait.\n\n### Operating system\n\nLinux\n"
OUT_OF_MEMORY = "```\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB\n```"
# A pull request shows each label in use, and no habit.
PULL = Item(499, "Tidy", "", START, is_pull=True, labels=tuple(ItemLabel(name, START) for name in LABELS))


def run(count, title, *labels, body=""):
    return [(title, body, labels)] * count


def issues(rows):
    """One a day, each labelled at once."""
    for number, (title, body, names) in enumerate(rows, 1):
        opened = START + timedelta(days=number)
        yield Item(number, title, body, opened, labels=tuple(ItemLabel(name, opened) for name in names))


def history_of(items):
    """Through stored digests, as the App and the Action load it."""
    history = History(SGLANG)
    history.put_all((item, digest_of(item, SGLANG)) for item in (*items, PULL))
    return history


def choices(history, title, body="", **more):
    verdict = triage(title, body, history=history, repository={"labels": frozenset(LABELS)}, **more)
    return {choice.name: str(choice.why) for choice in verdict.label_choices}


def labels(rows, title, body="", **more):
    return list(choices(history_of(issues(rows)), title, body, **more))


def ours(label, numbers):
    return {number: frozenset({label}) for number in numbers}


GROUNDS = [
    ("platform:linux", "The cursor jumps", ON_LINUX),
    ("platform:linux", "The cursor jumps on Ubuntu", ""),
    ("area/run", "Slow when I run it twice", ""),
    ("area/run", "run: slow the second time", ""),
    ("area/run", "Slow", "### Component\n\nRun\n\n### Steps\n\nOpen it."),
    ("area/run", "Slow", TRACEBACK.replace("pool.py", "run.py")),
    ("lora", "Slow", "```\npython -m sglang.launch_server --model-path m --lora-paths a\n```"),
    ("amd", "Slow", "```\nGPU 0: AMD Instinct MI300X\nPyTorch: 2.8.0+rocm6.4\n```"),
    ("oom", "It stops", OUT_OF_MEMORY),
    ("bug", "[Bug] It stops", ""),
]


@pytest.mark.parametrize(("label", "title", "body"), GROUNDS)
def test_where_people_label_a_source_is_followed_only_if_they_agreed(label, title, body):
    others = run(10, "Other", "lsp")
    off = {"config": "labels: {learn: false}"}
    assert label in labels(others + run(6, title, label, body=body), title, body, **off)
    assert label not in labels(others + run(6, title, body=body), title, body, **off)


@pytest.mark.parametrize("past", [[], run(30, "Other", "stale")], ids=["young", "hardly labelled"])
def test_without_a_habit_only_strong_evidence_counts(past):
    assert labels(past, "LoRA fails when I run it", ON_LINUX) == ["lora"]


def test_where_people_hardly_label_a_missing_topic_means_nothing():
    assert labels(run(30, "[Bug] LoRA fails", "stale"), "[Bug] LoRA is slow") == ["lora"]


def test_a_topic_is_judged_apart_in_the_title_and_in_the_form():
    past = run(30, "Slow", "lsp", body=ON_LINUX) + run(5, "No icon on Linux", "platform:linux", body=ON_LINUX)
    assert labels(past, "It beeps", ON_LINUX) == []
    assert labels(past, "It beeps on Ubuntu", ON_LINUX) == ["platform:linux"]


def test_a_drafted_config_does_not_copy_the_form_or_a_subcommand_either():
    past = run(12, "I run it", "lsp", body=ON_LINUX) + run(2, "I run it", "question", body=ON_LINUX)
    assert labels(past, "It beeps when I run it", ON_LINUX, config=draft_config(LABELS)) == []


def test_our_own_labels_are_no_evidence_of_a_habit():
    past = run(25, "[hover] It fails", "lsp")
    assert labels(past, "[hover] Slow") == ["lsp"]
    assert labels(past, "[hover] Slow", own_labels=ours("lsp", range(1, 26))) == []


def test_our_own_labels_do_not_push_out_what_people_did():
    own = {"own_labels": ours("lora", range(13, 63))}
    refused = run(12, "LoRA fails", "question") + run(50, "LoRA fails", "lora")
    assert labels(refused, "LoRA is slow") == ["lora"]
    assert labels(refused, "LoRA is slow", **own) == []
    assert labels(run(62, "[peft] It fails", "lora"), "[peft] Slow", **own) == ["lora"]


def test_our_own_labels_do_not_make_people_look_diligent():
    past = run(12, "LoRA fails") + run(30, "Other", "bug")
    assert labels(past, "LoRA is slow") == []
    assert labels(past, "LoRA is slow", own_labels=ours("bug", range(13, 43))) == ["lora"]


def test_a_label_that_only_we_have_used_is_not_in_use():
    history = History.of(issues(run(1, "Other", "lora")), SGLANG)
    assert list(choices(history, "LoRA fails")) == ["lora"]
    assert choices(history, "LoRA fails", own_labels=ours("lora", [1])) == {}


@pytest.mark.parametrize(
    ("title", "label", "needed"),
    [("[peft] Crash", "lora", 3), ("The rpc stalls", "RPC/REST", 3), ("Hover", "lsp", 20)],
)
def test_a_cue_needs_more_agreement_the_less_speaks_for_it(title, label, needed):
    assert labels(run(needed - 1, title, label), title) == []
    assert labels(run(needed, title, label), title) == [label]


def test_the_reason_gives_the_count():
    history = history_of(issues(run(1, "[peft] x") + run(5, "[peft] x", "lora")))
    why = "people put it on 5 of the last 6 issues with the title tag `PEFT`"
    assert choices(history, "[PEFT] y") == {"lora": why}


def test_the_same_error_is_a_cue():
    log = TRACEBACK.replace("mem_cache", "editor")
    history = history_of(issues(run(20, "x", "lsp", body=log)))
    assert choices(history, "y", log)["lsp"].endswith("with the same error")


def test_history_gives_no_workflow_label_and_no_other_kind():
    assert labels(run(25, "[peft] x", "lora", "stale", "question"), "[peft] [Bug] y") == ["bug", "lora"]


def test_history_gives_no_label_that_the_config_turns_off():
    assert labels(run(25, "[peft] x", "lora"), "[peft] y", config="labels: {aliases: {lora: []}}") == []


def test_a_change_of_habit_is_followed():
    assert labels(run(60, "[Bug] x") + run(25, "[Bug] x", "bug"), "[Bug] y") == ["bug"]
    assert labels(run(38, "[peft] x", "lora") + run(2, "[peft] x"), "[peft] y") == []


def test_a_batch_filed_in_one_sitting_does_not_drown_the_rest():
    past = list(issues(run(20, "Support for y") + run(60, "Plan for x", "lsp")))
    batch = [replace(each, created_at=past[20].created_at) for each in past[20:]]
    assert choices(history_of(past[:20] + batch), "Docs for z") == {}


def test_only_settled_issues_and_labels_of_the_time_count():
    past = list(issues(run(3, "[peft] x", "lora")))
    for last in (
        replace(past[2], created_at=LATER - timedelta(days=6)),
        replace(past[2], labels=(ItemLabel("lora", LATER + timedelta(seconds=1)),)),
        replace(past[2], is_pull=True),
        replace(past[2], number=500),
    ):
        assert choices(history_of([*past[:2], last]), "[peft] y") == {}


def test_edits_and_deletions_are_unlearned():
    past = list(issues(run(3, "[peft] x", "lora")))
    history = history_of(past)
    history.put(replace(past[1], title="Retitled"))
    assert choices(history, "[peft] y") == {}
    history.put(past[1])
    assert list(choices(history, "[peft] y")) == ["lora"]
    history.remove(2)
    assert choices(history, "[peft] y") == {}


TRACKER = list(issues(("[peft] x", "", ["lora"] * bool(number % 7)) for number in range(1, 25)))


@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.permutations(TRACKER), st.integers(0, 35))
def test_neither_order_nor_the_future_changes_an_answer(shuffled, day):
    as_of = START + timedelta(days=day)
    whole, then = history_of(shuffled), history_of(each for each in TRACKER if each.created_at <= as_of)
    when = {"as_of": as_of, "issue": {"created_at": as_of}}
    assert choices(whole, "[peft] y", **when) == choices(then, "[peft] y", **when)
