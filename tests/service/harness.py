"""The real `dejabug serve` as a child process, for tests and the benchmark."""

import json
import os
import signal
import socket
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from bot.jobs.queue import JobQueue
from bot.store.database import Database, parse_url
from tests.fake_github import wait_for
from tests.service.forked import Forked

NEVER = "0 0 29 2 *"
METRICS_TOKEN = "for-the-scraper"
QUICK = {
    "DEJABUG_WRITE_SECONDS": 0,
    "DEJABUG_RETRY_SECONDS": 0.1,
    "DEJABUG_TRIES": 4,
    "DEJABUG_TIMEOUT_SECONDS": 5,
    "DEJABUG_TAKEOVER_SECONDS": 5,
    "DEJABUG_REDELIVER_CRON": NEVER,
    "DEJABUG_CATCH_UP_CRON": NEVER,
}


@contextmanager
def empty_database(folder, postgres_server=None):
    """The URL of a SQLite file in `folder`, or of a new database on that server."""
    if not postgres_server:
        yield f"sqlite:///{folder / 'service.sqlite'}"
        return
    server, name = parse_url(postgres_server), f"dejabug_service_{uuid.uuid4().hex}"
    engine = sa.create_engine(server, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    try:
        yield server.set(database=name).render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """One replica. It can be started again after it stops, on the same port."""

    def __init__(self, github, database_url, folder, **settings):
        self.github, self.database_url, self.port = github, database_url, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log_file = folder / f"serve-{self.port}.log"
        self.settings = {"DATABASE_URL": database_url, "HOST": "127.0.0.1", "PORT": self.port, **settings}
        self.settings.setdefault("DEJABUG_METRICS_TOKEN", METRICS_TOKEN)
        self.process = None
        self._folder = folder
        self._queue = JobQueue(database_url)

    def start(self, until="/readyz"):
        """From now on, the fake's webhooks come here."""
        self.github.webhooks.url = f"{self.url}/webhook"
        self.log_file.touch()
        self.process = self.spawn(["serve"], self.log_file, self.log_file)

        def answers():
            assert self.process.poll() is None, self.log_file.read_text()
            return self.get(until)[0] == 200

        if until:
            wait_for(answers, 120)
        return self

    def spawn(self, arguments, stdout, stderr):
        return Forked(arguments, self.environment(), self._folder, stdout, stderr)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def terminate(self):
        self.process.send_signal(signal.SIGTERM)

    def close(self):
        self.kill()
        self._queue.close()

    def get(self, path):
        return self.request(path, headers={"Authorization": f"Bearer {METRICS_TOKEN}"})

    def request(self, path, body=None, headers=None, method=None):
        """The status and text of the answer. The status is 0 where there is none."""
        try:
            request = urllib.request.Request(self.url + path, body, headers or {}, method=method)
            with urllib.request.urlopen(request, timeout=60) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            with closing(error):
                return error.code, error.read().decode()
        except OSError:
            return 0, ""

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.get("/metrics")[1])
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def cli(self, *arguments):
        with tempfile.TemporaryDirectory() as folder:
            outputs = Path(folder, "stdout"), Path(folder, "stderr")
            status = self.spawn(arguments, *outputs).wait()
            return subprocess.CompletedProcess(arguments, status, *(each.read_text() for each in outputs))

    def logs(self, event=None, **fields):
        lines = self.log_file.read_text().split("\n")[:-1]
        wanted = fields | ({"event": event} if event else {})
        return [line for line in map(json.loads, lines) if wanted.items() <= line.items()]

    def jobs(self, *states):
        return [job for job in self._queue.unfinished() if job.state in states]

    def settle(self, seconds=120, pause=0):
        """Wait until no job is left to run."""
        wait_for(
            lambda: time.sleep(pause) or all(depth.state == "failed" for depth in self._queue.depths()),
            seconds,
        )

    def tell(self, name, action, subject, sender=None, **extra):
        """Deliver an event, and wait for all that follows from it."""
        delivery = self.github.webhooks.deliver(name, action, subject, sender, **extra)
        assert delivery.status in (200, 202), delivery
        self.settle()
        return delivery

    def run(self, job):
        """Store a job, and wait for all that follows from it."""
        self._queue.add([job])
        self.settle()

    def execute(self, table, statement):
        """Run `statement(table)` on the history's database, as time or an earlier release would have."""
        database = Database(self.database_url)
        with database.write() as connection:
            connection.execute(statement(sa.Table(table, sa.MetaData(), autoload_with=connection)))
        database.engine.dispose()

    def stored(self):
        """Every row of every table, ours and DBOS's, as text."""
        history, jobs = Database(self.database_url), self._queue.database
        rows = [*_rows(history, None), *_rows(jobs, None if jobs.is_sqlite else "dbos")]
        history.engine.dispose()
        return "\n".join(rows)

    def environment(self):
        settings = {name: str(value) for name, value in self.settings.items()}
        return os.environ | self.github.environment() | settings


def _rows(database, schema):
    tables = sa.MetaData()
    with database.read() as connection:
        tables.reflect(connection, schema)
        for table in tables.tables.values():
            for row in connection.execute(table.select()):
                yield f"{table.name} {' '.join(map(_whole, row))}"


def _whole(value):
    """On one line. A row's own repr would cut the middle out of a long value."""
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return text.replace("\n", " ")
