import json

import pytest
from typer.testing import CliRunner

from bot.cli.inputs import saved_issues
from bot.cli.main import app
from tests.triage.scenes import EXAMPLES, TRACEBACK

CRASH = EXAMPLES / "payloads" / "crash.json"
ISSUE = json.loads(CRASH.read_text())["issue"]
HISTORY = ("--history", EXAMPLES / "tracker.jsonl")


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, ["dry-run", *map(str, arguments)], input=stdin, catch_exceptions=False)


def verdicts(*arguments, stdin=None):
    return [json.loads(line) for line in run("--json", *arguments, stdin=stdin).stdout.splitlines()]


def shown(links):
    return [link["number"] for link in links if link["shown"]]


def test_the_example_gets_a_full_triage():
    (verdict,) = verdicts(CRASH, *HISTORY)
    assert verdict["root_cause"]["text"] == "RuntimeError: shape '[8, 128]' is invalid for input of size 896"
    assert (shown(verdict["similar"]), shown(verdict["fixes"])) == ([398], [412])
    assert verdict["environment"].items() >= {"version": "0.5.0", "gpu": "H100", "gpu_count": 4}.items()
    assert verdict["command"]["model"] == "meta-llama/Llama-3.1-8B-Instruct"
    assert verdict["comment"] + "\n" == (EXAMPLES.parent / "tests" / "cli" / "crash-comment.md").read_text()


def test_only_what_came_before_an_issue_counts():
    early = ISSUE | {"number": 380, "created_at": "2026-02-18T00:00:00Z"}
    (verdict,) = verdicts("-", *HISTORY, stdin=json.dumps(early))
    assert {link["number"] for link in verdict["similar"] + verdict["fixes"]} <= {371, 377}


AS_GH = {
    "number": ISSUE["number"],
    "title": ISSUE["title"],
    "body": ISSUE["body"],
    "url": ISSUE["html_url"],
    "createdAt": ISSUE["created_at"],
    "closedAt": None,
    "state": "OPEN",
    "author": {"login": "reporter", "is_bot": False},
    "comments": [
        {"id": "IC_1", "author": {"login": "other"}, "body": "Same.", "createdAt": "2026-04-01T00:00:00Z"}
    ],
}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("rest.json", json.dumps(ISSUE).encode()),
        ("gh.json", json.dumps(AS_GH).encode()),
        ("list.json", json.dumps([AS_GH], indent=2).encode()),
        ("POWERSHELL.JSON", CRASH.read_text().replace("\n", "\r\n").encode("utf-16")),
        ("notepad.txt", CRASH.read_text().encode("utf-8-sig")),
        ("crlf-body.json", json.dumps(ISSUE | {"body": ISSUE["body"].replace("\n", "\r\n")}).encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_form_of_an_issue_gives_the_same_verdict(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert verdicts(tmp_path / name, *HISTORY) == verdicts(CRASH, *HISTORY)


def test_markdown_takes_its_title_from_the_heading_and_its_repository_from_the_history(tmp_path):
    (tmp_path / "issue.md").write_text(f"# {ISSUE['title']}\n\n{ISSUE['body']}")
    (verdict,) = verdicts(tmp_path / "issue.md", *HISTORY)
    assert (verdict["number"], shown(verdict["similar"])) == (None, [398])


def test_a_log_of_json_records_is_a_log():
    (verdict,) = verdicts("-", stdin='{"level": "info", "msg": "up"}\n' + TRACEBACK.strip("`"))
    assert verdict["root_cause"]["text"].startswith("ValueError: slot 17")


def test_a_folder_is_read_in_order_of_name(tmp_path):
    for number in (10, 9):
        (tmp_path / f"{number}.json").write_text(json.dumps(ISSUE | {"number": number}))
    (tmp_path / "README.md").write_text("Saved issues.")
    assert [verdict["number"] for verdict in verdicts(tmp_path)] == [9, 10]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no such file"),
        (b"", "it is empty"),
        (b"[]", "it holds no issue"),
        (CRASH.read_bytes()[:150], "not valid JSON"),
        (b'{"zen": "ping"}', "expected an issue"),
        (b'{"title": "x", "number": "seven"}', "number: Input should be a valid integer"),
        (b"\x89PNG\0\0\0\rIHDR\0\0\1\0", "not a text file"),
        (b"x" * 9000, "larger than the limit of 8 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_the_rest_still_run(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(saved_issues, "MAX_INPUT", 8192)
    if data is not None:
        (tmp_path / "bad.json").write_bytes(data)
    result = run("--json", tmp_path / "bad.json", CRASH)
    assert (result.exit_code, json.loads(result.stdout)["number"]) == (1, 431)
    assert "bad.json" in result.stderr
    assert cause in result.stderr


def test_a_broken_line_costs_only_itself():
    result = run("--json", "-", stdin="\n".join([json.dumps(ISSUE), '{"title": "cut', json.dumps(ISSUE)]))
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 2)
    assert "standard input:2: not valid JSON" in result.stderr


def test_another_repositorys_archive_is_searched_only_when_related(tmp_path):
    elsewhere = json.dumps(ISSUE | {"html_url": "https://github.com/example/gateway/issues/431"})
    assert verdicts("-", *HISTORY, stdin=elsewhere)[0]["similar"] == []
    (tmp_path / "c.yml").write_text("related: [example/sglang]")
    (verdict,) = verdicts("-", *HISTORY, "--config", tmp_path / "c.yml", stdin=elsewhere)
    assert "[example/sglang#398]" in verdict["comment"]


def test_the_terminal_view_shows_issue_text_as_text():
    result = run("-", *HISTORY, stdin=json.dumps(ISSUE | {"title": "[red]x[/blue] \x1b]0;owned\x07"}))
    assert "[red]x[/blue]" in result.stdout
    assert "\x1b" not in result.stdout
    assert all(word in result.stdout for word in ("Cause", "Signatures", "Labels", "#398", "#412"))


def test_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(CRASH, *HISTORY).exit_code == 0
    assert list(tmp_path.iterdir()) == []
