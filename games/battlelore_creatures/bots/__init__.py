"""How the bots think: exact odds, the easy bot's instincts, and a planner for whole turns."""
