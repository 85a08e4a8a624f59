"""Downloads an export into a file that only ever holds whole archives, and goes on from where that ends."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import BinaryIO

import httpx
import msgspec

from config.cli.archives.ndjson import EndlessLine, lines_of
from config.cli.failure import CommandFailed
from events.log.archive import COUNT_HEADER
from games.core.documents import whole_number
from games.core.words import counted, printable

_MOST_WAIT_SECONDS = 60


class Cut(Exception):
    """The export ended early, for a reason that may pass."""

    def __init__(self, reason: str, wait_seconds: int = 0) -> None:
        super().__init__(reason)
        self.wait_seconds = min(wait_seconds, _MOST_WAIT_SECONDS)


class _Damaged(Exception):
    def __init__(self, match_id: str) -> None:
        super().__init__(match_id)
        self.match_id = match_id


class _PlaceLost(Exception):
    """The server's export does not have the last archive that was saved."""


class _Header(msgspec.Struct):
    match: str


class _Line(msgspec.Struct):
    """As much of a line as tells an archive from a problem."""

    header: _Header | None = None
    code: str = ""
    detail: str = ""
    match: str = ""


_LINE = msgspec.json.Decoder(_Line)


def _parsed(line: bytes) -> _Line:
    try:
        return _LINE.decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return _Line()


def _refusal(response: httpx.Response) -> Exception:
    status = response.status_code
    reason = f"The server answered with status {status}. {_parsed(response.read()).detail}".strip()
    if status == 429 or status >= 500:
        return Cut(reason, whole_number(response.headers.get("Retry-After", "")) or 0)
    if response.has_redirect_location:
        reason += f" It points to {response.headers['Location']}."
    elif status in (200, 404, 405):
        reason += " That is no export: check the URL, and that the server is newer than release 1.1.0."
    return CommandFailed(printable(reason))


class Download:
    """`file` is open to read and append. `on_progress` is told the archives saved, and how many are due in all."""

    def __init__(
        self,
        http: httpx.Client,
        filters: Sequence[tuple[str, str]],
        file: BinaryIO,
        *,
        skip: Collection[str],
        on_progress: Callable[[int, int], None],
    ) -> None:
        self._http, self._filters, self._file = http, filters, file
        self._skip, self._on_progress = skip, on_progress
        self.saved = self.size = 0
        self.skipped: set[str] = set()
        self._newest: deque[tuple[str, bytes]] = deque(maxlen=2)
        #: The last line that was saved, until the server has sent it again.
        self._overlap: bytes | None = None
        file.seek(0)
        for line in file:
            if not line.endswith(b"\n") or not (header := _parsed(line).header):
                break
            self._note(header.match, line)
        file.truncate(self.size)

    def _note(self, match_id: str, line: bytes) -> None:
        self.saved, self.size = self.saved + 1, self.size + len(line)
        self._newest.append((match_id, line))

    def _take(self, after: str | None) -> None:
        query = (*self._filters, *([("after", after)] if after else ()))
        with self._http.stream("GET", "/archives", params=query) as response:
            if response.status_code == 400 and self._overlap:
                raise _PlaceLost
            due = whole_number(response.headers.get(COUNT_HEADER, ""))
            if response.status_code != 200 or due is None:
                raise _refusal(response)
            for line in lines_of(response):
                found, due = _parsed(line), due - 1
                if found.header is None and not found.match:
                    raise Cut(found.detail or "A line is no archive.")
                if found.header is None:
                    raise _Damaged(found.match)
                if self._overlap is None:
                    self._file.write(line)
                    self._note(found.header.match, line)
                elif line == self._overlap:
                    self._overlap = None
                self._on_progress(self.saved, self.saved + max(due, 0))
        if due > 0:
            raise Cut(f"The answer lacks its last {counted(due, 'archive')}.")
        if self._overlap:
            raise _PlaceLost

    def finish(self) -> None:
        """Saves the rest, or raises `Cut` or `CommandFailed`."""
        # It asks for the last archive again, to be sure of its place: the server may have been restored since, and
        # an import's header may have the id of another match.
        after = self._newest[0][0] if len(self._newest) == 2 else None
        self._overlap = self._newest[-1][1] if self._newest else None
        while True:
            try:
                return self._take(after)
            except httpx.HTTPError as error:
                raise Cut(f"The connection failed: {str(error) or type(error).__name__}") from None
            except EndlessLine:
                raise Cut("The last line does not end.") from None
            except _Damaged as damaged:
                if (after := damaged.match_id) not in self._skip:
                    message = (
                        f"Match {after} is damaged on the server. To go on without it, add --skip {after}"
                    )
                    raise CommandFailed(printable(f"The export is incomplete. {message}"), 1) from None
                self.skipped.add(after)
            except _PlaceLost:
                after = self._overlap = None
                self.saved = self.size = self._file.truncate(0)
                self._newest.clear()
