"""Format 1 and the engine that referees by it. Nothing here needs Django, a database or the time of day."""
