"""Measures of a database's work that do not depend on the machine's load."""

from itertools import count

import sqlalchemy as sa


def steps_of(work):
    """The steps that SQLite's virtual machine takes."""
    steps = count()

    def watch(connection, *_):
        connection.set_progress_handler(lambda: next(steps) < 0, 1)

    def unwatch(connection, *_):
        connection.set_progress_handler(None, 0)

    listeners = [(sa.Pool, "checkout", watch), (sa.Pool, "checkin", unwatch)]
    for listener in listeners:
        sa.event.listen(*listener)
    try:
        work()
    finally:
        for listener in listeners:
            sa.event.remove(*listener)
    return next(steps)


def statements_of(work):
    """The SQL that it runs, each with its parameters."""
    statements = []

    def note(_connection, _cursor, statement, parameters, *_):
        statements.append((statement, parameters))

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        work()
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    return statements
