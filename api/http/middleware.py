"""What every request passes through."""

from collections.abc import Callable
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]


def forgive_trailing_slash(get_response: Handler) -> Handler:
    """With no redirect, which would lose a POST's body."""

    def handle(request: HttpRequest) -> HttpResponse:
        if request.path_info != "/":
            request.path_info = request.path_info.removesuffix("/")
        return get_response(request)

    return handle


def keep_private(get_response: Handler) -> Handler:
    """An answer may hold one seat's secrets, so no shared cache may keep it."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return handle
