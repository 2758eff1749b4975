import sys

import pytest

from sonharf.play.chain.setup import variant_of
from sonharf.rooms.stores import open_room_store
from sonharf.settings import ChainSettings, SettingsError, load_settings
from tests.servers import App


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SONHARF_CONFIG")
    return tmp_path / "sonharf.toml"


def test_a_variable_overrides_the_file_which_overrides_the_defaults(config, monkeypatch):
    config.write_text("[chain]\r\nturn_seconds = 12\r\nwin_points = 7", encoding="utf-8-sig")
    monkeypatch.setenv("SONHARF_CHAIN__WIN_POINTS", "9")
    chain = load_settings().chain
    assert (chain.turn_seconds, chain.win_points, chain.word_points) == (12, 9, 1)


def test_a_mistyped_variable_is_named(config, monkeypatch, caplog):
    monkeypatch.setenv("SONHARF_DATABSE_URL", "postgresql://ada:secret@host/games")
    monkeypatch.setenv("SONHARF_CHAIN__WIN_POINTS", "9")
    load_settings()
    assert caplog.messages == ["SONHARF_DATABSE_URL is ignored: there is no such setting."]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[chain]\nturn_seconds = -1", "chain.turn_seconds"),
        ("[chain]\neasy_chance = 30", "chain.easy_chance"),
        ("[chain]\nturn_seconds = nan", "chain.turn_seconds"),
        ("[chain]\nthink_min_seconds = 5", "think_min_seconds"),
        ("[chain]\nturn_secs = 5", "chain.turn_secs: there is no such setting"),
        ("device = 'tpu'", "device"),
        ("[chain", "sonharf.toml"),
    ],
)
def test_a_bad_value_is_named(config, text, named):
    config.write_text(text)
    with pytest.raises(SettingsError, match=named):
        load_settings()


@pytest.mark.slow
def test_a_bad_value_stops_the_server_without_a_traceback(tmp_path):
    app = App(tmp_path, chain__turn_seconds="soon").start(wait=False)
    assert app.process.wait(90) == 2
    assert "Bad setting chain.turn_seconds" in app.log
    assert "Traceback" not in app.log


def test_a_redis_address_that_cannot_be_read_is_named_and_not_shown():
    with pytest.raises(SettingsError, match="Bad setting redis_url") as caught:
        open_room_store("redis://me:hunter2/x@127.0.0.1", {}, capacity=1, announce=print)
    assert "hunter2" not in str(caught.value)


def test_redis_without_its_library_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "sonharf.rooms.stores.redis", None)
    with pytest.raises(SettingsError, match=r'Bad setting redis_url: .* install "\.\[redis\]"'):
        open_room_store("redis://127.0.0.1", {}, capacity=1, announce=print)


def test_only_changed_settings_make_a_variant():
    assert variant_of(ChainSettings(turn_seconds=8.0)) == ""
    assert "" != variant_of(ChainSettings(win_points=6)) != variant_of(ChainSettings(win_points=7))


@pytest.mark.parametrize(("memory", "model"), [(690e6, "base"), (2e9, "base"), (2.7e9, "small")])
def test_the_default_model_is_the_best_that_the_memory_allows(monkeypatch, memory, model):
    monkeypatch.delenv("SONHARF_MODEL", raising=False)
    monkeypatch.setattr("sonharf.settings.usable_memory", lambda: memory)
    assert load_settings().model == model
