"""A seeded mix of games, as a small public server might have after ten days."""

import hashlib
from datetime import datetime, timedelta
from random import Random

from sonharf.games.chain.game import letter_after
from sonharf.games.daily.days import TURKEY, day_of
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from tests.records import record

NICKNAMES = ["Ada", "Efe", "Işıl", "Can", "Gökçe", "Mert", "Zeynep", "Doruk", "Şebnem", "Umut"]
_FORGETTING = {"easy": 0.3, "medium": 0.15, "hard": 0, "rival-1": 0.1}


def player_of(browser):
    return hashlib.sha256(browser.encode()).hexdigest()[:32]


def seeded_games(count, seed=1):
    """`count` games with an answer, and two with none. A nickname is also its browser's id."""
    random, now = Random(seed), datetime.now(TURKEY)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    others = [f"{name} {n or ''}".strip() for n in range(1 + count // 100) for name in NICKNAMES]
    games = [record("hasan", at=midnight, player=player_of("Ada"), nickname="Ada") for _ in "ab"]
    for nth in range(count):
        # The last third are today's, so that this week has games on a Monday too.
        days_ago = max(0, 9 - 14 * (nth + 1) // count)
        at = midnight + (now - midnight) * (nth + 1) / (count + 1) - timedelta(days=days_ago)
        name = "Ada" if nth % 16 < 11 and (count < 50 or nth % 4 == 0) else random.choice(others)
        games.append(_game(random, at, name))
    return games


def _game(random, at, nickname):
    words, is_daily = word_list(Language.TURKISH), random.random() < 0.15
    difficulty = "hard" if is_daily else random.choice([*_FORGETTING, "medium", "medium"])
    has_clock, by = is_daily or random.random() < 0.85, random.choice(["voice", "typed"])
    chain, ending = [random.choice(words.ranked[:200])], None
    while not ending:
        letter = letter_after(chain[-1], words)
        left = [word for word in words.starting_with(letter)[:40] if word not in chain]
        miss = (0.5 if letter == "ı" else 0.3 if letter == "n" else 0.1) / (1 if has_clock else 4)
        if len(chain) % 2 == 0 and random.random() < _FORGETTING[difficulty]:
            ending = "computer_forgot"
        elif not left or (len(chain) > 1 and len(chain) % 2 and random.random() < miss):
            ending = random.choice(["out_of_time", "out_of_time", "gave_up", "left"])
        else:
            chain.append(left[int(len(left) * random.random() ** 3)])
    won = ending == "computer_forgot"
    return record(
        " ".join(word.replace(" ", "") for word in chain),
        seconds=round(random.uniform(1, 5) + (by == "typed") + (not has_clock) * 20, 2),
        at=at,
        kind={"difficulty": difficulty, "input": by},
        id=random.randbytes(16).hex(),
        player=player_of(nickname),
        nickname=nickname,
        won=won,
        ending=ending,
        letter=letter,
        score=len(chain) // 2 + 5 * won,
        ranked=has_clock,
        daily=day_of(at.date()) if is_daily else None,
    )
