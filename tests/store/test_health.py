import shutil
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from bot.files import InputError
from bot.store.database import Database
from bot.store.service.health import try_database
from bot.store.tables import bookmarks


@pytest.mark.parametrize("keep", [True, False])
def test_the_write_is_kept_only_if_asked(store, keep):
    try_database(store.database, keep=keep)
    with store.database.read() as connection:
        assert len(connection.execute(bookmarks.select()).all()) == keep


def test_a_database_that_can_only_be_read_fails(store, database_url):
    database = Database(database_url)
    setting = "PRAGMA query_only = ON" if database.is_sqlite else "SET TRANSACTION READ ONLY"
    sa.event.listen(database.engine, "begin", lambda connection: connection.exec_driver_sql(setting))
    with pytest.raises(sa.exc.DBAPIError, match=r"read-?only"):
        try_database(database, keep=False)
    database.engine.dispose()


def test_a_full_disk_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    with pytest.raises(InputError, match="disk is full"):
        try_database(Database(f"sqlite:///{tmp_path}/x.sqlite"), keep=False)
