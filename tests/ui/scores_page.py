"""What Skorlar would show, read without Streamlit or a browser."""

import json
from types import SimpleNamespace

from sonharf.ui import texts
from sonharf.ui.scores import everyone, game_cards, leaders, mine, own_cards, spelling
from sonharf.ui.scores.cards import Card
from sonharf.ui.scores.link import Choice
from sonharf.words.alphabet import Language


def speak(monkeypatch, language, *, forgets_scores=False):
    services = SimpleNamespace(settings=SimpleNamespace(forgets_scores=forgets_scores))
    monkeypatch.setattr(texts, "kept", lambda *_: Language(language))
    monkeypatch.setattr(spelling, "services", lambda: services)


def page_of(database, player="me", **link):
    choice = Choice.from_link(link)
    own = mine.read(database, choice.selection, [player])
    shared = everyone.read(database, choice.selection, since=float("inf"))
    cards = []
    if figures := shared.figures:
        cards = [
            *own_cards.cards(own.history, figures),
            game_cards.lengths(figures, own.last_length),
        ]
        cards += [*shared.word_cards, *shared.game_cards]
    shown = {card.name: card for card in cards if isinstance(card, Card)}
    json.dumps([card.spec for card in shown.values()], allow_nan=False)  # as a browser parses them
    return SimpleNamespace(
        selection=choice.selection,
        shared=shared,
        figures=figures,
        cards=shown,
        to_come=everyone.to_come(cards, has_hidden_filters=bool(shared.alike)) if figures else "",
        table=leaders.read(database, choice, [player], variant=""),
    )
