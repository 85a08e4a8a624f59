"""The log of each match, how it is stored, and all that is derived from it."""
