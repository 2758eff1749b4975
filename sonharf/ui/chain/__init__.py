"""The Son Harf page."""
