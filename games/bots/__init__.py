"""The search that all games share, and the levels that bots come in."""
