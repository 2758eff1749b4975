"""The session that every room game's page builds on."""
