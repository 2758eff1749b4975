"""21 Kelime's card on Skorlar. The game itself is drawn by browser/daily/."""
