"""What each page may know. Until the reveal, an answer is in its own pupil's view alone."""

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from weakref import WeakKeyDictionary

from sonharf.games.chain.classroom import report
from sonharf.games.chain.classroom.rounds import GRACE_SECONDS, REVEAL_SECONDS
from sonharf.games.chain.classroom.state import Lesson, Options, Origin, Phase, Prompt, Round
from sonharf.games.chain.rules import Miss
from sonharf.seating import Presence
from sonharf.words.alphabet import Language, upper
from sonharf.words.lists import Category
from sonharf.words.screening import screened_word
from sonharf.words.tiles import word_tiles

_MOST_LISTED = 300  # words of a list on one page; the CSV has them all


@dataclass(frozen=True)
class PupilView:
    seat: int
    name: str
    presence: Presence
    points: int
    rank: int  # equal points share one
    team: int | None
    is_done: bool  # they have answered or passed in the open round


@dataclass(frozen=True)
class TeamView:
    name: str
    points: float
    rank: int


@dataclass(frozen=True)
class SkippedLetter:
    letter: str
    is_used_up: bool  # otherwise the list never had a word that starts with it


@dataclass(frozen=True)
class PromptView:
    origin: Origin
    word: str  # in capitals, a character for each tile
    mark: int  # the tile that gives the letter
    letter: str
    skipped: tuple[SkippedLetter, ...]


@dataclass(frozen=True)
class AnswerView:
    """One word of a reveal."""

    word: str
    meaning: str
    points: int
    names: tuple[str, ...]
    continues: bool  # it is the chain's next word


@dataclass(frozen=True)
class RoundView:
    number: int
    length: int
    language: Language
    category: Category
    is_practice: bool
    ends_at: float
    seconds: int  # of the whole phase
    prompt: PromptView
    chain: tuple[str, ...]  # the words that are used up
    asked: int
    done: int
    answers: tuple[AnswerView, ...]  # empty until the reveal
    next_prompt: PromptView | None


class Progress(StrEnum):
    WAITING = auto()  # they play from the next round
    OPEN = auto()
    ANSWERED = auto()
    PASSED = auto()


@dataclass(frozen=True)
class OwnTry:
    word: str
    miss: Miss


@dataclass(frozen=True)
class OwnRound:
    progress: Progress
    word: str
    last_try: OwnTry | None
    result: report.RoundReport | None  # at the reveal


@dataclass(frozen=True)
class ListedWord:
    word: str
    meaning: str


@dataclass(frozen=True)
class View:
    players: tuple[PupilView, ...]
    teams: tuple[TeamView, ...]
    options: Options
    own_words: int
    study_list: tuple[ListedWord, ...]
    opening: str
    phase: Phase
    turn: int
    has_begun: bool
    round: RoundView | None
    # A pupil's alone
    own: OwnRound | None = None
    recap: report.PupilReport | None = None
    # The host's alone
    acceptable: tuple[report.RefusedWord, ...] = ()
    class_report: report.ClassReport | None = None


# Forty pages ask for the same state's view, so the public part is built once.
_public_views: WeakKeyDictionary[Lesson, View] = WeakKeyDictionary()


def view_for(game: Lesson, seat: int | None) -> View:
    view = _public_views.get(game) or _public_views.setdefault(game, _public_view(game))
    if seat is None or game.phase is Phase.LOBBY:
        return view
    if seat == game.seating.host:
        return _for_host(view, game)
    if game.phase is Phase.FINISHED:
        return replace(view, recap=report.pupil_report(game, seat)) if seat in game.names else view
    return replace(view, own=_own_round(game, seat)) if game.seating.at(seat) else view


def _for_host(view: View, game: Lesson) -> View:
    """The host's page may be on the projector, so it gets no try before the reveal either."""
    if game.phase is Phase.FINISHED:
        return replace(view, class_report=report.class_report(game, most_unused=_MOST_LISTED))
    if game.phase is Phase.REVEAL:
        refused = report.refused_words(game, game.rounds[-1:])
        return replace(view, acceptable=tuple(each for each in refused if each.key))
    return view


def _public_view(game: Lesson) -> View:
    is_running = game.deadline is not None
    team_points = [game.team_points(team) for team in range(len(game.options.teams))]
    return View(
        players=_pupils(game),
        teams=tuple(
            TeamView(name, points, rank=1 + sum(other > points for other in team_points))
            for name, points in zip(game.options.teams, team_points, strict=True)
        ),
        options=game.options,
        own_words=len(game.own_list.entries) if game.own_list else 0,
        study_list=_study_list(game),
        opening=_opening(game),
        phase=game.phase,
        turn=game.turn,
        has_begun=game.phase is not Phase.LOBBY,
        round=_round_view(game, game.rounds[-1]) if is_running else None,
    )


