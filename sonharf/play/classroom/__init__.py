"""Son Harf for a class: its rules as a room takes them, its page's session, and the CSV."""
