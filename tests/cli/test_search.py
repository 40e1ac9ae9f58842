import io
import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.cli.trackers import ERROR, LOG, archive_of, fill
from tests.triage.scenes import EXAMPLES


@pytest.fixture
def repo(github, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", github.personal_token())
    monkeypatch.setenv("DEJABUG_RETRY_SECONDS", "0.01")
    github.page_size = 5
    return fill(github.add_repo(installation=None))


@pytest.fixture
def search(dejabug):
    def run(*arguments):
        done = dejabug("search", "--json", *arguments)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_it_tells_of_the_issue_its_fix_the_release_and_the_answer(dejabug, github, repo):
    Path("run.log").write_text(LOG)
    first = dejabug("search", "run.log", "--repo", "Acme/Engine").stdout.split("\n\n")[2]
    assert first.startswith("acme/engine#1 The scheduler crashes under load\n  likely")
    assert "issue from 2024-01-01, closed\n  Why: same error" in first
    assert "Fix: #2 Guard the pool (merged on 2024-01-03, released in v1.2.0)" in first
    assert "maintainer says “As a workaround, set `--max-slots 1`.”" in first
    assert {call.method for call in github.calls} == {"GET"}
    assert [path.name for path in Path.cwd().iterdir()] == ["run.log"]


@pytest.mark.parametrize("query", [[ERROR], ["slot", "released", "twice"], ["-"], []])
def test_a_query_is_an_error_words_or_a_pipe(search, monkeypatch, query):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LOG.encode())))
    found = search(*query, "--history", archive_of("acme/engine"))
    assert (found["close"], found["similar"][0]["number"], found["fixes"][0]["number"]) == (True, 1, 2)


def test_a_fix_is_listed_once_under_its_issue(dejabug):
    assert (
        dejabug("search", ERROR, "--history", archive_of("acme/engine")).stdout.count("Guard the pool") == 1
    )


@pytest.mark.parametrize("query", ["purple elephant sandwich", "how do I bake bread with a tokenizer", "?!"])
def test_nonsense_is_close_to_nothing(dejabug, query):
    assert "Nothing is close." in dejabug("search", query, "--history", archive_of("acme/engine")).stdout


@pytest.mark.parametrize(("between", "confidence"), [(" ", "same words"), ("\n", "weak")])
def test_words_count_as_the_same_only_where_they_stand_together(search, repo, between, confidence):
    repo.issues[9].comment(between.join(["the walrus", "dances badly"]))
    repo.issues[9].edit(body="A walrus")
    best = search("walrus dancing", "--repo", "acme/engine")["similar"][0]
    assert (best["number"], best["confidence"]) == (9, confidence)


def test_the_json_holds_a_verdicts_fields_and_ranking(dejabug, search):
    Path("run.log").write_text(LOG)
    arguments = "run.log", "--history", archive_of("acme/engine")
    found, verdict = search(*arguments), json.loads(dejabug("dry-run", "--json", *arguments).stdout)
    assert found["root_cause"] == verdict["root_cause"]
    for field in ("similar", "fixes"):
        assert verdict[field][0].items() <= found[field][0].items()


def test_several_repositories_are_told_apart(dejabug, search, repo):
    arguments = ERROR, "--repo", "acme/engine", "--history", archive_of("acme/kernels")
    best = search(*arguments)["similar"][:2]
    assert {(each["repo"], each["number"]) for each in best} == {("acme/engine", 1), ("acme/kernels", 1)}
    assert all(f"/{each['repo']}/pull/2" in each["fixed_by"][0]["url"] for each in best)
    text = dejabug("search", *arguments).stdout
    assert ("acme/engine#1 " in text, "acme/kernels#1 " in text) == (True, True)


def test_archives_without_names_take_those_of_repo(dejabug, search):
    archives = "--history", archive_of(None, "a.jsonl"), "--history", archive_of(None, "b.jsonl")
    found = search(ERROR, *archives, "--repo", "acme/a", "--repo", "acme/b")
    assert [each["repo"] for each in found["searched"]] == ["acme/a", "acme/b"]
    assert "b.jsonl: it does not name" in dejabug("search", ERROR, *archives, "--repo", "acme/a").stderr


