"""Makes the files in this folder, by running the release's own service, Action and commands.

Copy `tests/promises` over that of a checkout of the release, and run there, with `pg_dump` on the path:

    uv run python -m tests.promises.released.7740348.make POSTGRESQL_SERVER_URL

So the imports below, the fake GitHub and the harness are the release's. Only the `.yml` files are by hand.
"""

# The order of imports would follow the modules of this checkout.
# ruff: noqa: I001

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from bot.jobs.job import Job, Kind
from bot.jobs.queue import JobQueue
from bot.service.handlers import jobs_for
from bot.service.payload import Payload
from bot.service.routes import Routes
from bot.tracker.archive import read_archive
from bot.triage.config import read_config
from tests.action.runner import Runner
from tests.fake_github import FakeGitHub, wait_for
from tests.promises import github_state, interface, scenario
from tests.promises.scenario import ANSWER, CODEC, CORRECTION, QUOTA, SHARD
from tests.service.forked import Forked
from tests.service.harness import QUICK, Service, empty_database
from tests.service.reports import CRASH, LOG, QUESTION, TITLE, days_ago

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
    repo = github.add_repo("acme/engine", labels=["bug", "pager", "twin"])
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
    for number, report in ((scenario.KNOWN, QUOTA), (scenario.UNFIXED, SHARD)):
        repo.open_issue(*report, "olga", at=days_ago(20), number=number)
    github.add_repo("orchard/pager", installation=None).open_issue(*CODEC, "piet", at=days_ago(15))
    return repo


def ours(issue):
    return [comment for comment in issue.comments if comment.author.endswith("[bot]")]


def use(tell, repo):
    """What people do. `tell` gives an event to the App or the Action, and waits for what follows."""

    def report(number, title=TITLE, body=CRASH):
        issue = repo.open_issue(title, body, f"user{number}", number=number)
        tell("issues", "opened", issue)
        return issue

    def say(issue, body, author="maintainer"):
        tell("issue_comment", "created", issue.comment(body, author))

    ours(report(scenario.COMMENTED, body=f"{CRASH}\n\n{SETUP}"))[0].react("+1")
    say(report(scenario.DISMISSED), "/triage dismiss")
    unlabelled = report(scenario.UNLABELLED)
    tell("issues", "unlabeled", unlabelled, "maintainer", label=unlabelled.unlabel("pager"))

    (corrected,) = ours(report(scenario.CORRECTED))
    before = corrected.body
    corrected.edit(f"{before}\n{CORRECTION}")
    tell("issue_comment", "edited", corrected, "maintainer", changes={"body": {"from": before}})
    (deleted,) = ours(report(scenario.UNCOMMENTED))
    deleted.delete()
    tell("issue_comment", "deleted", deleted, "maintainer")
    say(report(scenario.JOINED, *QUESTION), "/triage same #2")

    answered = report(scenario.ANSWERED, *QUOTA)
    say(repo.issues[scenario.KNOWN], f"/triage known {ANSWER}")
    assert [ANSWER in comment.body for comment in ours(answered)] == [False, True]
    assert ours(report(scenario.AWAITING, *SHARD))
    rejecting = report(scenario.REJECTING, *SHARD)
    say(rejecting, f"/triage not #{scenario.UNFIXED} #{scenario.AWAITING}", rejecting.author)
    assert not ours(rejecting)

    assert ours(report(scenario.TO_DISMISS))
    report(scenario.TO_FORGET, "Please delete this", "It names a customer.")
    assert ours(report(scenario.TO_OVERRULE))
    assert not ours(report(scenario.TO_EDIT, "Hello", "Details will follow."))


def merge_late_fix(repo):
    title, body = "Close the gap in the ring", f"Fixes #{scenario.UNFIXED}"
    pull = repo.open_pull(title, body, number=scenario.LATE_FIX).merge()
    repo.issues[scenario.UNFIXED].close()
    return pull


def interrupt(service, repo):
    """Leaves jobs that have failed, wait, run and are queued."""
    github, faults = service.github, service.github.faults
    # They date from before the installation, so nothing but their stored jobs would have them triaged.
    retried, running, refused = (
        repo.open_issue(TITLE, CRASH, at=days_ago(2), number=number)
        for number in (scenario.RETRIED, scenario.RUNNING, scenario.FAILED)
    )
    service.kill()
    service.settings |= {"DEJABUG_TRIES": 1}
    faults.fail("GET", f"/issues/{refused.number}$", times=None)
    service.start().tell("issues", "opened", refused)
    service.kill()
    service.settings |= {"DEJABUG_TRIES": 4, "DEJABUG_RETRY_SECONDS": 40, "DEJABUG_TIMEOUT_SECONDS": 60}
    service.settings |= {"DEJABUG_KEEP_JOBS_DAYS": 0}  # Finished jobs would only fill the dump.
    service.start().settle()
    faults.fail("GET", f"/issues/({retried.number}|{scenario.AWAITING})$", times=None)
    github.webhooks.deliver("pull_request", "closed", merge_late_fix(repo))
    github.webhooks.deliver("issues", "opened", retried)
    wait_for(lambda: {each.job.kind for each in service.jobs("waiting")} >= {"issue", "follow_up"})
    hold = faults.hold("GET", f"/issues/{running.number}$")
    github.webhooks.deliver("issues", "opened", running)
    hold.wait()
    github.webhooks.deliver("issue_comment", "created", running.comment("/triage explain", "maintainer"))
    service.kill()


