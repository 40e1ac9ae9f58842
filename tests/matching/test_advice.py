import pytest

from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.report.model import Command
from bot.report.read import read_report
from tests.matching.reports import VLLM, as_own, as_shipped, error, report, signature

either = pytest.mark.parametrize("catalogue_of", [as_own, as_shipped])
ADVICE = "Pass `--no-cache`, or set `SHOP_WORKERS=1`."
SGLANG = "sgl-project/sglang"
OUT_OF_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."


def advice_on(found, catalogue, repo=VLLM):
    return match_report(found, catalogue, repo).matches[0].advice


@either
@pytest.mark.parametrize(
    ("fields", "is_given"),
    [
        ({}, True),
        ({"command": Command("shop", flags={"--no-cache": True})}, False),
        ({"command": Command("shop", flags={"--no-cache": False, "--no-cache-dir": True})}, True),
        ({"command": Command("shop", variables={"SHOP_WORKERS": "1"})}, False),
        ({"command": Command("shop", variables={"SHOP_WORKERS": "16"})}, True),
        ({"prose": "It fails with --no-cache too."}, False),
        ({"code": "Shop(no_cache=True)"}, False),
        ({"sections": {"Environment": "OS: Linux\nSHOP_WORKERS=1"}}, False),
        ({"log": "Error: boom (see --no-cache)"}, True),
    ],
)
def test_advice_to_make_a_setting_is_dropped_once_it_is_made(catalogue_of, fields, is_given):
    advice = advice_on(report(error("Error: boom"), **fields), catalogue_of(signature(advice=ADVICE)))
    assert advice == (ADVICE if is_given else None)


@pytest.mark.parametrize(
    "fields",
    [
        {"advice": "Try it without `--fast-path`."},
        {"advice": "`--fast-path` is broken in 1.2. Use 1.3."},
        {"advice": "Use 1.3 with `--fast-path`.", "when": {"flags": "--fast-path"}},
    ],
)
def test_advice_about_a_flag_that_the_reporter_uses_stays(fields):
    found = report(error("Error: boom"), command=Command("shop", flags={"--fast-path": True}))
    assert advice_on(found, as_own(signature(**fields))) == fields["advice"]


@either
@pytest.mark.parametrize("fields", [{"prose": "I rebooted."}, {"log": "Error: boom\nread-only disk"}])
def test_a_signature_can_say_what_makes_its_advice_idle(catalogue_of, fields):
    catalogue = catalogue_of(signature(advice="Restart.", tried="reboot", not_for="read-only"))
    assert advice_on(report(error("Error: boom")), catalogue) == "Restart."
    assert advice_on(report(error("Error: boom"), **fields), catalogue) is None


@pytest.mark.parametrize(
    ("flags", "words", "is_given"),
    [
        ("", "", True),
        ("--mem-fraction-static 0.97", "", True),
        ("--mem-fraction-static 0.7", "", False),
        ("--mem-frac=0.9", "", False),
        ("", "Changing `--mem-fraction-static` makes no difference.", False),
        ("--mem-fraction-static 0.97", "I tried a smaller memory fraction as well.", False),
    ],
)
def test_a_lower_memory_fraction_is_advised_unless_it_was_lowered(flags, words, is_given):
    command = f"python -m sglang.launch_server --model-path org/m1 {flags}"
    found = read_report("[Bug] Crash", f"{words}\n```\n{command}\n```\n```\n{OUT_OF_MEMORY}\n```", SGLANG)
    assert bool(advice_on(found, shipped_catalogue(), SGLANG)) is is_given
