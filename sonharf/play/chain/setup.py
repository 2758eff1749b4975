"""What a player chose before a game, and the rules and the record that follow from it."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from random import Random

from sonharf.errors import RefusedError
from sonharf.games.chain import turns
from sonharf.games.chain.game import Chain, Source
from sonharf.games.chain.opponent import daily_opening, opening_word
from sonharf.games.chain.rivals import RIVALS
from sonharf.games.chain.rules import Difficulty, Opponent, Rival, Rules, RuleSet, TurnLength
from sonharf.games.daily.days import day_at
from sonharf.play.chain.messages import Start, StartRefusal
from sonharf.settings import ChainSettings
from sonharf.store.games import GameRecord, Kind, MoveRecord
from sonharf.words.lists import Category, WordList
from sonharf.words.nicknames import NicknameError, clean_nickname


@dataclass(frozen=True)
class Setup:
    words: WordList
    difficulty: Difficulty | Rival
    rule_set: RuleSet
    by_voice: bool
    player: str
    nickname: str = ""
    party: tuple[str, ...] = ()  # the nicknames of pass and play
    turn: TurnLength = TurnLength.STANDARD
    day: int | None = None  # of a daily chain, which ignores the difficulty and the rule set
    is_second_try: bool = False  # at that day's chain, as far as the browser knows

    @property
    def is_private(self) -> bool:
        """An own list may hold pupils' names."""
        return self.words.category is Category.OWN

    @property
    def is_stored(self) -> bool:
        return not self.is_private and not self.party

    @property
    def is_ranked(self) -> bool:
        return self.is_stored and self.turn is TurnLength.STANDARD

    @property
    def is_free(self) -> bool:
        """Played by the chosen settings: neither the daily chain nor a game against a rival."""
        return self.day is None and not isinstance(self.difficulty, Rival)

    @property
    def is_gentle(self) -> bool:
        """A longer clock is for children and learners, so the computer keeps to easy letters."""
        return self.turn is not TurnLength.STANDARD

    def rules(self, settings: ChainSettings) -> Rules:
        if self.day is not None:
            return daily_rules(self.day, settings)
        rules = rules_for(self.difficulty, self.rule_set, settings)
        assert rules.opponent
        opponent = None if self.party else replace(rules.opponent, is_gentle=self.is_gentle)
        return replace(rules, turn_seconds=self.turn.seconds(rules.turn_seconds), opponent=opponent)

    def opening(self, invited: str | None) -> str:
        if self.day is not None:
            return daily_opening(self.words, self.day)
        return invited or opening_word(self.words, Random(), is_gentle=self.is_gentle)


def setup_of(start: Start, words: WordList, player: str, now: float) -> Setup:
    """Raises `RefusedError` for a nickname that cannot be used."""
    is_party = len(start.party) > 1 and start.is_free
    try:
        party = tuple(map(clean_nickname, start.party)) if is_party else ()
        nickname = "" if party else clean_nickname(start.nickname)
    except NicknameError as error:
        raise RefusedError(StartRefusal.NICKNAME, error.fault) from None
    setup = Setup(words, start.difficulty, start.rules, start.voice, player, nickname, party)
    if start.daily:
        return replace(setup, day=day_at(now), is_second_try=start.tried_day == day_at(now))
    if start.rival:
        setup = replace(setup, difficulty=RIVALS[start.rival - 1], rule_set=RuleSet.RELAXED)
    return replace(setup, turn=start.turn)


def rules_for(difficulty: Difficulty | Rival, rule_set: RuleSet, settings: ChainSettings) -> Rules:
    chances: dict[Difficulty | Rival, float] = {
        Difficulty.EASY: settings.easy_chance,
        Difficulty.MEDIUM: settings.medium_chance,
        Difficulty.HARD: settings.hard_chance,
    }
    opponent = Opponent(
        difficulty,
        forget_chance=chances.get(difficulty, 0.0),
        think_seconds=(settings.think_min_seconds, settings.think_max_seconds),
        word_points=settings.word_points,
        win_points=settings.win_points,
    )
    return Rules(rule_set, settings.turn_seconds, opponent, seed=secrets.randbits(52))


def daily_rules(day: int, settings: ChainSettings) -> Rules:
    return replace(rules_for(Difficulty.USTA, RuleSet.RELAXED, settings), day=day)


def variant_of(settings: ChainSettings) -> str:
    """Empty for the defaults. Games are ranked only with those of the same variant."""
    changed = settings.model_dump_json(exclude_defaults=True)
    return "" if changed == "{}" else hashlib.sha256(changed.encode()).hexdigest()[:8]


def record_of(
    game_id: str, game: Chain, setup: Setup, variant: str, now: float, *, is_too_fast: bool
) -> GameRecord:
    """A game that is still running is recorded as if its player left now."""
    game = turns.leave(game)
    assert game.ending is not None
    assert game.rules.opponent is not None  # pass and play is not stored
    is_typed = not setup.by_voice or any(move.source is Source.TYPED for move in game.moves)
    kind = Kind(
        variant,
        game.words.language.value,
        game.words.category.value,
        str(game.rules.opponent.difficulty),
        game.rules.rule_set.value,
        "typed" if is_typed else "voice",
    )
    return GameRecord(
        game_id,
        setup.player,
        setup.nickname,
        finished_at=now,
        kind=kind,
        won=game.won,
        ending=game.ending.value,
        letter=game.letter,
        score=game.score,
        moves=tuple(
            MoveRecord(move.word, move.source.value, round(move.seconds, 2)) for move in game.moves
        ),
        ranked=setup.is_ranked and not setup.is_second_try and not is_too_fast,
        daily=setup.day,
    )
