"""The ASGI app. Django answers every request in a small thread pool; only the waiting happens here.

Django's own ASGI handler is a third as fast, and holds a thread and a connection for each stream.
"""

import asyncio
import io
import logging
import socket
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from typing import Any, TypeAlias, TypeVar

from django.conf import settings

from api.http import metrics
from api.http.prefix import is_liveness_probe
from api.http.problems import problem
from api.live import lanes, limits
from api.live.batching import Batching
from api.live.bodies import Body
from api.live.downloads import Download
from api.live.hold import AWAY, HOLD, KEEP_ALIVE, Feed, Hold, Hub
from api.live.lanes import ClientGone, Lane, Turn
from api.live.polls import ASK_THE_VIEW, Answer, headers_of
from api.live.rounds import Round
from api.live.waiting import LoopHold, Rounds
from events.log.refusals import Refused
from events.store import connections

logger = logging.getLogger(__name__)

T = TypeVar("T")
Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]

BODY_SECONDS = 60
_NAP_SECONDS, _MOST_NAPS = 0.001, 4
_CROWD_PATIENCE_SECONDS = 0.02
_SEND_BYTES = 64 * 1024


def _announced(scope: Message) -> int:
    return next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)


async def _give_way(is_needed: Callable[[], object]) -> None:
    """Pauses for about as long as a move takes, at most."""
    for _ in range(_MOST_NAPS):
        if not is_needed():
            return
        await asyncio.sleep(_NAP_SECONDS)


async def _read(body: Body, receive: Receive, *, only_if_short: bool = False) -> bool:
    """Reads on in the body. Returns False if the client has gone, or is too slow."""
    with suppress(TimeoutError):
        async with asyncio.timeout(BODY_SECONDS):
            while not body.is_whole and (body.is_short or not only_if_short):
                message = await receive()
                if message["type"] == "http.disconnect":
                    return False
                body.add(message["body"], is_last=not message.get("more_body"))
                if not only_if_short:
                    await _give_way(lambda: lanes.quick.arrivals)
            return True
    return False


@contextmanager
def _watching(receive: Receive, hold: LoopHold) -> Iterator["asyncio.Future[Message]"]:
    """Tells the hold if the client goes."""

    async def watch() -> Message:
        while (message := await receive())["type"] != "http.disconnect":
            pass
        hold.lose_client()
        return message

    gone = asyncio.ensure_future(watch())
    try:
        yield gone
    finally:
        gone.cancel()


def _was_body_dropped(scope: Message) -> bool:
    """Whether a body that came empty was announced, with `Upgrade`. Plain uvicorn drops those; see protocol.py."""
    headers = dict(scope["headers"])
    return b"upgrade" in headers and (
        b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > 0
    )


def _environ(scope: Message, body: Body) -> dict[str, Any]:
    environ: dict[str, Any] = {}
    for raw_name, raw_value in scope["headers"]:
        # In an environ, a name with an underscore could pass for a proxy's header with a hyphen.
        if b"_" not in raw_name:
            name, value = (
                "HTTP_" + raw_name.decode("latin-1").upper().replace("-", "_"),
                raw_value.decode("latin-1"),
            )
            environ[name] = f"{environ[name]},{value}" if name in environ else value
    host, port = scope["server"] or ("localhost", 80)
    prefix = scope.get("root_path", "").rstrip("/")
    environ.update(
        {
            "REQUEST_METHOD": scope["method"],
            "SCRIPT_NAME": prefix.encode().decode("latin-1"),
            "PATH_INFO": scope["path"].removeprefix(prefix).encode(errors="replace").decode("latin-1"),
            "QUERY_STRING": scope["query_string"].decode("latin-1"),
            "CONTENT_LENGTH": str(body.length),
            # Forms need it. Its parameters are left out, since a charset would change how the query is read.
            "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", "").partition(";")[0],
            "SERVER_NAME": host,
            "SERVER_PORT": str(port),
            "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
            "wsgi.url_scheme": scope["scheme"],
            "wsgi.input": io.BytesIO(body.data()),
            "wsgi.errors": sys.stderr,
        }
    )
    return environ


def _transport(send: Send) -> Any:
    """uvicorn's connection, for the things below that ASGI has no words for."""
    return getattr(getattr(send, "__self__", None), "transport", None)


def _hang_up(send: Send) -> None:
    """A graceful close would wait for a reader that is not reading."""
    if transport := _transport(send):
        transport.abort()


def _cut(send: Send) -> None:
    """Closes once all that was sent has left, but without the last chunk, so the client knows that more was due."""
    if transport := _transport(send):
        transport.close()


def _limit_buffer(send: Send) -> None:
    """Left alone, the kernel would keep megabytes for each reader that has stopped."""
    if (transport := _transport(send)) and not transport.is_closing():
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, limits.STREAM_BUFFER_BYTES
        )


