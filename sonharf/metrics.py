"""What this process counts for Prometheus. Nothing here names a player or a word."""

from prometheus_client import Counter, Gauge, Histogram

PLAYERS = Gauge("sonharf_players", "Browsers that are active on this replica")
SPEAKERS = Gauge("sonharf_speakers", "Players who are being listened to")
HEARING_QUEUE = Gauge("sonharf_hearing_queue", "Words that wait for the recogniser")
OLDEST_WAIT = Gauge(
    "sonharf_oldest_waiting_game_seconds", "How long a game has waited to be stored"
)
VERDICT_SECONDS = Histogram(
    "sonharf_verdict_seconds",
    "From a word's place in the queue to the recogniser's verdict",
    buckets=(0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10),
)
VERDICTS = Counter("sonharf_verdicts", "Verdicts of the recogniser", ["status"])
WRITE_ERRORS = Counter("sonharf_write_errors", "Failed writes of a finished game", ["to"])
for _place in ("database", "disk"):  # a rate needs the zero that comes before the first error
    WRITE_ERRORS.labels(to=_place)
