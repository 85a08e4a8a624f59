"""The web page: one document and its static files, which use nothing but the public API."""
