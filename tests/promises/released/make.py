"""Makes the files in this folder, by running a release's own service and commands against its fake GitHub.

With a checkout of the release in RELEASE, this checkout in HERE, and `pg_dump` on the path:

    cd $RELEASE
    PYTHONPATH=$RELEASE:$HERE uv run python -m tests.promises.released.make POSTGRESQL_SERVER_URL

`tests` is a namespace package, so the fake and the harness are the release's too.
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from bot.history.archive import read_archive

from bot.triage.config import read_config
from tests.fake_github import FakeGitHub, wait_for
from tests.promises import github_state, interface
from tests.service.harness import QUICK, Service, empty_database
from tests.service.reports import CRASH, LOG, TITLE, days_ago, report, say

HERE = Path(__file__).parent

SETUP = """It works without --enable-dp-attention.

```
python -m sglang.launch_server --model-path acme/tiny-8b --tp 2 --enable-dp-attention
```

```
Python: 3.10.12
CUDA available: True
GPU 0,1: NVIDIA H100 80GB HBM3
sglang: 0.4.6
torch: 2.6.0
```
"""


def earlier_history(github):
    repo = github.add_repo("acme/engine", labels=["bug", "pager"])
    repo.files[".github/dejabug.yml"] = (HERE / "installed.yml").read_text()
    crash = repo.open_issue(
        "[Bug] PageLeakError when evicting pages", LOG, "olga", at=days_ago(30), labels=["bug"]
    )
    crash.comment("Try `--disable-radix-cache`.", "maintainer", days_ago(29), association="MEMBER")
    crash.comment("That worked, thanks! 谢谢", "olga", days_ago(28)).react("+1")
    repo.open_issue("Document the retry settings", "The manual omits them.", "piet", at=days_ago(29))
    repo.open_pull("Unpin a page before evicting it", "Fixes #1", at=days_ago(9)).merge(days_ago(8))
    crash.close(at=days_ago(8))
    repo.release("v0.5.0", days_ago(7))
    return repo


def use(service, repo):
    """Issue 4 has a comment, 5 a dismissal, and 6 a label that a maintainer removed."""
    github = service.github
    service.tell("installation", "created", repo.installation)
    commented, dismissed, unlabelled = (
        report(service, repo, body=body) for body in (CRASH + "\n\n" + SETUP, CRASH, CRASH)
    )
    say(service, dismissed, "/triage dismiss", "maintainer")
    service.tell("issues", "unlabeled", unlabelled, "maintainer", label=unlabelled.unlabel("pager"))
    assert commented.bot_comments
    assert not dismissed.bot_comments

    # They date from before the installation, so nothing but their stored jobs would have them triaged.
    retried, running, refused = (repo.open_issue(TITLE, CRASH, at=days_ago(2)) for _ in range(3))
    service.kill()
    service.settings |= {"DEJABUG_TRIES": 1}
    github.faults.fail("GET", f"/issues/{refused.number}$", times=None)
    service.start().tell("issues", "opened", refused)
    service.kill()
    service.settings |= {"DEJABUG_TRIES": 4, "DEJABUG_RETRY_SECONDS": 20, "DEJABUG_TIMEOUT_SECONDS": 60}
    service.start().settle()
    github.faults.fail("GET", f"/issues/{retried.number}$", times=None)
    github.webhooks.deliver("issues", "opened", retried)
    hold = github.faults.hold("GET", f"/issues/{running.number}$")
    github.webhooks.deliver("issues", "opened", running)
    hold.wait()
    github.webhooks.deliver("issue_comment", "created", running.comment("/triage explain", "maintainer"))
    wait_for(lambda: service.jobs("waiting"))
    service.kill()
    assert {job.state for job in service.jobs("queued", "waiting", "running", "failed")} == {
        "queued",
        "waiting",
        "running",
        "failed",
    }


def dump_sqlite(url, folder):
    history = Path(url.removeprefix("sqlite:///"))
    for name, path in (("history", history), ("jobs", history.with_stem(f"{history.stem}.jobs"))):
        with closing(sqlite3.connect(path)) as connection:
            (folder / f"{name}.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")


def dump_postgresql(url, folder):
    command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", url.replace("+psycopg", "")]
    dump = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    # Without pg_dump's comments and the commands that only psql knows.
    dump = re.sub(r"^(?:--(?: [A-Z].*)?|\\(?:un)?restrict .*)\n+", "", dump, flags=re.MULTILINE)
    (folder / "database.sql").write_text(dump, "utf-8")


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False, default=str) + "\n", "utf-8")


def describe(service):
    archive = HERE / "archive.jsonl"
    assert service.cli("export", "acme/engine", "--out", archive).returncode == 0
    write_json(HERE / "archive.read.json", [asdict(item) for item in read_archive(archive).items])
    write_json(
        HERE / "dejabug.read.json",
        read_config(HERE / "dejabug.yml").model_dump(mode="json", exclude_unset=True),
    )
    printed = interface.previews(archive) | interface.REPORTS
    parts = {f"{name} JSON": interface.fields_printed(service.cli(*printed[name])) for name in printed}
    write_json(
        HERE / "interface.json",
        {name: sorted(part) for name, part in (interface.described() | parts).items()},
    )


def main(postgresql_server):
    for kind, server, dump in (
        ("sqlite", None, dump_sqlite),
        ("postgresql", postgresql_server, dump_postgresql),
    ):
        with (
            tempfile.TemporaryDirectory() as scratch,
            FakeGitHub() as github,
            empty_database(Path(scratch), server) as url,
            closing(Service(github, url, Path(scratch), **QUICK)) as service,
        ):
            repo = earlier_history(github)
            use(service.start(), repo)
            (HERE / kind).mkdir(exist_ok=True)
            dump(url, HERE / kind)
            stats = json.loads(service.cli("stats", "--json").stdout)
            write_json(
                HERE / kind / "github.json",
                github_state.save(repo) | {"saved_at": time.time(), "stats": stats},
            )
            if kind == "sqlite":
                describe(service)


if __name__ == "__main__":
    main(sys.argv[1])
