import json

import pytest

from bot.tracker.rest import item_to_rest
from tests.backlog.trackers import GLAZE, busy, crash, issue, with_others


@pytest.fixture
def archive(tmp_path):
    def write(items):
        lines = (
            item_to_rest(each) | {"html_url": f"https://github.com/acme/kiln/issues/{each.number}"}
            for each in items
        )
        (tmp_path / "kiln.jsonl").write_text("\n".join(map(json.dumps, lines)))
        return "kiln.jsonl"

    return write


def test_json_is_one_object_as_of_the_archives_last_event(dejabug, archive):
    result = dejabug("backlog", archive(with_others(busy())), "--json")
    found = json.loads(result.stdout)
    assert (result.returncode, result.stderr, found["as_of"]) == (0, "", "2025-02-22T00:00:00+00:00")
    assert [(each["lead"], each["issues"]) for each in found["groups"]] == [(50, [50, 51, 52])]
    assert [(each["number"], each["fix"], each["twin"]) for each in found["fixed"]] == [(11, 12, 10)]
    assert found["rising"][0]["versions"][0] == {"version": "1.2.0", "reports": 2}


def test_a_past_date_sees_nothing_later(dejabug, archive):
    found = json.loads(dejabug("backlog", archive(busy()), "--json", "--as-of", "2025-01-12T12:00").stdout)
    assert ([each["issues"] for each in found["groups"]], found["fixed"]) == ([[10, 11]], [])


def test_no_output_repeats_a_secret_or_drives_the_terminal(dejabug, archive, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    token = "ghp_" + "aB3dE6gH9" * 4
    path = archive(
        [issue(n, f"[red]Hot[/red] \x1b[2J :fire: {token}", f"Use {token}\n{crash(GLAZE)}") for n in (1, 2)]
    )
    table = dejabug("backlog", path, "--html", "page.html").stdout
    assert "[red]Hot[/red] [2J :fire:" in table
    assert "leads 2 issues" in table
    for output in (table, dejabug("backlog", path, "--json").stdout, (tmp_path / "page.html").read_text()):
        assert token not in output


def test_a_synced_repository_is_read_without_asking_github(dejabug, github, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", github.personal_token())
    repo = github.add_repo("acme/kiln")
    for title in ("Crash at start", "It will not run"):
        repo.open_issue(title, crash(GLAZE))
    assert dejabug("sync", "acme/kiln").returncode == 0
    asked = len(github.calls)
    found = json.loads(dejabug("backlog", "acme/kiln", "--json").stdout)
    assert ([each["issues"] for each in found["groups"]], len(github.calls)) == ([[1, 2]], asked)


def test_an_empty_archive_gives_empty_lists_and_a_warning(dejabug, archive):
    result = dejabug("backlog", archive([]), "--json", "--html", "page.html")
    assert (result.returncode, json.loads(result.stdout)["groups"]) == (0, [])
    assert "holds no issue" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["acme/kiln"], "run `dejabug sync acme/kiln` first"),
        (["data/kiln.jsonl"], "no such file"),
        (["kiln.jsonl", "--as-of", "yesterday"], "write it as 2024-07"),
        (["kiln.jsonl", "--as-of", "0001"], "out of range"),
        (["kiln.jsonl", "--html", "kiln.jsonl"], "already reads or writes that file"),
        (["kiln.jsonl", "--html", "-", "--json"], "cannot both print"),
    ],
)
def test_a_slip_is_named(dejabug, archive, tmp_path, arguments, cause):
    archive(busy())
    result = dejabug("backlog", *arguments)
    assert result.returncode != 0
    assert cause in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["kiln.jsonl"]
