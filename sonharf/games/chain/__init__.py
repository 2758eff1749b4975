"""Son Harf: each word starts with the last letter of the one before."""
