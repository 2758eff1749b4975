"""Son Harf with friends, in a room: its plug-in, its views and its page's session."""
