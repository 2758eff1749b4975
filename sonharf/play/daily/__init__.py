"""The server's side of 21 Kelime. It stores no player's progress; the browser does."""
