"""Hearing a word and saying one."""