def _pupils(game: Lesson) -> tuple[PupilView, ...]:
    points = {player.seat: game.points_of(player.seat) for player in game.seating.players}
    best_first = sorted(points.values(), reverse=True)
    done = (*game.rounds[-1].answers, *game.rounds[-1].passed) if game.rounds else ()
    return tuple(
        PupilView(
            player.seat,
            player.name,
            player.presence,
            points[player.seat],
            rank=1 + best_first.index(points[player.seat]),
            team=game.teams.get(player.seat),
            is_done=game.phase is Phase.ANSWERING and player.seat in done,
        )
        for player in game.seating.players
    )


def _study_list(game: Lesson) -> tuple[ListedWord, ...]:
    words = game.chosen_words() if game.phase is Phase.LOBBY and game.options.shows_list else None
    if words is None or words.category is not Category.OWN:
        return ()
    listed = words.ranked[:_MOST_LISTED]
    return tuple(ListedWord(words.shown(word), words.meaning_of(word)) for word in listed)


def _opening(game: Lesson) -> str:
    """The word that the host's link asked for, if the chosen list has it."""
    words = game.chosen_words() if game.opening else None
    fits = words.typed_as(game.opening) if words else ()
    return screened_word(fits[0], words) if words and fits else ""


def _round_view(game: Lesson, round_: Round) -> RoundView:
    assert game.deadline is not None
    words, is_open = game.words, game.phase is Phase.ANSWERING
    return RoundView(
        number=len(game.rounds),
        length=game.length,
        language=words.language,
        category=words.category,
        is_practice=game.original is not None,
        ends_at=game.deadline - (GRACE_SECONDS if is_open else 0),
        seconds=game.options.seconds if is_open else REVEAL_SECONDS,
        prompt=_prompt_view(game, round_.prompt),
        chain=tuple(words.shown(each.prompt.word) for each in game.rounds if each.prompt.word),
        asked=len(round_.seats),
        done=len({*round_.answers, *round_.passed}),
        answers=() if is_open else _answers(game, round_),
        next_prompt=_prompt_view(game, game.next_prompt) if game.next_prompt else None,
    )


def _prompt_view(game: Lesson, prompt: Prompt) -> PromptView:
    words = game.words
    tiles, mark = word_tiles(prompt.word, prompt.letter, words) if prompt.word else ("", 0)
    skipped = tuple(
        SkippedLetter(upper(letter, words.language), is_used_up=bool(words.starting_with(letter)))
        for letter in prompt.skipped
    )
    return PromptView(prompt.origin, tiles, mark, upper(prompt.letter, words.language), skipped)


def _answers(game: Lesson, round_: Round) -> tuple[AnswerView, ...]:
    """Each word once, with those who gave it. The rarest come first."""
    words, points = game.words, round_.points
    givers = defaultdict(list)
    for seat, word in round_.answers.items():
        givers[game.same_as(word)].append(seat)
    following = game.next_prompt.word if game.next_prompt else ""
    views = []
    for seats in sorted(givers.values(), key=len):
        spellings = [round_.answers[seat] for seat in seats]
        word = following if following in spellings else min(spellings, key=len)
        names = tuple(game.names[seat] for seat in seats)
        shown, meaning = screened_word(word, words), words.meaning_of(word)
        views.append(AnswerView(shown, meaning, points[seats[0]], names, word == following))
    return tuple(views)


def _own_round(game: Lesson, seat: int) -> OwnRound:
    round_, words = game.rounds[-1], game.words
    if seat not in round_.seats:
        return OwnRound(Progress.WAITING, "", None, None)
    answer = round_.answers.get(seat, "")
    unanswered = Progress.PASSED if seat in round_.passed else Progress.OPEN
    last = next((each for each in reversed(round_.tries) if each.seat == seat), None)
    is_revealed = game.phase is Phase.REVEAL
    return OwnRound(
        progress=Progress.ANSWERED if answer else unanswered,
        word=words.shown(answer),
        last_try=OwnTry(words.shown(last.word), last.miss) if last else None,
        result=report.round_report(game, len(game.rounds) - 1, seat) if is_revealed else None,
    )
