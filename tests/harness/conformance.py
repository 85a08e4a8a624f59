"""Holds every answer that a test's client gets against the server's own OpenAPI document."""

import re
import threading

import httpx
import jsonschema_rs

PROBLEM = "application/problem+json"
_UNROUTED = {
    "content": {PROBLEM: {"schema": {"$ref": "#/components/schemas/Problem"}}},
    "x-problem-codes": [
        "not_found",
        "method_not_allowed",
        "invalid_request",
        "unauthenticated",
        "rate_limited",
    ],
}
_MEANINGFUL_HEADERS = ("Location", "ETag", "Retry-After", "Idempotent-Replayed")


class Mismatch(AssertionError):
    pass


def _cause(error):
    """In a union, the complaint of the member that came nearest: the deepest, of one whose tag is right."""
    depth = len(error.instance_path)

    def is_wrong_tag(complaint):
        return complaint.kind.name == "const" and len(complaint.instance_path) == depth + 1

    members = [one for one in getattr(error.kind, "context", ()) if not any(map(is_wrong_tag, one))]
    causes = [_cause(complaints[0]) for complaints in members]
    return max(causes, key=lambda cause: len(cause.instance_path), default=error)


class Document:
    def __init__(self, document):
        self._document, self._validators = document, {}
        self._routes = [
            (re.compile(re.sub(r"\\{\w+\\}", "[^/]+", re.escape(path)) + "/?"), methods)
            for path, methods in sorted(document["paths"].items(), key=lambda item: item[0].count("{"))
        ]

    def check(self, schema, value):
        key = repr(schema)
        if key not in self._validators:
            whole = schema | {"components": {"schemas": self._document["components"]["schemas"]}}
            self._validators[key] = jsonschema_rs.Draft202012Validator(whole, validate_formats=True)
        if not self._validators[key].is_valid(value):
            cause = _cause(next(self._validators[key].iter_errors(value)))
            raise Mismatch(f"at /{'/'.join(map(str, cause.instance_path))}: {cause.message[:600]}")

    def _described(self, response):
        request, status = response.request, str(response.status_code)
        methods = next((methods for route, methods in self._routes if route.fullmatch(request.url.path)), {})
        if request.method.lower() not in methods:
            return _UNROUTED
        described = methods[request.method.lower()]["responses"].get(status)
        if described is None:
            raise Mismatch("this status is not listed")
        if "$ref" in described:
            return self._document["components"]["responses"][described["$ref"].rpartition("/")[2]]
        return described

    def _check_headers(self, response, headers):
        for name in {*headers, *_MEANINGFUL_HEADERS}:
            if name in response.headers and name not in headers:
                raise Mismatch(f"the header {name} is not listed")
            if name not in response.headers and headers.get(name, {}).get("required"):
                raise Mismatch(f"the header {name} is missing")

    def check_response(self, response):
        described = self._described(response)
        media_type = response.headers.get("Content-Type", "").partition(";")[0]
        if described is not _UNROUTED:
            self._check_headers(response, described.get("headers", {}))
        if "content" not in described:
            if response.read():
                raise Mismatch("it should have no body")
        elif media_type not in described["content"]:
            raise Mismatch(f"the media type {media_type} is not listed")
        elif media_type.endswith("json"):
            response.read()
            body = response.json()
            self.check(described["content"][media_type]["schema"], body)
            if media_type == PROBLEM and body["code"] not in described["x-problem-codes"]:
                raise Mismatch(f"the code {body['code']} is not listed")

    def check_event(self, response, event):
        events = self._described(response)["content"]["text/event-stream"]["x-events"]
        if event.name not in events:
            raise Mismatch(f"the event {event.name} is not listed")
        self.check(events[event.name], event.data)


class _Latest:
    """A server takes a while to make its document, so another's is used for as long as it fits."""

    def __init__(self):
        self._document, self._lock = None, threading.Lock()

    def _fetch(self, response):
        url = response.request.url.copy_with(raw_path=b"/api/schema?format=json")
        self._document = Document(httpx.get(url, timeout=120, verify=False).raise_for_status().json())

    def hold(self, response, check):
        with self._lock:
            if self._document is None:
                self._fetch(response)
        try:
            check(self._document)
        except Mismatch:
            self._fetch(response)
            try:
                check(self._document)
            except Mismatch as mismatch:
                asked = f"{response.request.method} {response.request.url.path}"
                raise Mismatch(
                    f"The {response.status_code} of {asked} breaks the schema: {mismatch}"
                ) from None


_latest = _Latest()


def check_response(response):
    """An httpx event hook."""
    request = response.request
    if request.url.path.startswith("/api/v1/") and request.method not in ("HEAD", "OPTIONS"):
        _latest.hold(response, lambda document: document.check_response(response))


def checked_events(response, events):
    for event in events:
        _latest.hold(response, lambda document, event=event: document.check_event(response, event))
        yield event
