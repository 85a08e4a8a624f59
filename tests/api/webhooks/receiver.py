"""A webhook receiver on loopback, which answers as a test tells it to."""

import json
import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tests.harness.services import eventually, free_port


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def message(self):
        return json.loads(self.body)


def answer(status, headers=None):
    def reply(handler):
        handler.send_response(status)
        for name, value in (headers or {}).items():
            handler.send_header(name, value)
        handler.end_headers()

    return reply


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, body = self.server.receiver, self.rfile.read(int(self.headers["Content-Length"] or 0))
        receiver.received.append(Received(self.path, dict(self.headers), body))
        reply = receiver.replies.pop(0) if receiver.replies else answer(204)
        with suppress(OSError):
            reply(self)

    do_GET = do_POST

    def log_message(self, *details):
        pass


class Listener(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, receiver, family, address):
        self.receiver, self.address_family = receiver, family
        super().__init__((address, receiver.port), Handler)

    def get_request(self):
        self.receiver.connections += 1
        return super().get_request()


class Receiver:
    """`replies` are used up in order. After them it answers 204."""

    def __init__(self, replies):
        self.port, self.replies, self.received, self.connections = free_port(), list(replies), [], 0
        self.url = f"http://127.0.0.1:{self.port}/hook"

    def wait_for(self, count):
        return eventually(lambda: self.received[count - 1 :] and self.received[:count])


@contextmanager
def receiving(*replies, tls=None):
    """It listens wherever `localhost` leads, so that no test can reach any other socket by that name."""
    receiver, listeners = Receiver(replies), []
    named = {(entry[0], entry[4][0]) for entry in socket.getaddrinfo("localhost", None)}
    for family, address in named | {(socket.AF_INET, "127.0.0.1")}:
        with suppress(OSError if family == socket.AF_INET6 else ()):
            listeners.append(Listener(receiver, family, address))
    for listener in listeners:
        if tls:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield receiver
    finally:
        for listener in listeners:
            listener.shutdown()
            listener.server_close()
