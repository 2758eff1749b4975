"""Kelime Avı in a room: its plug-in, and its page's session."""
