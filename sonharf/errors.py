"""The two errors that are meant for people: one for the operator, and one for a player."""

from enum import StrEnum


class OperatorError(Exception):
    """The message says what is wrong, and is shown with no traceback."""

    exit_code = 1


class RefusedError(Exception):
    """A player asked for something that cannot be done. The page has the wording of `reason`."""

    def __init__(self, reason: StrEnum, details: object = None) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.details = details  # what the page needs to explain it; it must serialise as JSON
