"""What a witness checks of a server's ledger, and what it keeps for the next time."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import httpx
import msgspec
from msgspec.structs import replace

from config.cli.archives.ndjson import EndlessLine, lines_of
from events.log import archive, checkpoints, merkle, notes
from events.log.audit import Evidence, audit
from events.log.canonical import digest
from events.log.checkpoints import Checkpoint, Consistency, Leaves, Orphans
from events.log.format import Digest
from games.core.documents import read_json
from games.core.faults import Invalid
from games.core.records import Record

T = TypeVar("T")

#: The checks of an audit which show that an archive is the log that its last hash stands for.
_WHOLENESS = ("format", "commitment", "pack", "chain", "signature")


class BadLedger(Exception):
    """The server's answers contradict each other, or what it said before."""


class NoAnswer(Exception):
    """The server did not say enough to be judged."""


class Seen(Record, frozen=True):
    """All that a witness keeps."""

    #: As it was served. Its origin has the pinned key.
    checkpoint: str
    #: With these, only new leaves need to be read.
    frontier: tuple[Digest, ...] = ()
    #: The header hashes that have an opening and no close.
    unclosed: tuple[str, ...] = ()
    #: The closing leaf of each public match whose archive was checked, by its id.
    archives: dict[str, str] = {}


class Server:
    """A server's public routes. Whatever is not a proper answer raises `NoAnswer`."""

    def __init__(self, http: httpx.Client) -> None:
        self._http = http

    @contextmanager
    def _asking(self, path: str, **parameters: Any) -> Iterator[httpx.Response]:
        try:
            with self._http.stream("GET", path, params=parameters) as response:
                if response.status_code != 200:
                    raise NoAnswer(f"{response.url} answered with status {response.status_code}.")
                yield response
        except httpx.HTTPError as error:
            raise NoAnswer(f"The request for {path} failed: {error or type(error).__name__}") from None
        except (msgspec.DecodeError, UnicodeDecodeError, Invalid) as error:
            raise NoAnswer(f"The answer to {path} cannot be read: {error}") from None

    def checkpoint(self) -> str:
        with self._asking("/ledger/checkpoint") as response:
            return response.read().decode()

    def get(self, kind: type[T], path: str, **parameters: Any) -> T:
        with self._asking(path, **parameters) as response:
            return msgspec.json.decode(response.read(), type=kind)

    def leaves(self, start: int, end: int) -> Iterator[str]:
        while start < end:
            if not (page := self.get(Leaves, "/ledger/leaves", start=start, end=end).results):
                raise BadLedger(f"The ledger has no leaf {start}, though its checkpoint has {end}.")
            yield from page[: end - start]
            start += len(page)

    def archives(self) -> Iterator[archive.Archive]:
        with self._asking("/archives") as response:
            try:
                yield from (archive.read(read_json(line)) for line in lines_of(response))
            except EndlessLine:
                raise NoAnswer("The export of archives has a line that does not end.") from None


def _read(note: str, key: str | None) -> Checkpoint:
    try:
        checkpoint = checkpoints.read(note)
    except notes.MalformedNote as fault:
        raise NoAnswer(f"The answer to /ledger/checkpoint cannot be read. {fault}") from None
    except notes.UnsignedNote as fault:
        raise BadLedger(f"The checkpoint's signature does not hold. {fault}") from None
    if key not in (None, checkpoint.public_key):
        raise BadLedger(f"The checkpoint is signed by {checkpoint.public_key}, not by the pinned key {key}.")
    return checkpoint


def _check_extends(server: Server, old: Checkpoint, new: Checkpoint) -> None:
    if new.size < old.size:
        raise BadLedger(f"The ledger has shrunk from {old.size} leaves to {new.size}.")
    proof = server.get(Consistency, "/ledger/consistency", **{"from": old.size, "to": new.size})
    hashes = [bytes.fromhex(hash) for hash in proof.hashes]
    if not merkle.is_consistent(old.size, old.root, new.size, new.root, hashes):
        raise BadLedger(
            f"The ledger of {new.size} leaves is not an extension of the earlier one of {old.size}."
        )


