from functools import partial
from unittest.mock import Mock

import pytest

from bot.matching import search
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import MAX_EVIDENCE, match_report
from bot.report.model import Command, Environment
from tests.matching.reports import VLLM, as_own, as_shipped, error, ids, report, signature

either = pytest.mark.parametrize("catalogue_of", [as_own, as_shipped])
RUNAWAY = r"(a|aa)+$"
BAIT = "a" * 200 + "!"


def only_match(found, catalogue, repo=VLLM):
    (match,) = match_report(found, catalogue, repo).matches
    return match


@either
@pytest.mark.parametrize("place", ["log", "prose", "title"])
def test_a_signature_looks_only_where_it_is_told(catalogue_of, place):
    found = report(**{place: "it went BOOM today"})
    match = only_match(found, catalogue_of(signature(where=place)))
    assert (match.where, match.evidence, match.on_cause) == (place, "it went BOOM today", False)
    assert ids(found, catalogue_of(signature(where="errors"))) == []


@either
def test_a_log_signature_knows_when_its_line_is_the_root_cause(catalogue_of):
    match = only_match(report(error("Error: boom")), catalogue_of(signature(where="log")))
    assert (match.where, match.on_cause) == ("errors", True)


@either
def test_pasted_code_is_not_searched(catalogue_of):
    assert ids(report(code="raise ValueError('boom')"), catalogue_of(signature())) == []


@either
def test_unless_rules_out_a_line_and_not_the_report(catalogue_of):
    catalogue = catalogue_of(signature(unless="harmless"))
    assert ids(report(log="harmless boom"), catalogue) == []
    assert only_match(report(log="harmless boom\nreal boom"), catalogue).evidence == "real boom"


@either
@pytest.mark.parametrize(
    "text", ["服务boom了", "İİİİ\nboom", "\ud800 boom", "x " * 5000 + "boom" + " y" * 5000]
)
def test_a_word_is_found_and_quoted_whatever_surrounds_it(catalogue_of, text):
    evidence = only_match(report(log=text), catalogue_of(signature(match=r"\bboom\b"))).evidence
    assert "boom" in evidence
    assert len(evidence) <= MAX_EVIDENCE + 2


@either
@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"flags": "--enforce-eager"}, True),
        ({"flags": ["enforce_eager", "--enable-lora"]}, False),
        ({"flags": {"--kv-cache-dtype": "^fp8"}}, True),
        ({"flags": {"--kv-cache-dtype": "auto"}}, False),
        ({"flags": {"--tensor-parallel-size": 8}}, True),
        ({"flags": {"NCCL_P2P_DISABLE": 1}}, True),
        ({"model": "qwen"}, True),
        ({"model": "llama"}, False),
        ({"hardware": ["AMD", "nvidia"]}, True),
        ({"hardware": "amd"}, False),
        ({"gpu": "^H[12]00"}, True),
        ({"gpu": "A100"}, False),
        ({"project": "vLLM"}, True),
        ({"project": "sglang"}, False),
        ({"version": ">=0.9,<0.10"}, True),
        ({"version": "<0.9"}, False),
        ({"kind": "bug"}, True),
        ({"kind": "question"}, False),
        ({"frames": r"\Avllm/lora\.py:apply$"}, True),
        ({"frames": r"\Amain"}, False),
        ({"mentions": "adapter"}, True),
        ({"mentions": "elephant"}, False),
        ({"model": "qwen", "gpu": "A100"}, False),
    ],
)
def test_conditions(catalogue_of, when, holds):
    flags = {"--enforce-eager": True, "--kv-cache-dtype": "fp8_e4m3", "--tensor-parallel-size": "8"}
    found = report(
        error("Error: boom", "vllm/lora.py:apply", "main.py:run"),
        prose="It needs an adapter.",
        models=("Qwen/Qwen3-8B",),
        command=Command("vllm", flags=flags, variables={"NCCL_P2P_DISABLE": "1"}),
        environment=Environment("vllm", "0.9.2.dev7+gabc", gpu="H100", hardware="nvidia"),
    )
    assert bool(ids(found, catalogue_of(signature(when=when)))) is holds


@pytest.mark.parametrize("when", [{"version": ">0"}, {"flags": "--x"}, {"gpu": "H"}, {"frames": "a"}])
def test_what_is_unknown_meets_no_condition(when):
    assert ids(report(error("Error: boom")), as_own(signature(when=when))) == []


