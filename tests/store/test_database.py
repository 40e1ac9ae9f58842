import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.files import InputError
from bot.store import Store
from bot.store.database import VERSION_TABLE, Database, parse_url, with_timeouts
from bot.store.tables import metadata

SOCKET = "/cloudsql/project:region:instance"


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("postgres://bot:pw@db.invalid/history", "db.invalid"),
        (" postgresql+psycopg2://bot:pw@db.invalid/history\n", "db.invalid"),
        (f"postgresql://bot:pw@/history?host={SOCKET}", SOCKET),
        (f"postgresql+pg8000://bot:pw@/history?unix_sock={SOCKET}/.s.PGSQL.5432", SOCKET),
    ],
)
def test_postgres_urls_as_hosts_write_them(url, host):
    parsed = parse_url(url)
    assert (parsed.drivername, parsed.database) == ("postgresql+psycopg", "history")
    assert parsed.query.get("host", parsed.host) == host


@pytest.mark.parametrize("url", ["hunter2", "mysql://bot:hunter2@db.invalid/x", "sqlite://"])
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(InputError, match="DATABASE_URL") as caught:
        parse_url(url)
    assert "hunter2" not in str(caught.value)


def test_migrations_give_the_tables_that_the_code_expects(store):
    options = {"include_name": lambda name, kind, _: kind != "table" or name in metadata.tables}
    with store.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []


def test_replicas_can_start_together(database_url):
    code = f"from bot.store import Store; print(flush=True); input(); Store({database_url!r})"
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    replicas = [subprocess.Popen([sys.executable, "-c", code], **pipes) for _ in range(3)]
    for replica in replicas:
        replica.stdout.readline()
    for replica in replicas:
        replica.stdin.write(b"\n")
        replica.stdin.flush()
    for replica in replicas:
        replica.communicate(timeout=120)
    assert [replica.returncode for replica in replicas] == [0, 0, 0]


def test_a_database_from_a_newer_release_is_refused(store, database_url):
    with store.database.write() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(InputError, match="newer dejabug"):
        Store(database_url)


def test_timeouts_are_added_where_the_url_sets_none():
    url = parse_url(with_timeouts("postgres://bot:p%40ss@db.invalid/history?connect_timeout=9"))
    assert (url.password, url.query["connect_timeout"], url.query["tcp_user_timeout"]) == (
        "p@ss",
        "9",
        "30000",
    )


def test_threads_share_a_bounded_number_of_connections(postgres_url):
    database = Database(postgres_url, connections=2)

    def server_process(_):
        with database.read() as connection:
            return connection.exec_driver_sql("SELECT pg_backend_pid(), pg_sleep(0.02)").scalar()

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(server_process, range(16)))) <= 2
    database.engine.dispose()
