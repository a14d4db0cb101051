"""Saved games in the window: their captions, the players' wins, and the replay's controls."""
