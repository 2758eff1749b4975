"""What serves 21 Kelime. Nothing here remembers a player: progress lives in the browser."""
