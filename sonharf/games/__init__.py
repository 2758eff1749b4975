"""Pure rules, a package a game. No clock, disk, thread, setting or wording."""
