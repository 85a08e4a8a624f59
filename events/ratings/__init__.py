"""Ratings, derived from the logs of rated matches."""
