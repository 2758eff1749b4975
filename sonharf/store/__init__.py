"""Results in SQL, and live rooms."""
