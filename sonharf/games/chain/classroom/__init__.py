"""Son Harf for a class: in each round, every pupil answers the same letter at once.

`state` holds the values, `actions` checks and plays what the host and the pupils do, and `rounds`
moves from round to round. `view` says what each page may know, and `report` sums a game up.
"""
