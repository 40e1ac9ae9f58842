"""The Catalogue, and what must hold of the shipped signatures."""

import re

import pytest
import yaml

from bot.matching.catalogue import shipped_catalogue
from bot.matching.schema import Conditions
from bot.report.packs.loading import SIGNATURES
from bot.report.read import read_report
from tests.matching.reports import VLLM, as_shipped, error, ids, report, signature

SHIPPED = list(shipped_catalogue())

HEALTHY_LOG = """\
INFO 01-02 03:04:05 [api_server.py:10] vLLM API server version 0.11.0
INFO 01-02 03:04:05 [utils.py:10] non-default args: {'tensor_parallel_size': 2, 'kv_cache_dtype': 'fp8'}
WARNING 01-02 03:04:06 [cuda.py:10] Failed to import from vllm._C with ImportError('libcuda.so.1: cannot open shared object file')
E0102 03:04:06.000000 11 cuda_dnn.cc:10] Unable to register cuDNN factory: one has already been registered
node:11:11 [0] NCCL INFO NET/Plugin: libnccl-net.so: cannot open shared object file: No such file or directory
node:11:11 [0] NCCL INFO NET/IB : No device found.
WARNING 01-02 03:04:07 [config.py:10] Possibly too large swap space. 4.00 GiB out of the 8.00 GiB is allocated.
INFO 01-02 03:04:08 [worker.py:10] Available KV cache memory: 40.00 GiB
INFO:     192.0.2.1:4000 - "POST /v1/chat/completions HTTP/1.1" 200 OK
UserWarning: resource_tracker: There appear to be 1 leaked semaphore objects to clean up at shutdown
"""  # noqa: E501


def test_an_own_signature_replaces_the_shipped_one_of_its_id():
    catalogue = as_shipped(signature("same", "boom")).adapted([signature("same", "bang")], ())
    assert [each.match for each in catalogue] == [("bang",)]
    assert (ids(report(log="boom"), catalogue), ids(report(log="bang"), catalogue)) == ([], ["same"])


def test_shipped_and_own_signatures_can_be_turned_off_in_any_letter_case():
    catalogue = as_shipped(signature("a"), signature("b")).adapted([signature("c")], ["A", "c"])
    assert ids(report(log="boom"), catalogue) == ["b"]


def test_the_version_follows_the_content():
    base = as_shipped(signature())
    changed = [
        as_shipped(signature(match="bang")),
        base.adapted([signature("x")], ()),
        base.adapted([], ["own"]),
    ]
    assert len({each.version for each in [base, *changed]}) == 4
    assert as_shipped(signature()).adapted([], []).version == base.version


def test_every_shipped_signature_has_an_example_and_sourced_advice_and_known_asks():
    files = SIGNATURES.glob("*/reader/asks.yaml")
    asks = [name for path in files for name in yaml.safe_load(path.read_text(encoding="utf-8"))["asks"]]
    for each in SHIPPED:
        assert each.examples, each.id
        assert set(each.ask) <= set(asks), each.id
        for advised in (each, *each.advice_for.values()):
            assert bool(advised.advice) == bool(advised.source), each.id
            assert len(re.findall(r"\.(?: |$)", advised.advice or "")) <= 2, each.id


def test_advice_for_everyone_names_no_engines_flag():
    named = {
        flag for each in SHIPPED for flag in re.findall(r"--[\w-]+|\b(?:VLLM|SGLANG)_\w+", each.advice or "")
    }
    assert named <= {"--shm-size", "--ulimit", "--version"}  # Docker's and nvcc's


@pytest.mark.parametrize("each", SHIPPED, ids=lambda each: each.id)
def test_its_examples_match_among_all_the_other_signatures(each):
    """`signatures check` tries a signature alone, and without the prefilter."""
    for example in each.examples:
        if not example.line:
            found = read_report(example.title, example.body, VLLM)
        elif each.role == "symptom":
            found = report(**{each.where[0]: example.line})
        else:
            assert each.when == Conditions()
            found = report(error(example.line))
        assert each.id in ids(found, shipped_catalogue())


def test_a_healthy_log_matches_nothing():
    found = read_report("[Bug] Slow start", f"```\n{HEALTHY_LOG}```", VLLM)
    assert ids(found, shipped_catalogue()) == []


@pytest.mark.parametrize(
    "text", ["KeyError: 'id'", "AssertionError", "TypeError: 'NoneType' object is not callable"]
)
def test_there_is_no_catch_all(text):
    assert ids(report(error(text, "vllm/v1/engine/core.py:step")), shipped_catalogue()) == []
