"""How a command fails."""


class CommandError(Exception):
    """The message is printed as it is, with no traceback."""
