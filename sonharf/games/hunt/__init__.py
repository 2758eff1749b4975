"""Kelime Avı, the party game also known as Contact.

`state` holds the values. `actions.apply` plays what a player does, `flow` moves on when a deadline
passes or someone comes or goes, and `view.view_for` says what one player may know.
"""
