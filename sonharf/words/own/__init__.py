"""A player's own word list, from the bytes of a file to the entries that are proposed.

`formats` and `text` make tables, `rows` finds a table's body, `columns` proposes a column, `cells`
cleans each cell, and `reading` puts these steps together.
"""
