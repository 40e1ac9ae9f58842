"""Measure the real `dejabug serve` against the fake GitHub, on loopback.

uv run python -m benchmarks.service ARCHIVE [--postgres SERVER_URL] [--only PART] [--checkout DIR]
"""

import argparse
import itertools
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from benchmarks.webhook_load import bare_handler, send_steadily
from bot.tracker.archive import read_archive
from tests.fake_github import FakeGitHub, wait_for
from tests.fake_github.model import now
from tests.service.harness import NEVER, Service, empty_database

REPOSITORIES = 50
EARLIER_ISSUES = 20
RATE = 50
BATCH = 200
SWEEP_RATE = 100
SWEEP_PATIENCE = 60
HOURS = 4 * 3600

# It matches every issue, so that what each must get is known without asking the service.
CONFIG = """
signatures:
  - {id: every-issue, name: Every issue, where: title, match: '\\S', labels: seen}
owners: {seen: maintainer}
"""
UNSCHEDULED = {"DEJABUG_REDELIVER_CRON": NEVER, "DEJABUG_CATCH_UP_CRON": NEVER}
IMPATIENT = UNSCHEDULED | {
    "DEJABUG_REDELIVER_CRON": "*/20 * * * * *",
    "DEJABUG_WRITE_SECONDS": 0.02,
    "DEJABUG_RETRY_SECONDS": 0.5,
    "DEJABUG_TIMEOUT_SECONDS": 10,
    "DEJABUG_TAKEOVER_SECONDS": 10,
}


class FreshService(Service):
    """Started as an operator starts it, where the tests would fork it."""

    checkout = Path(__file__).resolve().parents[1]

    def spawn(self, arguments, stdout, stderr):
        command = [sys.executable, "-c", "from bot.cli.main import main; main()", *arguments]
        environment = self.environment() | {"PYTHONPATH": str(self.checkout)}
        with stdout.open("ab") as out, stderr.open("ab") as err:
            return subprocess.Popen(
                command, env=environment, cwd=self.log_file.parent, stdout=out, stderr=err
            )


class Bench:
    """A fake GitHub and the service: one process on SQLite, or two replicas on PostgreSQL."""

    def __init__(self, github, replicas, reports):
        self.github, self.replicas = github, replicas
        self._reports = itertools.cycle(reports)
        # Before the installation, so that only its webhook gets an issue triaged and a sync hides no loss.
        self._times = (now() - timedelta(days=30, seconds=-second) for second in itertools.count())

    def open_issue(self, repo):
        report = next(self._reports)
        return repo.open_issue(report.title, report.body, report.author or "ghost", at=next(self._times))

    def install(self, count, issues):
        """Repositories, each in an installation of its own."""
        first = len(self.github.repos)
        repos = [self.github.add_repo(f"team{first + n}/engine", labels=["seen"]) for n in range(count)]
        for repo in repos:
            repo.files[".github/dejabug.yml"] = CONFIG
            for _ in range(issues):
                self.open_issue(repo)
            self.github.webhooks.deliver("installation", "created", repo.installation)
        return repos

    def opened(self, repo):
        issue = self.open_issue(repo)
        return issue, self.github.webhooks.event("issues", "opened", issue)

    def settle(self):
        self.replicas[0].settle(HOURS, pause=0.5)

    def cpu_seconds(self):
        return sum(each.metric("process_cpu_seconds_total") for each in self.replicas)

    def memory_mib(self):
        return max(each.metric("process_resident_memory_bytes") for each in self.replicas) / 2**20


@contextmanager
def bench(reports, postgres, settings):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        github = stack.enter_context(FakeGitHub(check=False))
        github.hourly_quota = 10**6
        url = stack.enter_context(empty_database(folder, postgres))
        replicas = [
            stack.enter_context(closing(FreshService(github, url, folder, **settings))).start()
            for _ in range(2 if postgres else 1)
        ]
        yield Bench(github, replicas, reports)


