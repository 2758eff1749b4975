"""Every message of every session and panel, generated from its schema. New ones are found too."""

import importlib
import pkgutil
import time
from contextlib import closing
from math import inf, nan

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

import sonharf.ui
from sonharf.play import bounds
from sonharf.play.admission import VisitorPlace
from sonharf.play.capacity import Holder
from sonharf.play.catalog import games
from sonharf.play.connection import Connection, MailRefusal, Notifier
from sonharf.play.mail import Mail, to_json
from sonharf.play.services import running
from sonharf.play.session import Session, Visit
from sonharf.settings import Settings
from sonharf.ui.component import Panel

OUT_OF_BOUNDS = {
    int: [2**31, -(2**31), 2**64],
    float: [1e300, -1e300, inf, nan],
    str: ["a\0", "\ud800", "a" * 100_000],
}


def adapters():
    games()  # imports their sessions
    found, classes = {}, [Session]
    while classes:
        classes += (session := classes.pop()).__subclasses__()
        if session.__module__.startswith("sonharf.") and hasattr(session, "messages"):
            found[session.__name__] = session.messages
    for module in pkgutil.walk_packages(sonharf.ui.__path__, "sonharf.ui."):
        values = vars(importlib.import_module(module.name)).values()
        found |= {each.name: each.messages for each in values if isinstance(each, Panel)}
    return found


def messages_of(adapter):
    """A strategy for each kind of message that the adapter reads."""
    schema = adapter.json_schema()
    choices = schema.get("oneOf") or schema.get("anyOf") or [schema]
    return [valid(choice, schema.get("$defs", {})) for choice in choices]


def valid(schema, definitions):
    """JSON that fits the schema, with every optional field given."""
    if "$ref" in schema:
        return valid(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "const" in schema or "enum" in schema:
        return st.sampled_from(schema.get("enum") or [schema["const"]])
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return st.one_of([valid(choice, definitions) for choice in choices])
    if "properties" in schema:
        fields = schema["properties"].items()
        return st.fixed_dictionaries({name: valid(each, definitions) for name, each in fields})
    if "prefixItems" in schema:
        return st.tuples(*(valid(each, definitions) for each in schema["prefixItems"])).map(list)
    if schema.get("type") == "array":
        fewest = schema.get("minItems", 0)
        most = min(schema.get("maxItems", inf), fewest + 3)
        return st.lists(valid(schema["items"], definitions), min_size=fewest, max_size=most)
    if isinstance(values := schema.get("additionalProperties"), dict):
        keys = valid({"type": "string"} | schema.get("propertyNames", {}), definitions)
        return st.dictionaries(keys, valid(values, definitions), max_size=2)
    return scalar(schema)


def scalar(schema):
    low = schema.get("minimum", schema.get("exclusiveMinimum", -bounds.MAX_INTEGER - 1) + 1)
    high = schema.get("maximum", schema.get("exclusiveMaximum", bounds.MAX_INTEGER + 1) - 1)
    match schema:
        case {"type": "integer"}:
            return st.integers(low, high)
        case {"type": "number"}:
            return st.floats(low, high)
        case {"type": "boolean"}:
            return st.booleans()
        case {"format": "binary"}:
            return st.binary()
        case {"pattern": pattern}:
            return st.from_regex(pattern, fullmatch=True)
        case {"type": "string"}:
            letters = st.characters(codec="utf-8", exclude_characters="\0")
            shortest, longest = schema.get("minLength", 0), schema.get("maxLength", 200)
            return st.text(letters, min_size=shortest, max_size=longest)
    return st.none()


def spoilt(value):
    """Each copy of the value in which one thing is out of bounds."""
    if isinstance(value, dict):
        for name, field in value.items():
            yield from (value | {name: bad} for bad in spoilt(field))
    elif isinstance(value, list) and value:
        yield value[:1] * (bounds.MAX_ITEMS + 1)
        yield from ([bad, *value[1:]] for bad in spoilt(value[0]))
    else:
        yield from OUT_OF_BOUNDS.get(type(value), [])


def is_accepted(adapter, message):
    try:
        adapter.validate_python(message)
    except ValidationError:
        return False
    return True


ADAPTERS = adapters()


def test_the_search_finds_sessions_and_panels():
    assert {"ChainSession", "DailySession", "HuntSession", "shell"} <= set(ADAPTERS)


@pytest.mark.parametrize("name", ADAPTERS)
@settings(max_examples=4)
@given(data=st.data())
def test_no_field_of_a_message_takes_a_value_out_of_bounds(name, data):
    for message in map(data.draw, messages_of(adapter := ADAPTERS[name])):
        assume(is_accepted(adapter, message))
        assert [bad for bad in spoilt(message) if is_accepted(adapter, bad)] == []


def test_nor_does_any_field_of_a_mail():
    entry = {"n": 1, "kind": "x", "at": 1.0}
    mail = {"session": "s", "client": "c", "tick": 1, "sent_at": 1.0, "confirmed": 0}
    adapter, mail = TypeAdapter(Mail), mail | {"entries": [entry]}
    assert is_accepted(adapter, mail)
    assert [bad for bad in spoilt(mail) if is_accepted(adapter, bad)] == []


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bounds")
    with running(Settings(data_dir=folder, cache_dir=folder, model="none", gtts=False)) as started:
        yield started


@pytest.mark.parametrize("game", games(), ids=lambda game: game.name)
@settings(max_examples=4)
@given(data=st.data())
def test_no_message_within_bounds_breaks_a_session(game, services, data):
    session = game.session(services, visit := Visit())
    place = VisitorPlace(services.visitors, Holder(visit.visitor))
    with closing(Connection(game.name, session, Notifier(), place)) as connection:
        secret = connection.exchange(None).session
        kinds = data.draw(st.permutations(messages_of(session.messages)))
        for number, message in enumerate(map(data.draw, kinds), 1):
            entry = {"n": number, "kind": message["kind"], "at": message["at"], "data": message}
            numbers = {"tick": number, "sent_at": time.time(), "confirmed": number - 1}
            mail = Mail(session=secret, client="a", entries=[entry], **numbers)
            envelope = connection.exchange(mail)
            assert MailRefusal.FAILED not in [reply.refusal for reply in envelope.replies]
            assert to_json(envelope)
