import json
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from bot.cli.main import app
from bot.files import InputError

GOOD = """\
signatures:
  - id: widget-jam
    name: Jammed widget
    match: 'widget \\d+ jammed'
    examples: 'RuntimeError: widget 7 jammed'
    counterexamples: 'widget 7 is fine'
"""


def run(*arguments):
    return CliRunner().invoke(app, ["signatures", *map(str, arguments)], catch_exceptions=False)


def saved(text, name="own.yaml", encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def crash(message):
    frame = '  File "/src/shop/line.py", line 3, in feed'
    return f"```\nTraceback (most recent call last):\n{frame}\n{message}\n```"


@pytest.fixture
def tracker():
    bodies = {
        1: crash("RuntimeError: widget 7 jammed in slot [a] (left side)"),
        2: crash("RuntimeError: widget 12 jammed in slot [a] (left side)"),
        3: crash("OSError: [Errno 28] No space left on device: 'orders.db'"),
        4: crash("OSError: [Errno 28] No space left on device: 'orders.db'"),
        5: crash("ValueError: the conveyor runs backwards"),
        6: crash("AssertionError"),
        7: crash("AssertionError"),
        8: "Fixes #1",
    }
    items = [
        {
            "number": n,
            "title": f"Crash {n} \x1b[2J\u2028id: x",
            "body": body,
            "created_at": f"2025-01-0{n}T00:00:00Z",
        }
        for n, body in bodies.items()
    ]
    merged = "2025-01-09T00:00:00Z"
    items[-1] |= {"pull_request": {"merged_at": merged}, "closed_at": merged}
    return "--history", saved("\n".join(map(json.dumps, items)), "tracker.jsonl"), "--repo", "example/shop"


def test_the_shipped_signatures_pass_their_own_check():
    result = run("check")
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_passes_however_it_was_saved(encoding):
    text = GOOD.replace("\n", "\r\n").replace("match:", "Match:")
    assert (
        run("check", saved(text, encoding=encoding)).stdout
        == "No problems. Files: 1. Signatures: 1. Examples: 2.\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (r"\d+ jammed'", "(jammed'", 4, "not a valid regular expression"),
        ("name:", "nmae:", 3, "did you mean name?"),
        ("widget 7 jammed", "widget seven jammed", 5, "widget-jam: this example does not match"),
        ("7 is fine", "7 jammed", 6, "widget-jam: this counterexample matches"),
        (r"widget \d+ jammed", r"widget (\d|\d\d)+ jammed", 4, "took too long"),
        (r"widget \d+ jammed", r"(\w+\s?)+jammed$", 4, "took too long"),
        ("    examples:", "    when: {version: newest}\n    examples:", 5, "not a version range"),
        ("    examples:", "    source: javascript:alert\n    examples:", 5, "source"),
        ("Jammed widget", "[unclosed", 4, "not valid YAML"),
    ],
)
def test_a_problem_is_given_with_its_file_and_line(old, new, line, cause):
    result = run("check", saved(GOOD.replace(old, new)))
    assert result.exit_code == 1
    assert any(f"own.yaml:{line}: " in each and cause in each for each in result.stderr.splitlines())


def test_a_whole_issue_as_an_example_is_tried_on_the_conditions():
    issue = "[{title: It broke, body: 'RuntimeError: widget 7 jammed'}]"
    text = GOOD.replace("'RuntimeError: widget 7 jammed'", issue)
    assert run("check", saved(text)).exit_code == 0
    assert "own.yaml:5: " in run("check", saved(text + "    when: {hardware: tpu}\n")).stderr


def test_a_folder_is_checked_for_repeated_ids_and_one_bad_file_hides_no_other():
    for name, text in {"a.yaml": GOOD, "b.YML": GOOD, "c.yaml": "- 1"}.items():
        saved(text, f"folder/{name}")
    problems = run("check", "folder", "folder/a.yaml", "absent.yaml").stderr
    assert "folder/b.YML:2: widget-jam: this id is already used at folder/a.yaml:2" in problems
    assert [name in problems for name in ("c.yaml:1", "absent.yaml: no such file")] == [True, True]
    assert len(problems.splitlines()) == 3


