"""Finished games, their totals and the operator's decisions, in SQL."""
