"""All that the real gTTS client sends to a stand-in for Google, over whole games by voice."""

import json
import re
from dataclasses import replace
from random import Random
from urllib.parse import parse_qs

import pytest

from sonharf.games.chain.game import Source
from sonharf.play.chain.session import ChainSession
from sonharf.play.session import Visit
from sonharf.resources import BROWSER_DIR
from sonharf.speech.heard import Heard, Status
from sonharf.speech.voice import Voice
from tests.play.chain.table import heard
from tests.speech.google import google_stand_in

PHRASES = json.loads((BROWSER_DIR / "texts/spoken.json").read_text(encoding="utf-8"))
SEATS = "|".join(text["tr"] for key, text in PHRASES.items() if key.startswith("person_"))
BLANKS = {"{letter}": r"\w", "{score}": r"\d+", "{name}": f"(?:{SEATS})"}


@pytest.fixture
def sent(table, tmp_path, monkeypatch):
    """Gives the texts that have reached Google."""
    with google_stand_in(monkeypatch) as google:
        voice = Voice(tmp_path / "voice", may_use_google=True)
        table.services = replace(table.services, voice=voice)
        yield lambda: [
            json.loads(json.loads(parse_qs(body.decode())["f.req"][0])[0][0][1])[0]
            for body in google.asked
        ]
        voice.close()


def play_whole_game(table, random, **choices):
    """With every kind of miss, question and command. Returns the lines that the page was given."""
    lines = [table.start(difficulty="hard", **choices).view.speech]
    while not table.game.ending:
        table.begin()
        if not table.view.listener.is_listening:
            table.until(table.now + 2)
            lines.append(table.view.speech)
            continue
        game = table.game
        legal, other = random.choice(game.legal_words), random.choice(game.words.ranked)
        verdicts = [
            *[heard(legal)] * 3,
            heard(other),
            heard(game.moves[random.randrange(len(game.moves))].word),
            Heard(Status.UNSURE, best=legal, ask=legal),
            Heard(Status.HEARD, command="tekrar"),
        ]
        verdict = Heard(Status.HEARD, command="pes") if game.turn > 6 else random.choice(verdicts)
        lines.append(table.hear(verdict).speech)
    return [line for line in lines if line]


def without_fixed_phrases(text):
    for phrase in PHRASES.values():
        parts = re.split(r"(\{\w+\})", phrase["tr"])
        text = re.sub("".join(BLANKS.get(part) or re.escape(part) for part in parts), "", text)
    return text.strip(" .")


@pytest.mark.parametrize("party", [(), ("", "", "")])
@pytest.mark.parametrize("rules", ["relaxed", "classic"])
def test_google_reads_only_the_computers_words_and_fixed_phrases(table, sent, rules, party):
    own_words, questions = {""}, []
    for seed in range(2):
        lines = play_whole_game(table, Random(seed), rules=rules, party=party)
        moves = (move for move in table.game.moves if move.source is Source.COMPUTER)
        own_words |= {table.game.words.shown(move.word) for move in moves}
        questions += [line for line in lines if re.fullmatch(r"\w+ m.\?", line.text)]
    assert len(sent()) > 3
    assert {without_fixed_phrases(text) for text in sent()} <= own_words
    assert questions
    assert all(line.is_private for line in questions)


def test_a_game_with_nicknames_sends_nothing(table, sent):
    lines = play_whole_game(table, Random(1), party=("Ada", "Can"))
    assert lines[0].text == "Ahmet. Ada, sıra sende. Harf T."
    assert (sent(), {line.is_private for line in lines}) == ([], {True})


def test_a_game_with_an_own_list_sends_nothing(table, sent):
    table.session = ChainSession(table.services, Visit())
    table.send("microphone", live=True)
    table.send("own_piece", first=True, attachment=b"kalem\nmasa\narmut\ntarak")
    table.send("own_read")
    table.send("start", category="own", voice=True, speaks_locally=True)
    assert table.view.speech.is_private
    assert table.begin().hear(Heard(Status.HEARD, command="pes")).speech.is_private
    assert sent() == []
