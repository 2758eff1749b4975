"""Son Harf with friends: one chain, some lives each, and the last one standing wins.

Words and a turn's clock are judged by the solo game's `step`. `state` holds the values, `actions`
is the guarded entry, and `flow` passes the turn on.
"""
