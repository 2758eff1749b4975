"""Rooms for any game: seats, the host, presence, chat and stores.

`room` holds the values, and `game` says what a game must offer to be played in one. `seats`,
`presence` and `chat` are pure. `service` is the only module that reads a clock or writes a store.
"""
