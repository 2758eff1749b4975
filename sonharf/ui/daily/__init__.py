"""The screens of 21 Kelime. The game itself is drawn by browser/daily/."""
