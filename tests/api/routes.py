"""Lists the server's routes, for the tests that need a row for each."""

from django.urls import URLResolver, get_resolver


def routes(resolver=None, above=""):
    """Yields each method and route but the admin's, whose pages tests/api/admin/test_access.py walks."""
    for one in (resolver or get_resolver()).url_patterns:
        route = above + str(one.pattern)
        if isinstance(one, URLResolver):
            yield from () if route == "admin/" else routes(one, route)
        else:
            view = getattr(one.callback, "cls", None)
            methods = [name for name in ("get", "post", "put", "patch", "delete") if hasattr(view, name)]
            yield from ((method.upper(), route) for method in methods or ["get"])
