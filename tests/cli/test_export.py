import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.cli.inputs.databases import synced
from bot.tracker import rest
from bot.tracker.archive import read_archive

LONG_AGO = datetime(2024, 1, 1, tzinfo=UTC)


@pytest.fixture
def repo(github, dejabug, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", github.personal_token())
    repo = github.add_repo(private=True)
    repo.open_issue("崩溃 on start", "Line\u2028break", at=LONG_AGO, labels=["bug"]).comment("Fixed by #2")
    repo.open_pull("Fix the crash", at=LONG_AGO).merge()
    dejabug("sync", "acme/engine")
    return repo


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.jsonl", b"{"), ("a.jsonl.xz", b"\xfd7z"), ("a.GZ", b"\x1f\x8b"), ("a.bz2", b"BZh")],
)
def test_an_export_reads_back_as_the_history(dejabug, repo, name, start):
    assert dejabug("export", "acme/engine", "--out", name).returncode == 0
    archive = read_archive(Path(name))
    assert (archive.repo, archive.items) == ("acme/engine", list(synced("acme/engine")[1].items()))
    assert Path(name).read_bytes().startswith(start)
    assert Path(name).stat().st_mode & 0o077 == 0


def test_the_default_is_standard_output(dejabug, repo):
    assert [json.loads(line)["number"] for line in dejabug("export", "acme/engine").stdout.splitlines()] == [
        1,
        2,
    ]


def test_a_failure_keeps_the_old_file_and_leaves_no_other(dejabug, repo, monkeypatch):
    def full_disk(item):
        if item.number == 2:
            raise OSError(28, "No space left on device")
        return {}

    monkeypatch.setattr(rest, "item_to_rest", full_disk)
    Path("out").mkdir()
    Path("out/a.jsonl").write_text("old")
    assert "a.jsonl: no space left" in dejabug("export", "acme/engine", "--out", "out/a.jsonl").stderr
    assert [path.read_text() for path in Path("out").iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "out", "words"),
    [
        ("acme/other", "a.jsonl", "run `dejabug sync acme/other`"),
        ("acme/engine", "dejabug.sqlite", "this is the database"),
        ("acme/engine", "no/folder.jsonl", "no such file or directory"),
        ("acme/engine", ".", "is a directory"),
    ],
)
def test_bad_input_names_its_cause(dejabug, repo, name, out, words):
    failed = dejabug("export", name, "--out", out)
    assert (failed.returncode, words in failed.stderr) == (1, True)
