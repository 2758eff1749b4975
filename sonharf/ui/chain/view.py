"""What browser/chain/ is shown. Its shape is written down in browser/chain/types.js."""

import base64
from dataclasses import asdict
from typing import Any

from sonharf.games.chain.game import Chain
from sonharf.games.chain.review import review
from sonharf.play.chain.desk import MicrophoneCheck, OwnList
from sonharf.play.chain.live import LiveGame
from sonharf.play.chain.results import Receipt
from sonharf.play.services import services
from sonharf.speech.heard import Heard
from sonharf.ui.chain.actions import Page
from sonharf.ui.chain.invitation import invitation_link
from sonharf.ui.links import root_url
from sonharf.ui.scores.rows import rank_rows
from sonharf.words.alphabet import upper
from sonharf.words.tables import MAX_BYTES

View = dict[str, Any]

_SHOWN_OF_A_LIST = 60
_SHOWN_IN_PLAY = 30
_FEW_LINKS = 0.5


def page_view(page: Page, now: float) -> View:
    desk, hearing = page.desk, services().hearing
    return {
        "hearing": {"readiness": hearing.readiness, "progress": round(hearing.progress, 2)},
        "route": desk.ear.route(now),
        "turnSeconds": services().settings.chain.turn_seconds,
        "temporary": services().settings.forgets_scores,
        "invitation": page.invitation and page.invitation.view(),
        "refusal": page.refusal,
        "own": None if desk.is_playing else _own_list(desk.own),
        "maxBytes": MAX_BYTES,
        "check": desk.check and _check(desk.check),
        "game": desk.live and _game(desk.live, now),
    }


def _game(live: LiveGame, now: float) -> View:
    game, words = live.game, live.game.words
    speech, remark = live.speech(now), game.remark
    moves = game.moves if game.ending else game.moves[-_SHOWN_IN_PLAY:]
    return {
        "id": live.id,
        "turn": game.turn,
        "phase": game.phase,
        "language": words.language,
        "category": live.setup.category,
        "byVoice": live.setup.by_voice,
        "word": upper(game.word, words.language),
        "mark": game.word.rindex(game.letter),
        "letter": upper(game.letter, words.language),
        "length": len(game.moves),
        "chain": [{"word": words.shown(move.word), "source": move.source} for move in moves],
        "score": game.score,
        "party": live.setup.party,
        "seat": game.seats[0],
        "out": game.out,
        "justOut": game.is_just_out,
        "clock": _clock(game, live.waiting_since),
        "recognising": live.waiting_since is not None,
        "waitsForModel": live.waits_for_model,
        "deafness": live.deafness,
        "remark": remark and asdict(remark) | {"word": words.shown(remark.word)},
        "speech": speech and {"audio": speech.audio and base64.b64encode(speech.audio).decode()},
        "outcome": _outcome(live) if game.ending else None,
    }


def _clock(game: Chain, waiting_since: float | None) -> View | None:
    """The bar stands at `held` seconds for as long as that is less than what is left."""
    if not (clock := game.clock):
        return None
    if clock.paused_at is not None:
        return {"expiresAt": clock.expires_at, "held": clock.deadline - clock.paused_at}
    if waiting_since is not None:
        held = max(0.0, clock.deadline - waiting_since)
        return {"expiresAt": clock.deadline + clock.refund_left, "held": held}
    return {"expiresAt": clock.deadline, "held": None}


def _outcome(live: LiveGame) -> View:
    game, setup, shown = live.game, live.setup, live.game.words.shown
    notes = review(game)
    return {
        "won": game.won,
        "winner": game.winner,
        "ending": game.ending,
        "difficulty": setup.difficulty,
        "rules": setup.rule_set,
        "couldHaveSaid": [shown(word) for word in notes.could_have_said],
        "slowest": [{"word": shown(move.word), "seconds": move.seconds} for move in notes.slowest],
        "rarest": shown(notes.rarest) if notes.rarest and not setup.is_private else None,
        "opening": None if setup.is_private else shown(game.moves[0].word),
        "link": root_url() if setup.is_private else invitation_link(game, setup.category),
        "stored": live.receipt and _stored(live.receipt),
    }


def _stored(receipt: Receipt) -> View:
    if not (standing := receipt.standing):
        return {"trouble": receipt.trouble, "standing": None}
    table = {"top": rank_rows(standing.top_five), "place": standing.place, "games": standing.games}
    return {"trouble": None, "standing": table | {"input": receipt.record.kind.input}}


def _check(check: MicrophoneCheck) -> View:
    view: View = {"listening": check.is_listening, "seconds": check.seconds}
    if not isinstance(heard := check.result, Heard):
        return view | {"kind": heard, "word": ""}
    if heard.said:
        return view | {"kind": "heard", "word": check.words.shown(heard.said[0].word)}
    other = heard.unlisted.word if heard.unlisted else heard.aside
    kind = "unlisted" if other else "unsure"
    return view | {"kind": kind, "word": check.words.shown(other or heard.best or "?")}


def _own_list(own: OwnList) -> View:
    if not (reading := own.reading):
        return {"fault": own.fault, "reading": None}
    words, left_out = reading.words, reading.left_out
    summary = {
        "language": words.language,
        "count": len(words.ranked),
        "words": [words.shown(word) for word in words.ranked[:_SHOWN_OF_A_LIST]],
        "leftOutCount": len(left_out),
        "leftOut": [(text[:80], reason) for text, reason in left_out[:_SHOWN_OF_A_LIST]],
        "columns": [asdict(column) for column in reading.columns],
        "column": reading.column,
        "isGuess": reading.is_guess,
        "chains": _chain_warning(own.linked_share),
    }
    return {"fault": None, "reading": summary}


def _chain_warning(linked_share: float) -> str:
    if not linked_share:
        return "none"
    return "few" if linked_share < _FEW_LINKS else ""
