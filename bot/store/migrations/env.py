"""Alembic's entry point. `Database.migrate` hands it a connection that holds the lock."""

from alembic import context

from bot.store.database import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"], version_table=VERSION_TABLE, transactional_ddl=True
)
with context.begin_transaction():
    context.run_migrations()
