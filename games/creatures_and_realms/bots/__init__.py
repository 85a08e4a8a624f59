"""How the bots judge a position, and plan a turn."""