def _follow_leaves(server: Server, seen: Seen, start: int, new: Checkpoint, wanted: set[str]) -> Seen:
    """Reads the leaves from `start`, as of which `seen` has its frontier, and takes each out of `wanted`."""
    frontier = merkle.Frontier(start, [bytes.fromhex(part) for part in seen.frontier])
    unclosed = set(seen.unclosed)
    for leaf in server.leaves(start, new.size):
        match leaf.split(":"):
            case ["open", header] if header not in unclosed:
                unclosed.add(header)
            case ["close", header, _] if header in unclosed:
                unclosed.remove(header)
            case _:
                raise BadLedger(
                    f"Leaf {frontier.size}, {leaf!r:.150}, neither opens a match nor closes an open one."
                )
        frontier.append(leaf.encode())
        wanted.discard(leaf)
    if merkle.root_of(frontier.parts) != new.root:
        raise BadLedger("The leaves do not give the root that the checkpoint signs.")
    return replace(
        seen, frontier=tuple(part.hex() for part in frontier.parts), unclosed=tuple(sorted(unclosed))
    )


def _check_no_orphans(server: Server, size: int) -> None:
    start = 0
    while start < size:
        page = server.get(Orphans, "/ledger/orphans", start=start, end=size)
        if page.results:
            raise BadLedger(f"The match of leaf {page.results[0]} was removed or rewritten.")
        if page.end <= start:
            raise BadLedger(f"The ledger has no leaf {start}, though its checkpoint has {size}.")
        start = page.end


def _closes_of_archives(server: Server, key: str, earlier: dict[str, str]) -> dict[str, str]:
    """Returns the closing leaf of each public match that is over."""
    closes = {}
    for one in server.archives():
        match_id, checks = one.header.match, audit(one, Evidence(signer=key)).checks
        if fault := next((check for check in checks if not check.ok and check.name in _WHOLENESS), None):
            raise BadLedger(f"The archive of match {match_id} was tampered with. {fault.detail}")
        last_hash = one.entries[-1]["hash"] if one.entries else ""
        closes[match_id] = checkpoints.closing_leaf(digest(one.header), last_hash)
    if lost := [match_id for match_id, leaf in earlier.items() if closes.get(match_id) != leaf]:
        deed = "rewritten" if lost[0] in closes else "removed"
        others = f" In all, {len(lost)} of the {len(earlier)} archives last seen are gone or changed."
        raise BadLedger(f"Match {lost[0]} was {deed}.{others if lost[1:] else ''}")
    return closes


class Witness:
    """One look at a server. `note` is the last checkpoint that it served, which is evidence if the look fails."""

    def __init__(self, server: Server, key: str | None) -> None:
        self._server = server
        self._key = key
        self.note = ""

    def _checkpoint(self) -> Checkpoint:
        self.note = self._server.checkpoint()
        checkpoint = _read(self.note, self._key)
        self._key = checkpoint.public_key
        return checkpoint

    def look(self, before: Seen | None, *, with_archives: bool) -> Seen:
        """Returns what to keep, or raises `BadLedger` or `NoAnswer`."""
        new, closes = self._checkpoint(), before.archives if before else {}
        if with_archives:
            closes = _closes_of_archives(self._server, new.public_key, closes)
            # Some may have ended during the download.
            new = self._checkpoint()
        seen, start = Seen(self.note, archives=closes), 0
        if before:
            _check_extends(self._server, old := checkpoints.read(before.checkpoint), new)
            if not with_archives:
                seen, start = replace(before, checkpoint=self.note), old.size
        wanted = set(closes.values() if with_archives else ())
        seen = _follow_leaves(self._server, seen, start, new, wanted)
        if missing := [match_id for match_id, leaf in closes.items() if leaf in wanted]:
            raise BadLedger(f"The archive of match {missing[0]} is not in the ledger.")
        _check_no_orphans(self._server, new.size)
        return seen
