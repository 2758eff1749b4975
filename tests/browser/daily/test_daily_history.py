"""Properties of the page's pure modules, run in Chromium: the import reader."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sonharf.ui.texts import BROWSER_DIR
from tests.browser.daily.player import game, result

TODAY = 12
FAULTS = {
    name.removeprefix("import_")
    for name in json.loads((BROWSER_DIR / "texts/daily.json").read_text("utf-8"))
    if name.startswith("import_")
}
# Exported by the first release. Every later one must read it.
FIRST_BACKUP = """{
 "format": "sonharf-21-kelime",
 "version": 1,
 "days": {
  "7": {
   "marks": "ssshsssssmssssssssmsm",
   "mode": "relaxed",
   "paused": false,
   "onTime": true,
   "attempt": "0123456789abcdef0123456789abcdef"
  }
 }
}
"""
FIRST_DAYS = json.loads(FIRST_BACKUP)["days"]

results = st.builds(
    result,
    st.text("shm", min_size=21, max_size=21),
    mode=st.sampled_from(["timed", "relaxed"]),
    onTime=st.sampled_from([True, True, False]),
    attempt=st.just("0" * 32),
)
histories = st.dictionaries(st.integers(1, TODAY).map(str), results)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
quick = settings(max_examples=60)


@pytest.fixture(scope="module")
def call(browser):
    """Calls what those modules export. The files come from disk, with no server."""

    def serve(route):
        name = route.request.url.removeprefix("http://127.0.0.1/")
        route.fulfill(**({"path": BROWSER_DIR / name} if name else {"body": ""}))

    page = browser.new_page()
    page.route("**/*", serve)
    page.goto("http://127.0.0.1/")
    page.evaluate("""async () => {
      window.modules = {};
      for (const name of ["daily/backup"]) {
        Object.assign(modules, await import(`/${name}.js`));
      }
      modules.read = (bytes, today) => modules.readBackup(new Blob([new Uint8Array(bytes)]), today);
      modules.readLarge = () => modules.readBackup(new Blob([" ".repeat(2_000_001)]), 1);
    }""")
    run = "([name, values]) => modules[name](...JSON.parse(values))"
    yield lambda name, *values: page.evaluate(run, [name, json.dumps(values)])
    page.close()


def read(call, content):
    return call("read", list(content), TODAY)


@quick
@given(histories)
def test_what_is_exported_is_imported(call, history):
    begun = game(TODAY, "sm", layout={"placed": [2, 0], "shuffle": 1, "plainKeys": False})
    backup = {"history": history, "games": {str(TODAY): begun | {"savedAt": 5}}}
    assert read(call, call("toBackup", backup).encode()) == backup


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_is_read_however_an_editor_saved_it(call, encoding):
    content = FIRST_BACKUP.replace("\n", "\r\n").encode(encoding)
    assert read(call, content) == {"history": FIRST_DAYS, "games": {}}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("sonharf-21-kelime", "wordle", {"fault": "foreign"}),
        ('"version": 1', '"version": 2', {"fault": "newer"}),
        ("\n }\n}", "", {"fault": "cut"}),
        ('"7"', '"13"', {"fault": "future", "day": "13"}),
        ('"7"', '"__proto__"', {"fault": "day", "day": "__proto__"}),
        ('"days"', '"games": [], "days"', {"fault": "cut"}),
        ('"days"', '"games": {"8": {}}, "days"', {"fault": "day", "day": "8"}),
        ("ssshs", "ssss", {"fault": "day", "day": "7"}),
    ],
)
def test_a_bad_backup_is_refused_with_its_cause(call, old, new, expected):
    assert read(call, FIRST_BACKUP.replace(old, new).encode()) == expected


def test_a_large_file_is_not_read(call):
    assert call("readLarge") == {"fault": "large"}


@st.composite
def damaged_backups(draw):
    if draw(st.booleans()):
        content = bytearray(FIRST_BACKUP.encode())
        start = draw(st.integers(0, len(content)))
        content[start : start + draw(st.integers(0, 9))] = draw(st.binary(max_size=6))
        return bytes(content)
    file = json.loads(FIRST_BACKUP)
    part = draw(st.sampled_from([file, file["days"], file["days"]["7"]]))
    part[draw(st.sampled_from(list(part)) | st.text())] = draw(anything)
    return json.dumps(file).encode()


@settings(max_examples=300)
@given(damaged_backups())
def test_a_damaged_backup_gives_a_message_or_days_that_can_be_stored(call, content):
    reading = read(call, content)
    if "fault" in reading:
        assert reading["fault"] in FAULTS
        return
    for day, found in reading["history"].items():
        assert 1 <= int(day) <= TODAY
        assert found.keys() == result().keys()
        assert len(found["marks"]) == 21
        assert set(found["marks"]) <= set("shm")
        assert found["mode"] in {"timed", "relaxed"}
        assert {type(found["paused"]), type(found["onTime"])} == {bool}