def test_a_config_is_checked_whole():
    assert run("check", saved(f"talk: quiet\n{GOOD}", "dejabug.yml")).exit_code == 0
    assert "dejabug.yml:1: talk" in run("check", saved(f"talk: loud\n{GOOD}", "dejabug.yml")).stderr


def test_try_lists_the_issues_that_would_have_matched(tracker):
    output = run("try", saved(GOOD), *tracker, "--limit", 1).stdout
    assert "\x1b" not in output
    head, issue, evidence, rest = output.splitlines()
    assert head == "widget-jam: 2 of 7 issues"
    assert issue.startswith("  #2  2025-01-02  bug  Crash 2")
    assert evidence == "      root cause: RuntimeError: widget 12 jammed in slot [a] (left side)"
    assert rest == "  and 1 earlier (--limit 0 lists all)"


def test_try_refuses_an_id_that_the_file_lacks(tracker):
    with pytest.raises(InputError, match="no signature with the id other"):
        run("try", saved(GOOD), *tracker, "--id", "other")


def test_suggest_drafts_what_recurs_unmatched_and_the_drafts_work(tracker):
    drafts = run("suggest", *tracker).stdout
    jam, bare = yaml.safe_load(drafts)["signatures"]
    assert jam["match"] == r"RuntimeError: widget.*jammed in slot \[a\] \(left side\)"
    assert bare["when"] == {"frames": r"shop/line\.py:feed$"}
    assert "(fixed by #8)" in drafts
    assert run("check", saved(drafts)).exit_code == 0
    assert run("try", "own.yaml", *tracker).stdout.count(": 2 of 7 issues") == 2
    assert yaml.safe_load(run("suggest", *tracker, "--config", "own.yaml").stdout) == {"signatures": None}


def test_suggest_is_not_silenced_by_a_broad_shipped_signature():
    body = crash("TypeError: feed() got an unexpected keyword argument 'speed'")
    items = [
        {"number": n, "title": "Crash", "body": body, "created_at": "2025-01-01T00:00:00Z"} for n in (1, 2)
    ]
    tracker = ("--history", saved("\n".join(map(json.dumps, items)), "t.jsonl"), "--repo", "example/shop")
    drafts = run("suggest", *tracker).stdout
    assert "# Matched only broadly, by call-signature-mismatch." in drafts
    assert "unexpected keyword argument 'speed'" in yaml.safe_load(drafts)["signatures"][0]["match"]
    assert yaml.safe_load(run("suggest", *tracker, "--config", saved(drafts)).stdout) == {"signatures": None}


def test_check_takes_a_folder_of_packs():
    saved("description: Widgets.", "widgets/pack.yaml")
    saved(GOOD, "widgets/jams.yaml")
    assert "Files: 1. Signatures: 1." in run("check", "widgets").stdout
    assert "Files: 1. Signatures: 1." in run("check", ".").stdout


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("advice: Upgrade, as #412 fixed it.", "a.yaml:5: YAML drops '#412 fixed it.'"),
        ("advice: Mise à jour\n      voir #412", "a.yaml:6: YAML drops '#412'"),
        ("unless: “quota .* exceeded”", "a.yaml:5: the curly quotes are part of “quota"),
        ("unless: [‘quota’]", "a.yaml:5: the curly quotes"),
        ("advice: 'Upgrade, as #412 fixed it.' #checked", None),
        ("advice: Upgrade.  # see #412", None),
        ("unless: ‘a’ is not a member of ‘b’", None),
    ],
)
def test_check_finds_a_value_that_yaml_reads_otherwise_than_meant(dejabug, tmp_path, line, problem):
    text = f"signatures:\n  - id: full\n    name: Disk full\n    match: no space left\n    {line}\n"
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    done = dejabug("signatures", "check", "a.yaml")
    assert done.returncode == bool(problem)
    assert (problem or "No problems") in done.stderr + done.stdout


def test_a_pattern_copied_with_non_breaking_spaces_still_matches():
    assert "No problems" in run("check", saved(GOOD.replace("widget \\d+ ", "widget\xa0\\d+\xa0"))).stdout
