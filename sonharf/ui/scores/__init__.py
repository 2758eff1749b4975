"""The Skorlar page."""
