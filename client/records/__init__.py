"""Saved games in the window: opening, listing and watching them."""