async def _send_more(send: Send, data: bytes) -> None:
    """Sends part of a body, or raises TimeoutError if the reader has made no room for it in time."""
    async with asyncio.timeout(settings.SLOW_READER_SECONDS):
        await send({"type": "http.response.body", "body": data, "more_body": True})


def _heavy(work: Callable[[], T], hold: LoopHold) -> T:
    connections.renew_if_lost()
    with lanes.giving_way(lambda: not hold.is_gone):
        return work()


class Bridge:
    def __init__(self, wsgi: Callable[..., Any], hub: Hub) -> None:
        self._wsgi = wsgi
        self._hub = hub
        self._views = ThreadPoolExecutor(settings.WEB_THREADS, "view")
        self._liveness = ThreadPoolExecutor(1, "liveness")
        self._lanes = {lane: ThreadPoolExecutor(1, lane.name) for lane in lanes.LANES}
        self._rounds = Rounds()
        self._batching = Batching()
        #: GETs leave a thread to the moves.
        self._reading = asyncio.Semaphore(max(1, settings.WEB_THREADS - 1))
        self._crowd = asyncio.Lock()
        self._writes = 0
        #: Refused bodies take turns, so that a pass of the loop reads a chunk of one and not of each.
        self._discarding = asyncio.Lock()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = Body(_announced(scope))
        if not await _read(body, receive, only_if_short=True):
            _hang_up(send)
            return
        if body.is_whole and not body.data() and _was_body_dropped(scope):
            refusal = problem(
                "invalid_request", "This server cannot read a body sent with `Upgrade`. Use HTTP/1.1."
            )
            headers = [(b"Content-Type", refusal["Content-Type"].encode()), (b"Connection", b"close")]
            await self._answer(send, Answer(refusal.status_code, headers, refusal.content))
            return
        hold = LoopHold(self._hub, body, self._rounds)
        try:
            answer = await self._in_batch(scope, hold) or await self._quickly(scope, hold)
            while hold.is_queued:
                answer = await self._queue(scope, receive, hold)
            if hold.download and answer.status == 200:
                await self._download(receive, send, hold, hold.download, answer)
            elif hold.feed:
                await self._stream(receive, send, hold, hold.feed, answer)
            elif hold.is_waiting:
                await self._answer(send, await self._poll(scope, receive, hold))
            elif body.is_whole:
                await self._answer(send, answer)
            else:
                hold.release()
                await self._answer_early(receive, send, answer)
        except ClientGone:
            _hang_up(send)
            # uvicorn logs an error for an app that returns with no answer before it has seen the connection close.
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            hold.release()

    def _run_view(self, scope: Message, hold: Hold) -> Answer:
        connections.renew_if_lost()
        return self._call_django(scope, hold)

    def _call_django(self, scope: Message, hold: Hold) -> Answer:
        started: list[Any] = []
        response = self._wsgi(_environ(scope, hold.body) | {HOLD: hold}, lambda *reply: started.extend(reply))
        try:
            body = b"".join(response)
        finally:
            response.close()
        return Answer(int(started[0][:3]), headers_of(started[1]), body)

    async def _in_batch(self, scope: Message, hold: Hold) -> Answer | None:
        is_short_post = scope["method"] == "POST" and hold.body.is_whole
        if not (match_id := is_short_post and self._batching.match_to_draft(scope["path"])):
            return None
        self._writes += 1
        try:
            answer = await self._batching.answer(match_id, hold, partial(self._call_django, scope, hold))
        finally:
            self._writes -= 1
        if answer and hold.report:
            hold.report()
            hold.step_aside()
        return answer

    async def _quickly(self, scope: Message, hold: LoopHold) -> Answer:
        run = partial(hold.loop.run_in_executor, self._views, self._run_view, scope, hold)
        if is_liveness_probe(scope["path"], scope.get("root_path", "")):
            answer = await hold.loop.run_in_executor(self._liveness, self._run_view, scope, hold)
        elif scope["method"] == "GET" and self._reading.locked():
            answer = await self._in_crowd(run)
        elif scope["method"] == "GET":
            async with self._reading:
                answer = await run()
        else:
            self._writes += 1
            try:
                answer = await run()
            finally:
                self._writes -= 1
        hold.step_aside()
        return answer

    async def _in_crowd(self, run: Callable[[], "asyncio.Future[Answer]"]) -> Answer:
        """Runs a burst of GETs one at a time, since each busy thread delays a move. A slow one is not waited for."""
        async with AsyncExitStack() as thread:
            async with self._crowd:
                await thread.enter_async_context(self._reading)
                await _give_way(lambda: self._writes)
                with lanes.short_switches:
                    await asyncio.wait([running := run()], timeout=_CROWD_PATIENCE_SECONDS)
            return await running

    async def _in_lane(
        self, lane: Lane, hold: LoopHold, gone: "asyncio.Future[Message]", work: Callable[[], T]
    ) -> T:
        """Does the work when the client's turn has come, or raises `ClientGone`."""
        begun: asyncio.Future[Any] = hold.loop.create_future()
        with lane.queue(Turn(hold.client, partial(hold.loop.call_soon_threadsafe, begun.set_result, None))):
            await asyncio.wait([begun, gone], return_when=asyncio.FIRST_COMPLETED)
            if gone.done():
                raise ClientGone
            return await hold.loop.run_in_executor(self._lanes[lane], _heavy, work, hold)

    async def _queue(self, scope: Message, receive: Receive, hold: LoopHold) -> Answer:
        """Reads the rest of the body, and runs the view again in the lane that it asked for."""
        assert hold.lane
        hold.is_queued = False
        try:
            if not hold.body.is_whole and not await _read(hold.body, receive):
                raise ClientGone
        except Refused as refusal:
            hold.refusal = refusal
            hold.body.release()
            return await self._quickly(scope, hold)
        with _watching(receive, hold) as gone:
            try:
                return await self._in_lane(hold.lane, hold, gone, partial(self._run_view, scope, hold))
            except ClientGone:
                logger.info("A request for %s was dropped because its client has gone", scope["path"])
                raise

    async def _answer(self, send: Send, answer: Answer, *, is_last: bool = True) -> None:
        if answer.status not in (204, 304) and not any(
            name == b"Content-Length" for name, _ in answer.headers
        ):
            answer.headers.append((b"Content-Length", b"%d" % len(answer.body)))
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
        await send({"type": "http.response.body", "body": answer.body, "more_body": not is_last})

    async def _answer_early(self, receive: Receive, send: Send, answer: Answer) -> None:
        """Answers at once though the body has not all come, and throws the rest away."""
        await self._answer(send, answer, is_last=False)
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.DISCARD_SECONDS):
                while (await receive()).get("more_body"):
                    async with self._discarding:
                        await asyncio.sleep(0)
                        await _give_way(lambda: lanes.quick.arrivals)
        await send({"type": "http.response.body", "body": b""})

    async def _download(
        self, receive: Receive, send: Send, hold: LoopHold, download: Download, answer: Answer
    ) -> None:
        """Nothing is read until the last piece was taken, so a slow reader costs one piece."""
        with _watching(receive, hold) as gone:
            await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
            try:
                while True:
                    read = download.give_up if self._hub.is_closing else download.read
                    piece = await self._in_lane(lanes.DOWNLOADS, hold, gone, read)
                    for start in range(0, len(piece.data), _SEND_BYTES):
                        await _send_more(send, piece.data[start : start + _SEND_BYTES])
                    async with asyncio.timeout(settings.SLOW_READER_SECONDS):
                        if piece.is_last:
                            await send({"type": "http.response.body", "body": b""})
                            return
                        if piece.is_cut:
                            _cut(send)
                            await asyncio.shield(gone)
            except TimeoutError:
                logger.info("A download was dropped because its reader is too slow")
                raise ClientGone from None

    async def _poll(self, scope: Message, receive: Receive, hold: LoopHold) -> Answer:
        with _watching(receive, hold):
            while True:
                assert hold.poll
                answer = await hold.follow(hold.poll, hold.until - time.monotonic())
                if hold.is_gone:
                    raise ClientGone
                if answer and answer is not ASK_THE_VIEW:
                    return answer
                hold.is_waiting = False
                answer = await self._quickly(scope, hold)
                if not hold.is_waiting:
                    return answer

    async def _stream(self, receive: Receive, send: Send, hold: LoopHold, feed: Feed, answer: Answer) -> None:
        """Nothing is read from the feed until the last batch was taken, so a slow reader costs one batch."""
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers[:]})
        # They would be a tenth of what an idle stream holds. The server has a copy, since it may send them later.
        answer.headers.clear()
        _limit_buffer(send)
        with _watching(receive, hold) as gone, metrics.open_stream():
            batch = await hold.follow(feed, 0, is_due=True)
            while not hold.is_gone:
                try:
                    await _send_more(send, (batch and batch.data) or KEEP_ALIVE)
                except TimeoutError:
                    logger.info("A stream was dropped because its reader is too slow")
                    raise ClientGone from None
                if (batch and batch.is_last) or self._hub.is_closing or not hold.quiet_seconds():
                    break
                if batch is AWAY:
                    await asyncio.sleep(1)
                    batch = await hold.follow(feed, 0, is_due=True)
                elif batch and batch.has_more:
                    catch_up = partial(feed.read, Round([feed.caller]))
                    batch = await self._in_lane(lanes.READS, hold, gone, catch_up)
                else:
                    batch = await hold.follow(feed, hold.quiet_seconds())
        await send({"type": "http.response.body", "body": b""})
