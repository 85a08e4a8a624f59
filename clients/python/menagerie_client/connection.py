"""Speaks HTTP to one server: retries with keys, follows pages, and resumes streams."""

import logging
import random
import time
import uuid
from collections.abc import Iterator, Mapping
from typing import Any

import httpx
from httpx_sse import EventSource

from menagerie_client.errors import MenagerieError, Unreachable, error_of
from menagerie_client.objects import Event, Json

logger = logging.getLogger("menagerie_client")

#: A stream has a comment line every 10 seconds, so one that is silent for this long is dead.
SILENCE_SECONDS = 30.0
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.2, 5.0


class Patience:
    """Pauses between tries, longer each time, for a number of seconds from the first failure."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._pause = seconds, FIRST_PAUSE_SECONDS
        self._since: float | None = None

    def wait(self, error: MenagerieError, asked: float = 0) -> None:
        """Sleeps until the next try is due, or raises the error if that would be too late."""
        if self._since is None:
            self._since = time.monotonic()
            logger.info("Trying again: %s", error)
        pause = max(asked, self._pause * random.uniform(0.5, 1))
        if time.monotonic() + pause > self._since + self._seconds:
            raise error
        time.sleep(pause)
        self._pause = min(2 * self._pause, LONGEST_PAUSE_SECONDS)

    def succeed(self) -> None:
        """Logs the end of a failure, if there was one. The next gets the whole time again."""
        if self._since is not None:
            logger.info("The server answers again, after %.1f s", time.monotonic() - self._since)
        self._since, self._pause = None, FIRST_PAUSE_SECONDS

    def wait_after(self, response: httpx.Response) -> None:
        """Waits if the same request may succeed later, and otherwise raises the answer as an error."""
        if response.status_code != 429 and not response.is_server_error:
            raise error_of(response)
        asked = response.headers.get("Retry-After", "")
        self.wait(error_of(response), int(asked) if asked.isdecimal() else 0)


def _given(query: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in query.items() if value is not None}


class Connection:
    """Paths are under `/api/v1`. Query parameters that are None are left out. Threads may share it."""

    def __init__(self, url: str, token: str | None, patience: float) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"A server's URL starts with http:// or https://, and {url!r} does not.")
        self.url, self.patience = url.rstrip("/").removesuffix("/api/v1"), patience
        headers = {"Authorization": f"Bearer {token.strip()}"} if token else {}
        self._http = httpx.Client(base_url=f"{self.url}/api/v1", headers=headers, timeout=SILENCE_SECONDS)

    def close(self) -> None:
        self._http.close()

    def _unreachable(self, error: Exception) -> Unreachable:
        return Unreachable(f"{self.url} is out of reach: {str(error) or type(error).__name__}")

    def request(self, method: str, path: str, body: Any = None, /, **query: Any) -> httpx.Response:
        """Returns the successful answer. Every try has the same key, so the request takes effect once."""
        request = self._http.build_request(
            method,
            path,
            json=body,
            params=_given(query) or None,
            headers={"Idempotency-Key": str(uuid.uuid4())} if method == "POST" else None,
            timeout=SILENCE_SECONDS + float(query.get("wait") or 0),
        )
        patience = Patience(self.patience)
        while True:
            try:
                response = self._http.send(request)
            except httpx.TransportError as error:
                patience.wait(self._unreachable(error))
                continue
            if response.is_success:
                patience.succeed()
                return response
            patience.wait_after(response)

    def pages(self, path: str, /, **query: Any) -> Iterator[Any]:
        """Yields each result of a list, and asks for a page only when it is needed."""
        while True:
            page: Json = self.request("GET", path, **query).json()
            yield from page["results"]
            if not page["next"]:
                return
            # Only the query is taken, so that the token goes to no other address.
            query = dict(httpx.URL(page["next"]).params)

    def events(self, path: str, seconds: float, /, **query: Any) -> Iterator[Event]:
        """Yields each event of a stream once, until its `end`. It tries for `seconds` to mend a break."""
        resume: dict[str, str] = {}
        patience = Patience(seconds)
        while True:
            try:
                with self._http.stream("GET", path, params=_given(query) or None, headers=resume) as response:
                    if response.status_code == 204:
                        return
                    if not response.is_success:
                        response.read()
                        patience.wait_after(response)
                        continue
                    patience.succeed()
                    for event in EventSource(response).iter_sse():
                        if event.id:
                            resume = {"Last-Event-ID": event.id}
                        if event.event == "end":
                            return
                        if event.data:
                            yield Event(event.event, event.id, event.json())
                patience.wait(Unreachable(f"{self.url} closed the stream."))
            except httpx.TransportError as error:
                patience.wait(self._unreachable(error))
