"""A DRF view whose methods declare what they take and give. One declaration drives parsing and OpenAPI."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, Literal, get_type_hints

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.accounts.callers import Caller, Scope
from api.http import idempotency, parsing, throttling
from api.http.rendering import JSON, NDJSON
from api.live.hold import HOLD, Hold
from api.live.lanes import AUDITS, Lane
from events.log.refusals import Refused
from events.store import matches
from events.store.keys import RequestKey
from games.core.convert import convert


@dataclass(frozen=True, kw_only=True)
class Operation:
    id: str
    tag: str
    #: The handler's docstring: a summary line, and perhaps a description.
    doc: str
    #: The type of the JSON answer, or of a stream's events. None for no body, or one that is not JSON.
    answer: Any
    status: int
    media_type: str
    #: The codes of its errors, besides those that any request can meet.
    errors: Sequence[str]
    needs_token: bool
    scope: Scope | Literal["any"]
    seat_bound: bool
    relay: bool
    body: Any
    #: Whether the handler reads the body itself.
    takes_bytes: bool
    max_bytes: int
    retries: str
    lane: Lane | None
    query: Any
    #: Request headers that it reads, with what each is for.
    headers: Mapping[str, str]


def json_response(value: object, status: int = 200, location: str | None = None) -> Response:
    return Response(value, status, headers={"Location": location} if location else None)


def take_turn(request: HttpRequest, lane: Lane) -> None:
    """As `Endpoint.take_turn`, for a page. It raises what `problems.from_exception` answers."""
    client = throttling.client_of(None, request.META)
    request.META[HOLD].take_turn(lane, client, parsing.MAX_BODY_BYTES)


class Endpoint(APIView):
    metadata_class = None
    #: The request's Idempotency-Key, for an operation that keeps its own.
    key: RequestKey | None = None

    @property
    def http(self) -> HttpRequest:
        return self.request._request

    @property
    def operation(self) -> Operation | None:
        """The declaration of the handler that this request is for."""
        return getattr(getattr(self, str(self.http.method).lower(), None), "operation", None)

    @property
    def caller(self) -> Caller | None:
        caller: Any = self.request.user
        return caller if isinstance(caller, Caller) else None

    @property
    def me(self) -> Caller:
        if self.caller is None:
            raise NotAuthenticated
        return self.caller

    @property
    def player(self) -> str | None:
        """Whom services act for. With a seat-bound token it is a `SeatHolder`, so pass it on as it is."""
        return self.caller.name if self.caller else None

    @property
    def owner(self) -> str | None:
        """The name of the token's player, whatever the token is bound to."""
        return self.caller.owner if self.caller else None

    @property
    def client(self) -> str:
        """Whom limits are counted for."""
        return throttling.client_of(self.owner, self.http.META)

    @property
    def hold(self) -> Hold:
        hold: Hold = self.http.META[HOLD]
        return hold

    def take_turn(self, lane: Lane) -> None:
        """Has the handler run again from its start in the lane, unless it is there. Call it before any change."""
        most_bytes = self.operation.max_bytes if self.operation else parsing.MAX_BODY_BYTES
        self.hold.take_turn(lane, self.client, most_bytes)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Undoes DRF's circles of references. Left to the collector, an answer's objects cost a tenth of a command."""
        response = super().dispatch(request, *args, **kwargs)
        if isinstance(response, Response):
            response.render()
            response.renderer_context = {}  # type: ignore[attr-defined]
        self.request.parser_context = {}
        del self.response
        return response

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)


def operation(
    id: str,
    *,
    tag: str,
    answer: Any = None,
    status: int = 200,
    media_type: str = JSON,
    errors: Sequence[str] = (),
    needs_token: bool = False,
    scope: Scope | Literal["any"] | None = None,
    seat_bound: bool = False,
    relay: bool = False,
    headers: Mapping[str, str] | None = None,
    document: Any = None,
    max_bytes: int = parsing.MAX_BODY_BYTES,
    retries: Literal["once", "staged", "repeatable", "own"] = "once",
    lane: Lane | None = None,
) -> Callable[[Callable[..., Any]], Any]:
    """Declares a method of an `Endpoint`.

    The handler takes the route's parameters, and a `body` and a `query` if it annotates them with structs. If it
    reads a `document` itself, its `body` is the raw bytes. It returns an `answer`, or a whole response.
    An operation that answers with `results`, or with NDJSON, is a list, and refuses parameters that it does not know.

    A token needs the `scope`, which by default is `read` for a GET and `play` for the rest. One that is bound to a
    seat is refused unless the operation is `seat_bound`, and always for a `match_id` other than its own. A relay's
    token is refused `manage` unless the operation is for a `relay`.

    Work that can cost much more than a move names its `lane`, where clients take turns. A `document` is read among
    the audits, unless it names another.

    With an Idempotency-Key, a POST runs `once` in the key's transaction, or before it if it is `repeatable`
    anyway, or keeps its `own` record of `self.key`. One that is `staged` runs before it too, changes nothing, and
    returns a function that writes and gives the answer. A POST that names a lane is never `once`.
    """

    def declare(handler: Callable[..., Any]) -> Any:
        hints = get_type_hints(handler, include_extras=True)
        body_type, query_type = hints.get("body"), hints.get("query")
        own_lane = lane or (AUDITS if document else None)
        is_list = media_type == NDJSON or hasattr(answer, "results")

        @wraps(handler)
        def handle(self: Endpoint, request: Request, **arguments: Any) -> HttpResponse:
            caller, sent = self.caller, None
            if self.hold.refusal:
                raise self.hold.refusal
            if own_lane and self.hold.lane is None:
                self.take_turn(own_lane)
            if query_type:
                arguments["query"] = parsing.query(self.http, query_type, strict=is_list)
            elif is_list:
                parsing.query(self.http, parsing.NoQuery, strict=True)
            if document:
                sent = arguments["body"] = parsing.body(request) or b""
            elif body_type:
                sent = parsing.body(request)
                arguments["body"] = convert(sent, body_type)

            def respond(given: Any) -> HttpResponse:
                return given if isinstance(given, HttpResponse) else Response(given, status)

            def prepare() -> Callable[[], HttpResponse]:
                if retries in ("once", "own"):
                    if self.key and retries == "once" and "match_id" in arguments:
                        # A match that this process has not seen may need its whole log folded.
                        with suppress(Refused):
                            matches.load(arguments["match_id"])
                    return lambda: respond(handler(self, **arguments))
                given = handler(self, **arguments)
                return lambda: respond(given() if retries == "staged" else given)

            if caller and self.http.method == "POST":
                self.key = idempotency.key_of(self.http, caller.name, sent)
            if self.key and retries != "own":
                return idempotency.once(self.key, prepare)
            return prepare()()

        handle.operation = Operation(  # type: ignore[attr-defined]
            id=id,
            tag=tag,
            doc=handler.__doc__ or "",
            answer=answer,
            status=status,
            media_type=media_type,
            errors=errors,
            needs_token=needs_token,
            scope=scope or ("read" if handler.__name__ == "get" else "play"),
            seat_bound=seat_bound,
            relay=relay,
            body=document or body_type,
            takes_bytes=bool(document),
            max_bytes=max_bytes,
            retries=retries,
            lane=own_lane,
            query=query_type,
            headers=headers or {},
        )
        return handle

    return declare
