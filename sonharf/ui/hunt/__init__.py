"""The Kelime Avı page."""