def faults(reports, postgres, count):
    """Deliver `count` issues while a tenth of GitHub's replies fail, and kill a replica once a batch."""
    chance, kills = random.Random(0), max(1, count // BATCH)
    with bench(reports, postgres, IMPATIENT) as run:
        webhooks = run.github.webhooks
        run.github.faults.fail_randomly(0.1)
        repos = run.install(REPOSITORIES, EARLIER_ISSUES)
        issues, interrupted = {}, 0

        def uncommented():
            return sum(not issue.bot_comments for issue in issues.values())

        for _ in range(kills):
            victim, batch = chance.choice(run.replicas), count // kills
            fatal = chance.randrange(batch * 4 // 5, batch)
            for position in range(batch):
                issue, event = run.opened(chance.choice(repos))
                issues[event.guid] = issue
                webhooks.url = f"{chance.choice(run.replicas).url}/webhook"
                webhooks.start(event)
                time.sleep(1 / RATE)
                if position == fatal:
                    interrupted += len(victim.jobs("running"))
                    victim.kill()
            victim.start()
            # Or a slow machine would do most of the work after the last kill.
            wait_for(lambda: time.sleep(0.5) or uncommented() <= 2 * BATCH, HOURS)

        def acknowledged():
            return {
                each.event.guid for each in list(webhooks.deliveries) if each.status == 202
            } & issues.keys()

        wait_for(lambda: time.sleep(1) or len(acknowledged()) == len(issues), HOURS)
        run.settle()
        lost = [issue for issue in issues.values() if not issue.bot_comments or "seen" not in issue.labels]
        for issue in lost:
            _tell_of(issue, run)
        calls, comments = run.github.calls, Counter(len(issue.bot_comments) for issue in issues.values())
        return {
            "acknowledged": len(acknowledged()),
            "of them, after a redelivery": sum(
                each.redelivery and each.status == 202 for each in webhooks.deliveries
            ),
            "replies that failed": f"{sum((call.status or 500) >= 500 for call in calls) / len(calls):.1%}",
            "kills": kills,
            "jobs running at a kill": interrupted,
            "lost (no comment or no label)": len(lost),
            "doubled": sum(number for posted, number in comments.items() if posted > 1),
            "doubled and then deleted": len(run.github.calls_to("DELETE", "/comments/")),
            "failed jobs": len(run.replicas[0].jobs("failed")),
        }


def _tell_of(issue, run):
    """All that is known of a lost issue, since the logs go with the run."""
    print(f"{issue.repo.name}#{issue.number}", repr(issue.title), issue.labels, len(issue.bot_comments))
    for call in run.github.calls_to("*", f"/{issue.repo.name}/issues/{issue.number}(/|$)"):
        print(f"  {call.at:.1f} {call.method} {call.path} {call.status}")
    for replica in run.replicas:
        for line in replica.logs(repo=issue.repo.id, number=issue.number):
            print(f"  {line}")


def latency(reports, postgres, count):
    """With the default settings and no faults."""
    with bench(reports, postgres, UNSCHEDULED) as run:
        webhooks = run.github.webhooks
        repos = run.install(REPOSITORIES, EARLIER_ISSUES)
        run.settle()
        idle = [_seconds_to_comment(run, repo) for repo in repos[:20]]
        issues, events = zip(
            *(run.opened(repo) for repo in itertools.islice(itertools.cycle(repos), count)), strict=True
        )
        requests = [webhooks.signed(event) for event in events]
        with bare_handler(webhooks.secret) as url:
            bare = send_steadily([url], requests, RATE)
        cpu, calls, began = run.cpu_seconds(), len(run.github.calls), time.monotonic()
        ours = send_steadily([f"{each.url}/webhook" for each in run.replicas], requests, RATE)
        run.settle()
        seconds = time.monotonic() - began
        assert all(len(issue.bot_comments) == 1 for issue in issues)
        return {
            "acknowledge p50 / p99, ms": _percentiles(ours),
            "bare handler p50 / p99, ms": _percentiles(bare),
            "idle, webhook to comment, median / worst, s": f"{statistics.median(idle):.2f} / {max(idle):.2f}",
            "issues triaged a second": f"{count / seconds:.1f}",
            "service CPU an issue, ms": f"{(run.cpu_seconds() - cpu) / count * 1000:.0f}",
            "GitHub calls an issue": f"{(len(run.github.calls) - calls) / count:.1f}",
        }


def sweep(reports, postgres, count):
    """A stale bot labels and comments on old issues, while five issues are opened. The quota is `count`."""
    with bench(reports, postgres, UNSCHEDULED) as run:
        github, webhooks, stale = run.github, run.github.webhooks, "stale[bot]"
        (repo,) = run.install(1, count // 2)
        run.settle()
        github.hourly_quota = count
        github.set_quota(repo.installation, count)
        events = []
        for issue in list(repo.issues.values()):
            events.append(
                webhooks.event("issues", "labeled", issue, stale, label=issue.label("stale", stale))
            )
            events.append(webhooks.event("issue_comment", "created", issue.comment("Still wanted?", stale)))
        opened, began = {}, time.monotonic()
        for position, event in enumerate(events, 1):
            time.sleep(max(0, began + position / SWEEP_RATE - time.monotonic()))
            webhooks.send(event)
            if position % (len(events) // 5) == 0:
                issue, opening = run.opened(repo)
                opened[issue] = time.monotonic()
                webhooks.send(opening)
        swept = time.monotonic()
        while not all(issue.bot_comments for issue in opened) and time.monotonic() < swept + SWEEP_PATIENCE:
            time.sleep(0.5)

        def waited(issue):
            posts = github.calls_to("POST", f"/issues/{issue.number}/comments$")
            posted = [call.at for call in posts if call.status == 201]
            return (
                f"{posted[0] - opened[issue]:.1f}"
                if posted
                else f"over {time.monotonic() - opened[issue]:.0f}"
            )

        waits = ", ".join(map(waited, opened))
        wait_for(lambda: time.sleep(2) or not run.replicas[0].jobs("queued", "running"), HOURS)
        quota_left = github.access.quotas[repo.installation].remaining
        issue, opening = run.opened(repo)
        opened[issue] = time.monotonic()
        webhooks.send(opening)
        with suppress(AssertionError):
            wait_for(lambda: issue.bot_comments, SWEEP_PATIENCE / 3)
        return {
            "the sweep's deliveries took, s": f"{swept - began:.0f}",
            "webhook to comment during the sweep, s": waits,
            "webhook to comment once its jobs have run, s": waited(issue),
            f"requests left of {count:,}": quota_left,
        }


def scale(reports, postgres, _count):
    """A thousand repositories under a small budget for histories, then a large import that is killed."""
    with bench(reports, postgres, UNSCHEDULED | {"DEJABUG_HISTORY_MIB": 32}) as run:
        memory = []
        for _ in range(4):
            repos = run.install(250, 5)
            run.settle()
            for repo in repos:
                run.github.webhooks.send(run.opened(repo)[1])
            run.settle()
            memory.append(f"{run.memory_mib():.0f}")
        began, (large,) = time.monotonic(), run.install(1, 30_000)

        def pages():
            return len(run.github.calls_to("GET", f"/repos/{large.name}/issues$"))

        wait_for(lambda: time.sleep(0.5) or pages() >= 100, HOURS)
        for each in run.replicas:
            each.kill()
            each.start()
        meanwhile = [_seconds_to_comment(run, repo) for repo in repos[:10]]
        wait_for(
            lambda: time.sleep(1) or any(each.logs("imported", repo=large.id) for each in run.replicas), HOURS
        )
        return {
            "resident MiB after 250, 500, 750, 1,000 repositories": ", ".join(memory),
            "pages read to import 30,000 items, with a kill": pages(),
            "that import, s": f"{time.monotonic() - began:.0f}",
            "webhook to comment elsewhere meanwhile, worst, s": f"{max(meanwhile):.2f}",
        }


def _seconds_to_comment(run, repo):
    issue, event = run.opened(repo)
    began = time.monotonic()
    run.github.webhooks.send(event)
    wait_for(lambda: issue.bot_comments, 600)
    seconds = time.monotonic() - began
    wait_for(lambda: issue.labels, 600)
    return seconds


def _percentiles(seconds):
    cuts = statistics.quantiles(seconds, n=100)
    return f"{cuts[49] * 1000:.1f} / {cuts[98] * 1000:.1f}"


def main():
    parts = {
        "faults": (faults, 10_000),
        "sweep": (sweep, 5000),
        "latency": (latency, 1000),
        "scale": (scale, 0),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="a tracker whose issues are delivered")
    parser.add_argument(
        "--postgres", metavar="SERVER_URL", help="measure two replicas there instead of SQLite"
    )
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--issues", type=int, help="deliver this many, for a quicker run")
    parser.add_argument("--checkout", type=Path, help="run the service from there, such as a release")
    options = parser.parse_args()
    FreshService.checkout = (options.checkout or FreshService.checkout).resolve()
    reports = [
        item for item in read_archive(options.archive).items if not item.is_pull and item.title.strip()
    ]
    print(f"| | {'PostgreSQL, two replicas' if options.postgres else 'SQLite'} |\n|---|---|")
    table = {}
    for name, (measure, count) in parts.items():
        if options.only in (None, name):
            rows = measure(reports[::-1], options.postgres, options.issues or count)
            print("\n".join(f"| {what} | {figure} |" for what, figure in rows.items()), flush=True)
            table |= rows
    if any(figure for what, figure in table.items() if what.startswith(("lost", "doubled"))):
        sys.exit("an issue was lost or a comment doubled")


if __name__ == "__main__":
    main()