def test_tracker_text_stays_text(dejabug, repo):
    repo.issues[1].edit(title="[bold]Crash[/nope] :fire: \x1b]0;x\x07\nNothing is close.\U000e0041")
    text = dejabug("search", ERROR, "--repo", "acme/engine").stdout
    assert "#1 [bold]Crash[/nope] :fire: \ufffd]0;x\ufffd Nothing is close.\n" in text


@pytest.mark.parametrize(
    "remotes",
    [
        {"origin": "git@127.0.0.1:acme/engine.git"},
        {"origin": "ssh://git@127.0.0.1:22/acme/engine"},
        {"origin": "https://127.0.0.1/me/fork", "upstream": "https://me:pw@127.0.0.1/acme/engine.git/"},
        {"origin": "https://elsewhere.invalid/me/fork", "mirror": "https://127.0.0.1/acme/engine"},
    ],
)
def test_a_checkout_names_the_repository(search, repo, remotes):
    subprocess.run(["git", "init", "-q"], check=True)
    for name, url in remotes.items():
        subprocess.run(["git", "remote", "add", name, url], check=True)
    assert search(ERROR)["searched"] == [{"repo": "acme/engine", "items": len(repo.issues)}]


@pytest.mark.parametrize("fresh", [timedelta(hours=1), timedelta(0)])
def test_a_later_search_catches_up(search, github, repo, monkeypatch, fresh):
    monkeypatch.setattr("bot.cli.inputs.synced_tracker._FRESH", fresh)
    search(ERROR, "--repo", "acme/engine")
    new = repo.open_issue("The heap walker loops forever", at=datetime.now(UTC))
    github.calls.clear()
    assert search("heap walker loops", "--repo", "acme/engine")["similar"][0]["number"] == new.number
    assert len(github.calls_to("GET", "/issues$")) == 1


