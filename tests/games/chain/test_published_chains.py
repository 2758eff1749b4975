"""A published daily chain never changes, whatever happens to the rules or the lists."""

from pathlib import Path

import pytest

from sonharf.games.chain import turns
from sonharf.games.chain.events import TimePassed, Typed
from sonharf.games.chain.opponent import daily_opening
from sonharf.games.chain.step import step
from sonharf.play.chain.setup import daily_rules
from sonharf.settings import ChainSettings
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list

_, *LINES = Path(__file__).with_name("published_chains.csv").read_text("utf-8").splitlines()


def replayed(words, day, answers):
    game = turns.begin(words, daily_rules(day, ChainSettings()), daily_opening(words, day))
    for answer in answers:
        game = step(step(game, Typed(answer, 0), 0), TimePassed(9), 9)
    return [move.word for move in game.moves]


@pytest.mark.parametrize("language", Language)
def test_every_published_day_keeps_its_opening_and_its_replies(language):
    chains = [line.split(",")[1:] for line in LINES if line.startswith(language)]
    assert {int(day) for day, *_ in chains} == set(range(1, 174))  # up to 1 January 2027
    for day, *chain in chains:
        assert replayed(word_list(language), int(day), chain[1::2]) == chain, f"day {day}"
