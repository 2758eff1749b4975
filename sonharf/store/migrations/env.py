"""Alembic's entry. `Database.migrate` holds the lock and hands over its connection."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
