"""The HTTP API: views, tokens, errors, OpenAPI, streams, webhooks and the web page."""
