"""How far a solo game trusts its page about time.

A bad connection should cost a player no time, so the game credits offline spells and believes the
time on a late message. A page could fake both, so together they are limited for each game.
"""

OFFLINE_SECONDS = 1.5  # once a heartbeat is this late, the page has stopped its countdown
USUAL_DELAY_SECONDS = 1.0  # a message this late is always believed
MAX_DELAY_SECONDS = 6.0
CREDIT_SECONDS = 30.0


class PageContact:
    def __init__(self, now: float) -> None:
        self.heard_at = now
        self.received_until = now  # the page has sent all that its player did before this time
        self._credit = CREDIT_SECONDS

    def note(self, sent_at: float, now: float, *, heartbeat: float) -> float:
        """Record a mail. Returns the seconds to credit, if the page was offline before it."""
        silence = now - self.heard_at
        self.heard_at, self.received_until = now, self._believed(sent_at, now)
        return self._spend(silence) if silence > heartbeat + OFFLINE_SECONDS else 0.0

    def time_of_answer(self, claimed: float, now: float) -> float:
        at = self._believed(claimed, now)
        self._spend(max(0.0, now - at - USUAL_DELAY_SECONDS))
        return at

    def _believed(self, claimed: float, now: float) -> float:
        return max(claimed, now - min(MAX_DELAY_SECONDS, USUAL_DELAY_SECONDS + self._credit))

    def _spend(self, seconds: float) -> float:
        spent = min(seconds, self._credit)
        self._credit -= spent
        return spent
