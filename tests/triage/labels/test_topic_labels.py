from dataclasses import replace
from datetime import timedelta

import pytest

from bot.history.history import History
from bot.history.label_topics import label_data
from bot.matching.catalogue import shipped_catalogue
from bot.tracker.records import Item, ItemLabel
from bot.triage.config_draft import draft_config
from bot.triage.context import LabelFeedback
from tests.triage.scenes import LATER, OPENED, SGLANG, triage

EARLIER = OPENED - timedelta(days=30)
LABELS = (
    *("amd", "deepseek", "lora", "quant", "Multi-modal", "O-macos", "windows", "linux"),
    *("area/scheduler", "area/load balancer", "component: CLI", "core", "parser", "high priority"),
)
PULL = Item(
    1, "Tidy up", "", EARLIER, is_pull=True, labels=tuple(ItemLabel(name, EARLIER) for name in LABELS)
)
VAGUE = "[Bug] It goes wrong"


def decided(title, body="", past=(PULL,), repo=SGLANG, **more):
    history = History.of(past, repo)
    return triage(title, body, repo=repo, history=history, repository={"labels": frozenset(LABELS)}, **more)


def traceback(*files, error="KeyError: 'slot'"):
    frames = "".join(f'  File "/app/{file}", line 8, in run\n    step()\n' for file in files)
    return f"```\nTraceback (most recent call last):\n{frames}{error}\n```\n"


def launch(arguments):
    return f"```\npython -m sglang.launch_server {arguments}\n```\n"


@pytest.mark.parametrize(
    ("title", "body", "label", "reason"),
    [
        ("[Bug] Crash on MI300X", "", "amd", "the title says `MI300X`"),
        (
            VAGUE,
            launch("--model-path org/DeepSeek-V3") + traceback("sglang/layers/norm.py"),
            "deepseek",
            "the error comes from `sglang/layers/norm.py`, and the model is `DeepSeek-V3`",
        ),
        (VAGUE, launch("--model-path org/m --lora-paths a"), "lora", "the command has `--lora-paths=a`"),
        ("[Bug] 使用LoRA报错", "", "lora", "the title says `LoRA`"),
        (
            VAGUE,
            traceback("sglang/darwin/files.py"),
            "O-macos",
            "the error comes from `sglang/darwin/files.py`",
        ),
        (
            VAGUE,
            traceback("sglang/a.py", error="ValueError: bad AWQ group"),
            "quant",
            "the error names `AWQ`",
        ),
        (
            VAGUE,
            "Two images are mixed up.\n" + launch("--model-path org/Qwen2-VL-7B"),
            "Multi-modal",
            "the model is `Qwen2-VL-7B`, and the report speaks of `images`",
        ),
        ("Works on Linux but fails on OS X", "", "O-macos", "the title says `OS X`"),
        ("Paths do not work on windows", "", "windows", "the title says `on windows`"),
        (VAGUE, "It only happens on Windows.", "windows", "the report says `only happens on Windows`"),
        (
            VAGUE,
            "### Part\n\nLoad balancer\n\n### Steps\n\nOpen it.",
            "area/load balancer",
            "the form's answer is `Load balancer`",
        ),
        ("parser: wrong span", "", "parser", "the title's tag is `parser`"),
        (
            VAGUE,
            traceback("sglang/core/scheduler.py"),
            "area/scheduler",
            "the error comes from `sglang/core/scheduler.py`",
        ),
    ],
)
def test_each_sort_of_evidence_gives_its_label_and_its_reason(title, body, label, reason):
    verdict = decided(title, body, explain=True)
    assert verdict.labels == (label,)
    assert f"- Label `{label}`: {reason}\n" in verdict.comment


