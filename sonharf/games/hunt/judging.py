"""The reveal: who met, who was caught, and what that is worth."""

from collections import Counter
from dataclasses import replace

from sonharf.games.hunt.state import MAX_MISSES, Ending, JudgedTry, Outcome, Round, Rules


def judge(round_: Round, rules: Rules) -> JudgedTry:
    counts = Counter(submission.reading.word for submission in round_.submissions)
    met = [word for word, count in counts.items() if count > 1]
    guessed = {guess.word for guess in round_.guesses}

    def verdict(outcome: Outcome, words: list[str], awards: dict[int, int]) -> JudgedTry:
        return JudgedTry(outcome, round_.submissions, round_.guesses, tuple(words), awards)

    def to_writers(words: list[str], points: int) -> dict[int, int]:
        return {each.by.seat: points for each in round_.submissions if each.reading.word in words}

    if round_.secret in counts:
        found = [round_.secret]
        return verdict(Outcome.JACKPOT, found, to_writers(found, rules.jackpot_points))
    if escaped := [word for word in met if word not in guessed]:
        return verdict(Outcome.MATCH, escaped, to_writers(escaped, rules.match_points))
    if met:
        return verdict(Outcome.CATCH, met, {round_.ebe.seat: rules.catch_points})
    is_last_miss = round_.misses + 1 == MAX_MISSES
    return verdict(Outcome.MISS, [], {round_.ebe.seat: rules.stall_points} if is_last_miss else {})


def after(round_: Round, verdict: JudgedTry) -> Round:
    """The round as the verdict leaves it: a letter or a miss further, or over."""
    words = dict.fromkeys(submission.reading.word for submission in verdict.submissions)
    round_ = replace(
        round_, verdict=verdict, submissions=(), guesses=(), revealed=(*round_.revealed, *words)
    )
    match verdict.outcome:
        case Outcome.JACKPOT:
            return replace(round_, ending=Ending.FOUND)
        case Outcome.CATCH:
            return replace(round_, ending=Ending.CAUGHT)
        case Outcome.MATCH:
            opened = round_.opened + 1
            return replace(
                round_,
                opened=opened,
                misses=0,
                bridges=round_.bridges + verdict.deciding_words,
                ending=Ending.OPENED if opened == len(round_.secret) else None,
            )
        case Outcome.MISS:
            misses = round_.misses + 1
            ending = Ending.STALLED if misses == MAX_MISSES else None
            return replace(round_, misses=misses, ending=ending)
