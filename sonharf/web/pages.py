"""The app's addresses."""

from collections.abc import Mapping

PAGE_PATHS = {"chain": "", "scores": "scores", "daily": "daily", "hunt": "hunt"}
UNLISTED_PATHS = {"privacy": "privacy", "operator": "operator"}  # the header leaves them out
ALL_PATHS = PAGE_PATHS | UNLISTED_PATHS
PAGE_OF_QUERY = {"room": "hunt", "day": "daily"}


def page_of_link(query: Mapping[str, str]) -> str:
    """The page that a shared link, which always points at the root, is meant for."""
    return next((page for key, page in PAGE_OF_QUERY.items() if key in query), "chain")
