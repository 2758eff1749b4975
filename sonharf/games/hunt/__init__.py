"""Kelime Avı, the party game also known as Contact.

`room` holds the values. A room moves on in three ways only: `seats` lets people in and hears
their heartbeats, `actions.apply` plays what they do, and `flow.advance` lets time pass.
`view.view_for` says what one player may know.
"""