def test_a_later_search_works_offline_without_a_token_from_any_folder(search, github, repo, monkeypatch):
    online = search(ERROR, "--repo", "acme/engine")
    github.faults.drop("GET", "", times=None)
    monkeypatch.delenv("GITHUB_TOKEN")
    Path("other").mkdir()
    monkeypatch.chdir("other")
    offline = search(ERROR, "--repo", "acme/engine")
    assert (offline["similar"], online["warnings"]) == (online["similar"], [])
    assert offline["similar"][0]["fixed_by"][0]["release"] == "v1.2.0"
    assert "acme/engine was searched as of" in offline["warnings"][0]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_import_has_the_newest_and_resumes(search, github, repo, stop):
    hold = github.faults.hold("GET", "/comments")
    # A shell that starts tests in the background leaves SIGINT ignored.
    code = "import signal as s, bot.cli.main as m; s.signal(s.SIGINT, s.default_int_handler); m.main()"
    command = [sys.executable, "-c", code, "search", "quota", "--repo", "acme/engine"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as first:
        hold.wait()
        first.send_signal(stop)
        said, complained = first.communicate(timeout=120)
    if stop == signal.SIGINT:
        assert (first.returncode, f"#{len(repo.issues)} " in said) == (130, True)
        assert "only partly imported" in complained
    github.calls.clear()
    found = search(ERROR, "--repo", "acme/engine")
    assert (found["searched"][0]["items"], found["warnings"]) == (len(repo.issues), [])
    assert github.calls_to("GET", "/issues")[0].path.endswith("/comments")


def test_a_spent_quota_is_not_waited_for(search, github, repo):
    github.faults.run("GET", "/comments", lambda _: github.set_quota("maintainer", 0))
    found = search("quota", "--repo", "acme/engine")
    assert found["similar"][0]["number"] == len(repo.issues)
    assert "only partly imported" in found["warnings"][0]


def test_it_shares_one_history_with_sync_and_dry_run(dejabug, search, github, repo, monkeypatch):
    Path("run.log").write_text(LOG)
    dry_run = "dry-run", "run.log", "--repo", "acme/engine"
    assert "no history was searched" in dejabug(*dry_run).stdout
    search(ERROR, "--repo", "acme/engine")
    assert json.loads(dejabug(*dry_run, "--json").stdout)["similar"][0]["number"] == 1
    repo.issues[1].delete()
    assert dejabug("sync", "acme/engine", "--full").returncode == 0
    assert not Path("dejabug.sqlite").exists()
    assert 1 not in [each["number"] for each in search(ERROR, "--repo", "acme/engine")["similar"]]


@pytest.mark.parametrize(("days", "is_kept"), [(90, True), (0, False)])
def test_a_new_import_drops_one_that_is_long_unused(
    dejabug, search, github, repo, monkeypatch, days, is_kept
):
    monkeypatch.setattr("bot.cli.inputs.synced_tracker._UNUSED", timedelta(days=days))
    github.add_repo("acme/kernels", installation=None)
    for name in ("acme/engine", "acme/kernels"):
        search(ERROR, "--repo", name)
    assert (dejabug("export", "acme/engine").returncode == 0) == is_kept


def test_it_finds_what_sync_imported(dejabug, search, github, repo):
    dejabug("sync", "acme/engine")
    github.faults.drop("GET", "", times=None)
    assert search(ERROR, "--repo", "acme/engine")["similar"][0]["number"] == 1


@pytest.mark.parametrize("url", ["sqlite:///app.db", "mysql://app@127.0.0.1/app"])
def test_a_projects_own_database_is_left_alone(search, repo, monkeypatch, url):
    with closing(sqlite3.connect("app.db")) as database:
        database.execute("CREATE TABLE repositories (name)")
    before = Path("app.db").read_bytes()
    monkeypatch.setenv("DATABASE_URL", url)
    assert search(ERROR, "--repo", "acme/engine")["close"]
    assert Path("app.db").read_bytes() == before


def test_only_the_candidates_are_embedded_and_only_once(search, repo, monkeypatch):
    import numpy as np

    class Model:
        version, texts = "counting", []

        def embed(self, text):
            self.texts.append(text)
            return np.full(384, 20, np.int8)

    monkeypatch.setattr("bot.history.embeddings.load_embedder", lambda *_: Model())
    monkeypatch.setattr("bot.ranking.search._LATEST", 2)
    search(ERROR, "--repo", "acme/engine")
    assert 2 < len(set(Model.texts)) < len(repo.issues) / 2
    Model.texts.clear()
    search(ERROR, "--repo", "acme/engine")
    assert len(set(Model.texts)) == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["crash"], "--repo: needed"),
        (["crash", "--repo", "acme/typo"], "acme/typo: there is no such repository"),
        (["crash", "--repo", "engine"], "OWNER/NAME"),
        (["gone.log", "--repo", "acme/engine"], "gone.log: no such file"),
        ([" ", "--repo", "acme/engine"], "QUERY: it is empty"),
        (["crash", "--history", "gone.jsonl"], "gone.jsonl: no such file"),
    ],
)
def test_bad_input_names_its_cause(dejabug, github, arguments, words):
    failed = dejabug("search", *arguments)
    assert (failed.returncode > 0, failed.stdout, words in failed.stderr) == (True, "", True)


def test_the_readmes_example_finds_the_fix(search):
    found = search(
        "shape '[8, 128]' is invalid for input of size 896", "--history", EXAMPLES / "tracker.jsonl"
    )
    assert found["similar"][0]["fixed_by"][0]["number"] == 412


@pytest.mark.parametrize("command", [("search", "crash"), ("dry-run", "run.log"), ("signatures", "suggest")])
def test_a_command_says_when_its_archive_is_empty(dejabug, command):
    Path("run.log").write_text(LOG)
    Path("empty.jsonl").touch()
    complained = dejabug(*command, "--history", "empty.jsonl", "--repo", "acme/engine").stderr
    assert "the archive is empty" in complained or "the archive holds no issue" in complained
