"""Reads a request's body and query string into structs."""

from functools import cache
from typing import Any

import msgspec
from django.http import HttpRequest

from events.log.refusals import Refused
from games.core.documents import read_json
from games.core.faults import Fault, Invalid

MAX_BODY_BYTES = 64 * 1024


def raw_body(request: HttpRequest, limit: int) -> bytes:
    if int(request.META.get("CONTENT_LENGTH") or 0) > limit:
        raise Refused("too_large", f"The body of this request may be at most {limit} bytes.")
    return request.body


def json_body(raw: bytes) -> Any:
    """Whatever its Content-Type says, so that a bare `curl -d` works. No body is an empty object."""
    return read_json(raw) if raw.strip() else {}


@cache
def _fields(kind: type[msgspec.Struct]) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(kind)


def query(request: HttpRequest, kind: type[msgspec.Struct]) -> Any:
    """Parameters that `kind` does not have are ignored."""
    if not request.META.get("QUERY_STRING"):
        return kind()
    values, faults = {}, []
    for field in _fields(kind):
        if (text := request.GET.get(field.name)) is None:
            continue
        try:
            if "\0" in text:
                raise msgspec.ValidationError("Text may not contain the NUL character")
            values[field.name] = msgspec.convert(text, field.type, strict=False)
        except msgspec.ValidationError as error:
            faults.append(Fault(f"/{field.name}", f"The query parameter `{field.name}` is wrong: {error}."))
    if faults:
        raise Invalid(*faults)
    return kind(**values)
