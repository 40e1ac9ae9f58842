import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.files import InputError
from bot.matching.catalogue import catalogue_of, shipped_catalogue
from bot.report.packs.loading import SIGNATURES, find_packs
from bot.report.read import read_report
from bot.tracker.records import Repository
from bot.triage.config import parse_config
from bot.triage.context import Context
from tests.matching.reports import VLLM, error, ids, report

LOOM = """\
signatures:
  - {id: warp-snapped, name: Warp snapped, match: {literal: 'warp[3] snapped'}, advice: Slacken the beam.}
  - {id: loom-rattles, name: Loom rattles, match: rattles, role: symptom}
"""


def drop_in(folder, signatures=LOOM, name="weaving"):
    (folder / name).mkdir()
    (folder / name / "pack.yaml").write_text("description: Looms.\nterms: jacquard\nlibraries: libyarn\n")
    (folder / name / "looms.yaml").write_text(signatures)


@pytest.mark.parametrize(
    ("repo", "prose", "expected"),
    [
        ("example/jacquard", "", ["warp-snapped", "loom-rattles"]),
        ("example/shop", "On a Jacquard.", ["warp-snapped", "loom-rattles"]),
        ("example/shop", "With libyarn.", ["warp-snapped"]),
        ("example/shop", "", []),
    ],
)
def test_a_pack_is_in_force_where_it_recognises_the_report(tmp_path, repo, prose, expected):
    drop_in(tmp_path)
    found = report(error("Error: warp[3] snapped"), title="It rattles", prose=prose)
    assert ids(found, catalogue_of(find_packs(tmp_path)), repo) == expected


def test_in_a_copy_of_the_project_packs_are_added_and_removed_with_no_code(tmp_path):
    shutil.copytree(SIGNATURES.parent / "bot", tmp_path / "bot")
    shutil.copytree(SIGNATURES / "core", tmp_path / "signatures" / "core")
    drop_in(tmp_path / "signatures")
    body = "My Jacquard stops.\n```\nRuntimeError: warp[3] snapped under the second heddle frame\n```"
    issue = {"number": 1, "title": "Crash", "body": body, "created_at": "2025-01-01T00:00:00Z"}
    Path(tmp_path / "issue.json").write_text(json.dumps(issue))
    command = [
        sys.executable,
        "-c",
        "from bot.cli.main import main; main()",
        "dry-run",
        "--json",
        "issue.json",
    ]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert "Slacken the beam." in json.loads(done.stdout)["comment"]


@pytest.mark.parametrize(
    ("config", "repo", "text", "expected"),
    [
        ("", "example/shop", "RuntimeError: Decode out of memory", []),
        ("packs: llm-serving", "example/shop", "RuntimeError: Decode out of memory", ["kv-pool-exhausted"]),
        ("packs: builds", VLLM, "RuntimeError: Decode out of memory", []),
        ("", "example/shop", "npm error code ERESOLVE", ["dependency-conflict"]),
        ("packs: []", "example/shop", "npm error code ERESOLVE", []),
        ("packs: []", "example/shop", "OSError: No space left on device", ["disk-full"]),
    ],
)
def test_a_config_chooses_the_packs(config, repo, text, expected):
    catalogue = Context(Repository(repo), config=parse_config(config)).catalogue
    assert ids(report(error(text)), catalogue, repo) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (
            "npm error code ERESOLVE\nnpm error ERESOLVE unable to resolve dependency tree",
            "dependency-conflict",
        ),
        ("npm ERR! code ETARGET\nnpm ERR! notarget No matching version found for a@9.", "package-not-found"),
        ("npm error code E404\nnpm error 404 Not Found - GET https://r.test/a", "package-not-found"),
        ("npm error code EBADENGINE\nnpm error engine Unsupported engine", "node-version-unsupported"),
        ("npm error sha512-a integrity checksum failed when using sha512: b", "package-checksum-mismatch"),
        ("gyp ERR! build error\ngyp ERR! stack Error: `make` failed with code: 2", "node-addon-build-failed"),
        ("gyp ERR! stack Error: Could not find any Python installation to use", "node-addon-build-failed"),
        ("Reading package lists... Done\nE: Unable to locate package libshop-dev", "package-not-found"),
        (
            "   Compiling libc v0.2.1\nerror: linker `cc` not found\n  |\n  = note: No such file",
            "compiler-missing",
        ),
        (
            "CMake Error at CMakeLists.txt:4 (find_package):\n"
            '  Could not find a package configuration file provided by "Qt6" \n'
            "-- Configuring incomplete, errors occurred!",
            "build-dependency-missing",
        ),
        (
            "FAILURE: Build failed with an exception.\n\n* What went wrong:\n"
            "Execution failed for task ':app:compileJava'.\n"
            "> Could not resolve all files for configuration ':app:compileClasspath'.\n"
            "   > Could not find com.example:cart:1.2.0.\n\nBUILD FAILED in 2s",
            "jvm-dependency-unresolved",
        ),
        (
            "[INFO] BUILD FAILURE\n[ERROR] Failed to execute goal maven-compiler-plugin:3.1:"
            "compile on project shop: Fatal error compiling: invalid target release: 21 -> [Help 1]",
            "java-version-mismatch",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_failed_builds_are_known_in_any_project(log, expected):
    found = read_report("It does not work", f"```\n{log}\n```", "example/shop")
    assert ids(found, shipped_catalogue(), "example/shop")[:1] == [expected]


def test_two_packs_may_not_share_an_id(tmp_path):
    drop_in(tmp_path)
    drop_in(tmp_path, name="knitting")
    with pytest.raises(InputError, match=r"looms\.yaml: warp-snapped: the pack knitting has this id too"):
        catalogue_of(find_packs(tmp_path))