@pytest.mark.parametrize(
    ("title", "body"),
    [
        (VAGUE, "We also use LoRA and DeepSeek elsewhere, and I read the scheduler on my Windows laptop."),
        (
            VAGUE,
            "```\nOS: Ubuntu 22.04\nPlatform: Linux-5.15\nROCM used to build PyTorch: N/A\ntorchao: 0.9\n```",
        ),
        (VAGUE, "```\nserver_args=ServerArgs(model_path='m', lora_paths=None, quantization=None)\n```"),
        (VAGUE, traceback("sglang/scheduler.py", "sglang/layers/norm.py")),
        (VAGUE, traceback("sglang/a.py", "site-packages/other/scheduler.py")),
        (VAGUE, traceback("sglang/lora/pool.py", error="ModuleNotFoundError: No module named 'yaml'")),
        (VAGUE, launch("--model-path org/DeepSeek-R1-Distill-Qwen-7B")),
        (VAGUE, "### Platforms\n\nWindows, macOS, Linux\n\n### Steps\n\nOpen it."),
        (VAGUE, "### Platforms\n\n- [ ] Windows\n- [ ] macOS\n\n### Steps\n\nOpen it."),
        (VAGUE, launch("--model-path org/DeepSeek-V3")),
        (VAGUE, "The experts differ.\n" + launch("--model-path org/m") + traceback("sglang/layers/norm.py")),
        (VAGUE, traceback("sglang/scheduler.py", error="torch.OutOfMemoryError: CUDA out of memory")),
        ("[Bug] Tool calls are cut short", launch("--model-path org/m --lora-paths a")),
        ("[Feature] Add a health route", launch("--model-path org/m --lora-paths a")),
        ("[Bug] Slow even without LoRA", ""),
        (VAGUE, "### Version\n\nCLI\n\n### Steps\n\nOpen it."),
        (VAGUE, "```\nGPU 0: AMD Instinct MI300X\nPyTorch: 2.8.0+rocm6.4\n```"),
        (VAGUE, "### Platform\n\nmacOS 15\n\n### Steps\n\nOpen it."),
        ("The CLI ignores a flag", ""),
        (VAGUE, "We serve DeepSeek.\n" + launch("--model-path org/DeepSeek-V3")),
        ("Two windows open at start", ""),
        ("[High priority] My own parser gets wrong data", ""),
    ],
)
def test_what_is_only_mentioned_or_in_use_is_no_evidence(title, body):
    assert decided(title, body).labels == ()


def test_a_label_must_have_been_used_by_then():
    later = replace(PULL, labels=(ItemLabel("lora", LATER + timedelta(days=1)),))
    assert decided("[Bug] LoRA fails", past=(later,)).labels == ()
    assert decided("[Bug] LoRA fails", past=(PULL, replace(PULL, labels=()))).labels == ()


def test_a_topic_that_names_the_repository_is_no_evidence():
    assert decided("[Bug] DeepSeek-V3 fails", repo="example/DeepSeek-V3").labels == ()


@pytest.mark.parametrize(
    "config",
    [
        "labels: {evidence: false}",
        "labels: {evidence: {LoRA: {}}}",
        "labels: {aliases: {lora: []}}",
        "labels: {never: lora}",
    ],
)
def test_the_config_can_turn_it_off(config):
    assert decided("[Bug][LoRA] It fails", config=config).labels == ()


def test_a_pack_that_is_not_chosen_gives_no_topics():
    assert decided("[Bug] Crash on MI300X", config="packs: []").labels == ()


@pytest.mark.parametrize(
    ("clues", "title", "body"),
    [
        ("words: c++", "C++ builds fail", ""),
        ("paths: srt/pools", VAGUE, traceback("sglang/srt/pools/slots.py")),
        ("flags: --page-size=1", "[Bug] Tool calls fail", launch("--model-path m --page-size 1")),
        ("errors: slot", VAGUE, traceback("sglang/a.py")),
        ("topics: TPU", "[Bug] Slow on TPU", ""),
    ],
)
def test_a_label_that_the_config_maps_needs_no_history(clues, title, body):
    config = f"labels: {{evidence: {{core: {{{clues}}}, absent: {{{clues}}}}}}}"
    assert decided(title, body, past=(), config=config).labels == ("core",)
    assert decided(VAGUE, launch("--model-path m --page-size 16"), past=(), config=config).labels == ()


def test_the_drafted_mapping_works_as_it_is():
    config = draft_config(LABELS)
    assert '"O-macos": {topics: macos}' in config
    verdict = decided("[Bug] Crash on MI300X", past=(), config=config)
    assert verdict.labels == ("amd",)


def test_explain_says_why_a_label_was_given_up():
    verdict = decided("[Bug] LoRA fails", label_feedback={"lora": LabelFeedback(6, 4)}, explain=True)
    assert verdict.labels == ()
    assert "Label `lora` is not in use: people removed it from 4 of 6 issues" in verdict.comment


def test_every_label_of_a_shipped_signature_is_a_topic():
    assert {
        name for signature in shipped_catalogue() for name in signature.labels
    } <= label_data().topics.keys()
