"""Looking up generals, cards, rule terms and ways to play."""
