"""Reading and appending to the stored log."""
