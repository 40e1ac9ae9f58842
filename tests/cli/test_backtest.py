import json

import pytest

from bot.tracker.rest import item_to_rest
from tests.backlog.trackers import busy
from tests.history.trackers import busy_tracker
from tests.triage.scenes import EXAMPLES

TRACKER = EXAMPLES / "tracker.jsonl"


def numbers(text):
    return [json.loads(line)["number"] for line in text.splitlines()]


def test_it_writes_for_each_issue_the_line_that_a_dry_run_gives(dejabug, tmp_path):
    result = dejabug("backtest", TRACKER, "--out", "out.jsonl", "--html", "out.html")
    lines = (tmp_path / "out.jsonl").read_text()
    assert (result.returncode, numbers(lines)) == (0, [371, 377, 384, 390, 398, 405])
    (tmp_path / "398.json").write_text(TRACKER.read_text().splitlines()[5])
    assert dejabug("dry-run", "398.json", "--history", TRACKER, "--json").stdout == lines.splitlines(True)[4]
    assert "dejabug on example/sglang" in (tmp_path / "out.html").read_text()


@pytest.mark.parametrize(("since", "first"), [("2026", 371), ("2026-03", 398), ("2026-02-20", 384)])
def test_since_takes_a_year_a_month_or_a_day(dejabug, since, first):
    assert numbers(dejabug("backtest", TRACKER, "--since", since, "--out", "-").stdout)[0] == first


def test_a_skipped_issue_gets_nothing_in_the_lines_the_page_and_the_count(dejabug, tmp_path):
    authors = [json.loads(line)["user"]["login"] for line in TRACKER.read_text().splitlines()]
    (tmp_path / "config.yml").write_text(json.dumps({"skip": {"authors": authors}}))
    result = dejabug("backtest", TRACKER, "--config", "config.yml", "--out", "-", "--html", "out.html")
    lines = map(json.loads, result.stdout.splitlines())
    assert [(each["skipped"], each["comment"], each["labels"]) for each in lines] == [(True, None, [])] * 6
    assert "replayed: 6. With a comment: 0. Skipped by the config: 6." in result.stderr
    assert "0 of 6" in (tmp_path / "out.html").read_text()


@pytest.mark.parametrize("command", ["backtest", "backlog"])
def test_an_enterprise_archives_links_stay_on_its_host(dejabug, tmp_path, command):
    host = "https://git.acme.test"
    lines = (item_to_rest(each) | {"html_url": f"{host}/acme/kiln/issues/{each.number}"} for each in busy())
    (tmp_path / "kiln.jsonl").write_text("\n".join(map(json.dumps, lines)))
    page = dejabug(command, "kiln.jsonl", "--html", "-").stdout
    assert f"{host}/acme/kiln/issues/50" in page
    assert "github.com/acme" not in page


def test_several_processes_give_what_one_does(dejabug, tmp_path):
    lines = [json.dumps(item_to_rest(item)) for item in busy_tracker(450)]
    (tmp_path / "busy.jsonl").write_text("\n".join(lines))
    one, three = (dejabug("backtest", "busy.jsonl", "--out", "-", "--jobs", jobs).stdout for jobs in (1, 3))
    assert len(numbers(one)) > 300
    assert one == three


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give --out FILE"),
        (["--out", "x", "--since", "last week"], "write it as 2024-07"),
        (["--out", "tracker.jsonl"], "already reads or writes that file"),
        (["--out", "x", "--html", "x"], "already reads or writes that file"),
        (["--out", "no/such/x"], "its folder does not exist"),
    ],
)
def test_a_slip_is_named_and_overwrites_nothing(dejabug, tmp_path, arguments, cause):
    (tmp_path / "tracker.jsonl").write_bytes(TRACKER.read_bytes())
    result = dejabug("backtest", "tracker.jsonl", *arguments)
    assert result.returncode != 0
    assert cause in result.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [TRACKER.read_bytes()]
