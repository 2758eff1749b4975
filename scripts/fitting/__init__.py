"""Fits Whisper to lone words in rooms. docs/adaptation.md gives the commands."""
