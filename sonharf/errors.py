"""The base of the faults that an operator can mend."""


class OperatorError(Exception):
    """The message says what is wrong, and is shown with no traceback."""

    exit_code = 1