@pytest.mark.parametrize(
    ("repo", "launched", "advice"),
    [
        (VLLM, None, "Use the flag."),
        ("someone/vllm", None, "Use the flag."),
        ("example/models", "vllm", "Use the flag."),
        ("sgl-project/sglang", None, "Buy memory."),
    ],
)
def test_advice_on_an_engines_flags_reaches_only_its_users(repo, launched, advice):
    special = {"vllm": {"advice": "Use the flag.", "source": "https://example.com/flag"}}
    catalogue = as_shipped(signature(advice="Buy memory.", advice_for=special))
    match = only_match(report(error("Error: boom"), environment=Environment(launched)), catalogue, repo)
    assert (match.advice, bool(match.source)) == (advice, advice == "Use the flag.")


def test_a_fix_is_for_its_own_projects_users():
    catalogue = as_own(
        signature(fixes=[{"repo": VLLM, "number": 7, "title": "Mend it", "date": "2025-01-02"}])
    )
    assert [fix.number for fix in only_match(report(log="boom"), catalogue).fixes] == [7]
    assert only_match(report(log="boom"), catalogue, "sgl-project/sglang").fixes == ()


def test_shipped_signatures_are_quiet_outside_their_pack_and_own_ones_are_not():
    found = report(title="The compiler hangs and prints garbled output", prose="boom")
    assert ids(found, shipped_catalogue(), "example/compiler") == []
    assert ids(found, shipped_catalogue(), VLLM) == ["garbled-output", "hang"]
    assert ids(found, shipped_catalogue().adapted([signature()], ()), "example/compiler") == ["own"]


def test_a_gpu_library_admits_errors_but_not_symptoms():
    found = report(error("RuntimeError: CUDA out of memory"), title="The renderer hangs")
    assert ids(found, shipped_catalogue(), "example/renderer") == ["gpu-out-of-memory"]


def test_only_own_signatures_match_a_feature_request():
    found = report(error("Error: boom"), kind="feature", kind_is_certain=True)
    assert ids(found, as_shipped(signature())) == []
    assert ids(found, as_own(signature())) == ["own"]


@pytest.mark.parametrize(
    "fields",
    [{"match": RUNAWAY}, {"match": "!", "unless": RUNAWAY}, {"match": "!", "when": {"mentions": RUNAWAY}}],
)
def test_a_runaway_pattern_is_stopped_named_and_skipped(fields):
    catalogue = as_own(signature("slow", **fields), signature("fine"))
    matching = match_report(report(log=f"{BAIT}\nboom"), catalogue, VLLM)
    assert [match.signature.id for match in matching.matches] == ["fine"]
    assert matching.stopped == (f"Signature slow was skipped: its pattern `{RUNAWAY}` took too long.",)


def test_time_that_other_threads_spend_skips_no_signature(monkeypatch):
    compiled, stalls = search.compiled, [TimeoutError(), TimeoutError()]

    def stalled(pattern, *arguments, **options):
        if stalls:
            raise stalls.pop()
        return compiled(pattern).search(*arguments, **options)

    monkeypatch.setattr(search, "compiled", lambda pattern: Mock(search=partial(stalled, pattern)))
    assert ids(report(log="boom"), as_own(signature())) == ["own"]
    assert not stalls


def test_many_runaways_share_one_budget_and_shipped_signatures_still_run(monkeypatch):
    monkeypatch.setattr(search, "PATTERN_SECONDS", 0.01)
    monkeypatch.setattr(search, "TOTAL_SECONDS", 0.03)
    own = [signature(f"slow-{n}", f"{RUNAWAY}|x{n}") for n in range(200)]
    matching = match_report(report(log=f"{BAIT}\nboom"), as_shipped(signature("kept")).adapted(own, ()), VLLM)
    assert [match.signature.id for match in matching.matches] == ["kept"]
    assert len(matching.stopped) < 100
    assert matching.stopped[-1].startswith("The time for this repository's signatures ran out before: ")
    assert matching.stopped[-1].endswith("slow-199.")


@either
@pytest.mark.parametrize(
    "match", [{"literal": "E0432: no `a::b` (x)  [y]"}, ["zzz", {"Literal": " `A::B` (x) "}]]
)
def test_a_literal_is_found_as_it_was_pasted(catalogue_of, match):
    catalogue = catalogue_of(signature(match=match))
    assert ids(report(log="error E0432: no `a::b` (x) [y]"), catalogue) == ["own"]
    assert ids(report(log="error E0432: no `a::b` x y"), catalogue) == []


@pytest.mark.parametrize(
    ("match", "cause"),
    [({"literal": "a\nb"}, "one line"), ({"literal": " "}, "text to find"), ({"txt": "a"}, "`literal:`")],
)
def test_a_bad_literal_is_refused_with_the_reason(match, cause):
    with pytest.raises(ValueError, match=cause):
        signature(match=match)
