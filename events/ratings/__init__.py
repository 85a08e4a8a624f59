"""Ratings, derived from the logs of rated matches."""

from events.store.matches import Match


def count(match: Match) -> None:
    """Called in the transaction that finishes a rated match."""


def rebuild() -> None:
    """Called once the match rows have been rebuilt."""