def queue_the_other_kinds(service, repo, related):
    """As the webhook's route and the schedules store them. A running service would take them at once."""
    issues, jobs = repo.issues, []

    def receive(*event, **extra):
        payload = service.github.webhooks.event(*event, **extra).payload
        jobs.extend(jobs_for(event[0], Payload.model_validate(payload), "stored", None))

    command = issues[scenario.TO_DISMISS].comment("/triage dismiss", "maintainer")
    receive("issue_comment", "edited", command, changes={"body": {"from": "/triage dismis"}})
    issues[scenario.TO_FORGET].delete()
    receive("issues", "deleted", issues[scenario.TO_FORGET], "maintainer")
    (overruled,) = ours(issues[scenario.TO_OVERRULE])
    overruled.delete()
    receive("issue_comment", "deleted", overruled, "maintainer")
    issues[scenario.TO_EDIT].edit(title=CODEC[0], body=CODEC[1])
    receive("issues", "edited", issues[scenario.TO_EDIT], "maintainer")
    receive("label", "created", repo, label=repo.add_label("docs"))
    receive("installation", "new_permissions_accepted", repo.installation)
    catch_up = Job(kind="catch_up", installation=repo.installation.id)
    jobs += [catch_up, catch_up.then("sync_related", related.id)]
    jobs += [catch_up.then(kind, repo.id) for kind in ("feedback", "digest")]
    with closing(JobQueue(service.database_url)) as queue:
        queue.add([*jobs, Job(kind="redeliver"), Job(kind="prune")])
        stored = queue.unfinished()
    assert {each.job.kind for each in stored} == set(get_args(Kind))
    assert {each.state for each in stored} == {"queued", "waiting", "running", "failed"}


def dump_file(path, target):
    with closing(sqlite3.connect(path)) as connection:
        target.write_text("\n".join(connection.iterdump()) + "\n", "utf-8")


def dump_sqlite(url, folder):
    history = Path(url.removeprefix("sqlite:///"))
    dump_file(history, folder / "history.sql")
    dump_file(history.with_stem(f"{history.stem}.jobs"), folder / "jobs.sql")


def dump_postgresql(url, folder):
    command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", url.replace("+psycopg", "")]
    dump = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    # Without pg_dump's comments and the commands that only psql knows.
    dump = re.sub(r"^(?:--(?: [A-Z].*)?|\\(?:un)?restrict .*)\n+", "", dump, flags=re.MULTILINE)
    (folder / "database.sql").write_text(dump, "utf-8")


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False, default=str) + "\n", "utf-8")


def save_github(github, folder, **more):
    repo, related = map(github_state.save, github.repos)
    write_json(folder / "github.json", repo | {"related": [related], "saved_at": time.time(), **more})


def describe(service, metrics):
    archive = HERE / "archive.jsonl"
    assert service.cli("export", "acme/engine", "--out", str(archive)).returncode == 0
    write_json(HERE / "archive.read.json", [asdict(item) for item in read_archive(archive).items])
    config = read_config(HERE / "dejabug.yml")
    write_json(HERE / "dejabug.read.json", config.model_dump(mode="json", exclude_unset=True))
    printed = interface.previews(HERE) | interface.REPORTS
    parts = {f"{name} JSON": interface.fields_printed(service.cli(*printed[name])) for name in printed}
    routes = {f"{each.method} {each.resource.canonical}" for each in Routes("").application().router.routes()}
    parts |= interface.described(service.cli) | {"routes": routes, "metrics": metrics}
    write_json(HERE / "interface.json", {name: sorted(part) for name, part in parts.items()})


def run_the_app(kind, server, dump):
    (HERE / kind).mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        FakeGitHub() as github,
        empty_database(Path(scratch), server) as url,
        closing(Service(github, url, Path(scratch), **QUICK)) as service,
    ):
        repo = earlier_history(github)
        service.start().tell("installation", "created", repo.installation)
        use(service.tell, repo)
        metrics = interface.metrics(service)
        interrupt(service, repo)
        queue_the_other_kinds(service, *github.repos)
        dump(url, HERE / kind)
        save_github(github, HERE / kind, stats=json.loads(service.cli("stats", "--json").stdout))
        if kind == "sqlite":
            describe(service, metrics)


def run_the_action():
    (HERE / "action").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, FakeGitHub() as github:

        def execute(state, variables):
            log = Path(scratch, "log")
            variables = os.environ | variables | {"DEJABUG_WRITE_SECONDS": "0"}
            status = Forked(["action", "--state", str(state)], variables, scratch, log, log).wait()
            return subprocess.CompletedProcess((), status, log.read_text(), "")

        repo = earlier_history(github)
        runner = Runner(github, repo, Path(scratch), execute)
        runner.schedule()
        use(runner.event, repo)
        runner.schedule()
        assert [path.name for path in runner.cache.iterdir()] == ["dejabug.sqlite"]
        dump_file(runner.cache / "dejabug.sqlite", HERE / "action" / "cache.sql")
        save_github(github, HERE / "action")


if __name__ == "__main__":
    run_the_action()
    run_the_app("sqlite", None, dump_sqlite)
    run_the_app("postgresql", sys.argv[1], dump_postgresql)
