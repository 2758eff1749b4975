"""A player's own word list, from the bytes of a file to the entries that are proposed.

`text` and `workbook` make a table, `rows` finds its body, `columns` proposes a column, `cells`
cleans each cell, and `reading` puts these steps together.
"""
