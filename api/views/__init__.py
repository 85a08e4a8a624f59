"""The endpoints. Their docstrings are the reference that users read."""

BASE = "/api/v1"
