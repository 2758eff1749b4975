"""A new release on an older release's database."""

from tests.hosting.games import LATEST, finish_one_on_each, stored
from tests.hosting.stack import REPLICAS
from tests.store.test_released_data import RELEASED


def test_replicas_upgrade_the_released_schema_together_and_keep_its_games(stack):
    for name in REPLICAS:
        stack[name].stop()
    stack.sql("drop schema public cascade; create schema public")
    stack.sql((RELEASED / "c88fa5c/postgresql.sql").read_text(encoding="utf-8"))
    earlier = stored(stack, "Işıl")
    assert earlier
    logged = {name: len(stack[name].log) for name in REPLICAS}

    stack.start(*REPLICAS)
    later = finish_one_on_each(stack, "Işıl")
    assert stored(stack, "Işıl") == sorted(earlier + later)
    assert stack.sql("select * from alembic_version") == [(LATEST,)]
    assert not any("database" in stack[name].log[logged[name] :] for name in REPLICAS)
