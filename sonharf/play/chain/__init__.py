"""A live game of Son Harf."""
