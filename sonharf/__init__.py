"""Son Harf: Turkish word games. Nothing in this package is public; see docs/architecture.md."""
