import pytest

from bot.action.output import Output
from bot.files import MIB
from tests.service.reports import CRASH, TITLE

COMMANDS = "##[error]x\n::set-output name=a::b\r  ::add-mask::c\nverdict=1\u2028::stop-commands::d"
HOSTILE = CRASH.replace("is still pinned by request 93", "is still pinned ##[group] by ::notice::93")
SECRET = "hf_" + "kQ3zXw8Rb2" * 3 + "aB4d"


def commands_in(text):
    return [line for line in text.splitlines() if line.lstrip().startswith("::") or "##[" in line]


def test_issue_text_never_becomes_a_command(runner):
    runner.repo.issues[1].edit(title=f"{TITLE} ##[error]x", body=HOSTILE)
    runner.repo.add_label("##[warning]bug")
    runner.repo.files[".github/dejabug.yml"] = 'labels: {kind: always, aliases: {bug: "##[warning]bug"}}'
    runner.open(f"::error::{TITLE}", f"{COMMANDS}\n{HOSTILE}")
    run = runner.last
    assert "##[group] by ::notice::93" in run.verdict["root_cause"]["text"]
    assert "warning]bug" in run.log
    assert set(run.outputs) == {"verdict", "save-cache"}
    for each in (run, runner.schedule()):
        assert commands_in("\n".join([each.log, each.summary, *each.outputs.values()])) == []


def test_nor_does_it_through_a_crash(runner, monkeypatch):
    def crash(*_):
        raise ValueError(f"{COMMANDS} {runner.token}")

    monkeypatch.setattr("bot.apply.deciding.decide", crash)
    run = runner.event("issues", "opened", runner.repo.open_issue(TITLE, CRASH), succeeds=False)
    (ours,) = commands_in(run.log)
    assert ours.startswith("::error::dejabug stopped on an unexpected ValueError")
    assert runner.token not in run.log


def test_no_token_or_secret_is_kept_or_shown(runner):
    runner.schedule()
    runner.open(TITLE, CRASH.replace("request 93", f"request {SECRET}")).comment(f"HF_TOKEN={SECRET}")
    runs = runner.last, runner.schedule()
    kept = [path.read_bytes().decode("latin-1") for path in runner.cache.iterdir()]
    for text in (*kept, *(f"{run.log}{run.summary}{run.outputs}" for run in runs)):
        assert SECRET not in text
        assert runner.token not in text


@pytest.fixture
def summary(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    return tmp_path / "summary"


def test_the_summary_is_appended_to(summary):
    summary.write_text("earlier\n")
    Output().write()
    assert summary.read_text() == "earlier\n## dejabug\n"


def test_a_long_summary_is_cut_to_githubs_limit(summary):
    output = Output()
    output.add_markdown("一行\n" * 200_000)
    output.write()
    assert MIB * 0.9 < summary.stat().st_size < MIB
    assert summary.read_text("utf-8").endswith("too long to show.\n")
