"""What all endpoints share: tokens, limits, parsing, safe retries and errors."""
