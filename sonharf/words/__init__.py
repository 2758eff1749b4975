"""Alphabets, word lists and what people type."""
