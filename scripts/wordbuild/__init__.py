"""Builds data/ from published packages."""
