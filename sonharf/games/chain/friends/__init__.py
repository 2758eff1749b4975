"""Son Harf in a room: one chain, a few lives each, and the last player standing wins.

Words, clocks and lives are judged by `chain.step`, as in a solo game. This package adds what only
a room has: a lobby, pauses between turns, players who come and go, and a tally of wins.
"""
