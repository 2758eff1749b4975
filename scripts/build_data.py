"""Rebuild data/ from pinned, published packages. Needs pip and npm for the first run."""

from wordbuild import (
    calendar,
    common_words,
    dictionary,
    english_names,
    geography,
    proper_nouns,
    turkish_names,
)

if __name__ == "__main__":
    lists = (common_words, turkish_names, english_names, geography, proper_nouns)
    for part in (dictionary, *lists, calendar):
        print(f"Building {part.__name__.rpartition('.')[2].replace('_', ' ')}")
        part.build()
