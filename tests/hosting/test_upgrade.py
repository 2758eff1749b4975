"""A new release on an older release's database."""

from contextlib import closing

from sonharf.store.database import Database
from tests.hosting.games import LATEST, PREVIOUS, finish_one_on_each, stored
from tests.hosting.stack import REPLICAS


def test_replicas_upgrade_the_previous_schema_together_and_keep_its_games(stack):
    earlier = finish_one_on_each(stack, "Upgrade")
    for name in REPLICAS:
        stack[name].stop()
    stack.sql("alter schema public rename to newer; create schema public")
    with closing(Database(stack.database_url)) as database:
        stack.server.call(database.migrate, PREVIOUS)
    stack.sql("insert into games select * from newer.games; drop schema newer cascade")
    logged = {name: len(stack[name].log) for name in REPLICAS}

    stack.start(*REPLICAS)
    later = finish_one_on_each(stack, "Upgrade")
    assert stored(stack, "Upgrade") == sorted(earlier + later)
    assert stack.sql("select * from alembic_version") == [(LATEST,)]
    assert not any("database" in stack[name].log[logged[name] :] for name in REPLICAS)
