"""A toy room game, in which everyone rings one bell. It shows all that a new game needs."""
