"""Standard Webhooks for the news of /me/stream. A message arrives at least once."""
