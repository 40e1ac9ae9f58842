import shutil

import pytest

from bot.files import InputError
from bot.report.packs.loading import SIGNATURES, choose_packs, find_packs, packs_in_force
from bot.report.read import read_errors, read_report

SERVING = "```\nvllm serve Qwen/Qwen3-8B -tp 2\n[rank0]: NCCL WARN no route to peer 3\n```"
KILN = "kiln7> ALARM 12: cone has slumped"
KILN_RULES = {
    "pack.yaml": "description: Kilns\nterms: kiln",
    "reader/logs.yaml": "prefixes: 'kiln\\d++>'",
    "reader/errors.yaml": "rules:\n- {type: alarm, needs: alarm, pattern: 'ALARM \\d++: (?P<message>.+)'}",
}


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Ships the core pack and, given its files, one other."""

    def ship(files):
        shutil.copytree(SIGNATURES / "core", tmp_path / "core")
        for name, text in files.items():
            path = tmp_path / "kilns" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        found = find_packs(tmp_path)
        monkeypatch.setattr("bot.report.packs.loading.shipped_packs", lambda: found)

    return ship


def test_a_new_folder_teaches_the_reader_a_field(ship):
    assert read_errors(KILN) == ()
    ship(KILN_RULES)
    (error,) = read_errors(KILN)
    assert (error.type, error.text) == ("alarm", "ALARM 12: cone has slumped")
    assert read_errors(KILN, packs=[]) == ()


def test_the_core_pack_reads_alone(ship):
    ship({})
    report = read_report("Qwen3 stops", f"{SERVING}\nValueError: no room", "vllm-project/vllm")
    assert [error.text for error in report.errors] == ["ValueError: no room"]
    assert (report.command, report.models) == (None, ())


def test_a_configs_choice_holds_for_one_reading_only():
    assert read_report("It stops", SERVING, packs=["core"]).command is None
    assert read_report("It stops", SERVING, packs=["LLM-Serving"]).command.program == "vllm"
    assert read_report("It stops", SERVING).root_cause.type == "NCCL WARN"


def test_a_name_is_a_models_only_in_its_packs_field():
    assert read_report("Janus gateway drops step-2 calls", "", "acme/phone").models == ()
    assert read_report("Janus drops images", "", "sgl-project/sglang").models == ("Janus",)
    assert read_report("Janus drops images", "", "acme/phone", packs=["llm-serving"]).models == ("Janus",)


@pytest.mark.parametrize(
    ("repo", "text", "chosen", "fit"),
    [
        ("acme/shop", "The cart is empty", None, None),
        ("acme/vLLM", "The cart is empty", None, "project"),
        ("acme/shop", "It needs PyTorch", None, "library"),
        ("acme/shop", "The cart is empty", ["llm-serving"], "project"),
        ("acme/vllm", "It needs PyTorch", [], None),
    ],
)
def test_which_packs_are_in_force(repo, text, chosen, fit):
    found = {pack.name: fit for pack, fit in packs_in_force(repo, text, chosen=chosen).items()}
    assert (found["core"], found.get("llm-serving")) == ("project", fit)


def test_an_unknown_pack_is_named():
    with pytest.raises(InputError, match=r"no pack named 'llm' .*llm-serving"):
        choose_packs(["llm"])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("reader/errors.yaml", "harmles: oops", "kilns.reader.errors.yaml: harmles"),
        ("reader/errors.yaml", "fatal: '(open'", "kilns.reader.errors.yaml: fatal.*not a pattern"),
        ("reader/errors.yaml", "harmless: '(open'", "kilns.reader.errors.yaml: harmless.*not a pattern"),
        ("pack.yaml", "terms: kiln", "kilns.pack.yaml.*description"),
    ],
)
def test_a_faulty_file_is_named(ship, name, text, cause):
    def read():
        ship(KILN_RULES | {name: text})
        read_errors(KILN)

    with pytest.raises(InputError, match=cause):
        read()
