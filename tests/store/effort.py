"""How much work SQLite does, in steps of its virtual machine. Load does not change it."""

from itertools import count

import sqlalchemy as sa


def steps_of(work):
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
