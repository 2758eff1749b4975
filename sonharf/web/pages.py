"""The app's addresses."""

from collections.abc import Mapping

from sonharf.rooms.codes import CODE_DIGITS

PAGE_PATHS = {"chain": "", "scores": "scores", "daily": "daily", "hunt": "hunt"}
# The header leaves these out.
UNLISTED_PATHS = {"friends": "friends", "privacy": "privacy", "operator": "operator"}
ALL_PATHS = PAGE_PATHS | UNLISTED_PATHS


def page_of_link(query: Mapping[str, str]) -> str:
    """The page that a shared link, which always points at the root, is meant for."""
    if "room" in query:
        return "friends" if query["room"].strip().startswith(tuple(CODE_DIGITS)) else "hunt"
    return "daily" if "day" in query else "chain"
