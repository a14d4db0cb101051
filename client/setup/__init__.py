"""What is chosen before a game, alike at a local table and in a lobby."""
