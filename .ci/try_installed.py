"""Runs the commands of an installed dejabug against the fake GitHub, in the current folder.

usage: try_installed.py PATH/TO/dejabug
"""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from bot.tracker.archive import read_archive
from tests.fake_github import FakeGitHub
from tests.service import harness

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
REPO = "example/sglang"


class Installed(harness.Service):
    """Runs the installed command, where the tests would fork the checkout's."""

    command = "dejabug"

    def spawn(self, arguments, stdout, stderr):
        with stdout.open("ab") as out, stderr.open("ab") as err:
            return subprocess.Popen(
                [self.command, *arguments], env=self.environment(), stdout=out, stderr=err
            )


def try_commands(github, service):
    def run(*arguments):
        done = service.cli(*map(str, arguments))
        assert done.returncode == 0, f"dejabug {arguments}:\n{done.stdout}{done.stderr}"
        print("ok: dejabug", arguments[0])
        return done.stdout

    repo = github.add_repo(REPO)
    repo.load(read_archive(EXAMPLES / "tracker.jsonl").items)
    service.settings["GITHUB_TOKEN"] = github.personal_token()

    crash = EXAMPLES / "payloads" / "crash.json"
    assert "#412" in run("dry-run", crash, "--history", EXAMPLES / "tracker.jsonl")
    run("sync", REPO)
    run("export", REPO, "--out", "tracker.jsonl.xz")
    run("backtest", "tracker.jsonl.xz", "--out", "verdicts.jsonl", "--html", "report.html")
    assert REPO in Path("report.html").read_text()
    assert "groups" in run("backlog", "tracker.jsonl.xz", "--repo", REPO, "--json", "--html", "backlog.html")
    run("signatures", "check")
    run("signatures", "suggest", "--history", "tracker.jsonl.xz")
    assert "talk" in run("schema", "config")
    run("init", REPO)
    run("setup", "--help")
    run("--version")

    service.start()
    reported = json.loads(crash.read_text())["issue"]
    issue = repo.open_issue(reported["title"], reported["body"])
    service.tell("issues", "opened", issue)
    (comment,) = issue.bot_comments
    assert "#412" in comment.body
    print("ok: dejabug serve")
    run("doctor", REPO)
    run("jobs", "list")
    run("stats")


def main(command):
    Installed.command = command
    os.environ.pop("PYTHONPATH", None)  # or the checkout could stand in for what the wheel lacks
    with (
        FakeGitHub() as github,
        closing(Installed(github, "sqlite:///dejabug.sqlite", Path.cwd(), **harness.QUICK)) as service,
    ):
        try_commands(github, service)


if __name__ == "__main__":
    main(sys.argv[1])
