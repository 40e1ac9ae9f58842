"""Migrating an empty SQLite database once a process, since hundreds of tests and Action runs begin with one.

Later ones get the statements that reproduce the result. A database that holds anything is really migrated.
"""

from alembic import command

_upgrade = command.upgrade
_statements = []


def _upgrade_or_copy(config, revision):
    connection = config.attributes["connection"]
    is_sqlite = connection.dialect.name == "sqlite"
    if revision != "head" or not is_sqlite or connection.exec_driver_sql("PRAGMA schema_version").scalar():
        _upgrade(config, revision)
    elif _statements:
        for statement in _statements:
            connection.exec_driver_sql(statement)
    else:
        _upgrade(config, revision)
        _statements[:] = list(connection.connection.iterdump())[1:-1]  # without BEGIN and COMMIT


def share_migration():
    command.upgrade = _upgrade_or_copy
