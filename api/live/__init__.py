"""Streams and long polls. They wait on the event loop, holding no thread and no database connection."""
