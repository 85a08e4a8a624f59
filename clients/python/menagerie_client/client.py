"""The calls that most programs make."""

import math
import secrets
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias, cast
from urllib.parse import quote

from menagerie_client.connection import Connection
from menagerie_client.errors import MenagerieError
from menagerie_client.objects import Event, Json, Match, Move, Summary
from menagerie_client.receipts import Receipts

if TYPE_CHECKING:
    from menagerie_client.signing import SeatKey

#: A match, or its id.
Which: TypeAlias = Summary | str
LONGEST_WAIT_SECONDS = 60


def _id(match: Which) -> str:
    return match if isinstance(match, str) else match["id"]


def _path(match: Which) -> str:
    return f"/matches/{quote(_id(match), safe='')}"


class Client:
    """One player's, or a stranger's, way to a server. Threads may share it.

    A request is tried again for `patience` seconds after a broken connection, a 429 or a 5xx. With a `key`, it sits
    down with that key and signs its commands. With `receipts`, a folder, it saves a signed receipt of each move.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        key: "SeatKey | None" = None,
        receipts: str | PathLike[str] | None = None,
        patience: float = 120,
    ) -> None:
        self._connection, self._key = Connection(url, token, patience), key
        self.receipts = Receipts(None if receipts is None else Path(receipts))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def request(self, method: str, path: str, body: Any = None, /, **query: Any) -> Any:
        """Calls any route under `/api/v1`, and returns its JSON, its text, or None if it has no body."""
        response = self._connection.request(method, path, body, **query)
        if response.headers.get("Content-Type", "").partition(";")[0].endswith(("/json", "+json")):
            return response.json()
        return response.text or None

    def pages(self, path: str, /, **query: Any) -> Iterator[Any]:
        """Yields every result of any list."""
        return self._connection.pages(path, **query)

    def register(self, name: str) -> str:
        """Makes a player, and returns their token, which the server shows only once."""
        return cast(str, self.request("POST", "/players", {"name": name})["token"])

    def me(self) -> Json:
        return cast(Json, self.request("GET", "/me"))

    def seat_token(self, match: Which, seat: int) -> str:
        """Makes a token that sees and does only what that seat of yours may."""
        while True:
            made = self.request("POST", "/me/tokens", {"match": _id(match), "seat": seat})
            if made["token"]:
                return cast(str, made["token"])
            # The first answer was lost, and a repeated one never holds the secret.
            self.request("DELETE", f"/me/tokens/{made['id']}")

    def _with_key(self, fields: Json) -> Json:
        return {"public_key": self._key.public} | fields if self._key else fields

    def _keyed(self, match: Match, seats: Sequence[int] | None = None) -> Match:
        """Returns the match, once your seats are seen to have your key."""
        for seat in match["you"] if seats is None else seats:
            if self._key and match["seats"][seat].get("public_key") != self._key.public:
                raise MenagerieError(f"The server did not give seat {seat} of {match['id']} your key.")
        return match

    def create(self, game: str, seats: Sequence[Json], **terms: Any) -> Match:
        """Makes a match. `terms` are the other fields of `POST /matches`, such as `clock` and `rated`."""
        seating = [self._with_key(seat) if seat.get("kind") == "me" else seat for seat in seats]
        return self._keyed(self.request("POST", "/matches", {"game": game, "seats": seating, **terms}))

    def join(self, match: Which, seat: int, **fields: Any) -> Match:
        """Takes a seat, with fresh entropy so that the server cannot have picked its dice for you."""
        body = self._with_key({"entropy": secrets.token_hex(16), **fields})
        return self._keyed(self.request("POST", f"{_path(match)}/seats/{seat}", body), [seat])

    def decline(self, match: Summary, seat: int, reason: str | None = None) -> Match:
        """Declines an invitation, or leaves a seat before the start."""
        signed = self._signed(match, seat, {"type": "leave"})
        return cast(Match, self.request("DELETE", f"{_path(match)}/seats/{seat}", reason=reason, **signed))

    def rematch(self, match: Which) -> Match:
        """Offers or accepts the rematch of a match that is over."""
        body = self._with_key({"entropy": secrets.token_hex(16)})
        return self._keyed(self.request("POST", f"{_path(match)}/rematch", body))

    def seek(self, game: str, seats: int = 2, **terms: Any) -> Json:
        """Asks for a match against whoever wants the same terms. `paired` waits for it."""
        return cast(
            Json, self.request("POST", "/seeks", self._with_key({"game": game, "seats": seats, **terms}))
        )

    def paired(self, seek: Json) -> Match | None:
        """Waits for a seek's match. Returns None if the seek lapses or is cancelled."""
        while seek["status"] == "waiting":
            seek = self.request("GET", f"/seeks/{seek['id']}", wait=LONGEST_WAIT_SECONDS)
        return self._keyed(self.match(seek["match"])) if seek["match"] else None

    def enter(self, tournament: str, entrant: int) -> Json:
        """Accepts an invitation to a tournament."""
        path = f"/tournaments/{quote(tournament, safe='')}/entrants/{entrant}"
        return cast(Json, self.request("POST", path, self._with_key({})))

    def match(self, match: Which, **query: Any) -> Match:
        """Reads a match. It takes `seat`, `at`, `names`, `wait` and `after`."""
        return cast(Match, self.request("GET", _path(match), **query))

    def matches(self, **filters: Any) -> Iterator[Summary]:
        return self.pages("/matches", **filters)

    def my_turn(self, match: Which, **query: Any) -> Match:
        """Waits until you have a legal move, or the match is over."""
        while True:
            now = self.match(match, wait=LONGEST_WAIT_SECONDS, **query)
            if now["legal"] or now["status"] in ("finished", "aborted"):
                return now
            # While a takeback awaits your answer, a plain wait would end at once, again and again.
            query["after"] = now["version"]

    def _signed(self, match: Summary, seat: int, command: Json, entropy: str | None = None) -> Json:
        if self._key is None or "public_key" not in match["seats"][seat]:
            return {}
        return {
            "expected_version": match["version"],
            "signature": self._key.sign(match, seat, command, entropy),
        }

    def send(self, match: Summary, seat: int, command: Json, *, entropy: str | None = None) -> Match:
        """Sends a command that was decided on this version of the match, and returns the match as that seat sees it.

        If the position has changed since, it is refused with `version_conflict`.
        """
        body = {"seat": seat, "command": command, "expected_version": match["version"], "entropy": entropy}
        body |= self._signed(match, seat, command, entropy)
        after: Match = self.request("POST", f"{_path(match)}/commands", body, seat=seat)
        self.receipts.note(after["id"], after["version"], after["hash"])
        if self.receipts.folder:
            self.receipts.save(self.request("GET", f"{_path(match)}/receipt", at=after["version"]))
        return after

    def play(self, match: Summary, move: Move) -> Match:
        """Sends an item of the match's `legal`."""
        return self.send(match, move["seat"], move["command"])

    def log(self, match: Which, **query: Any) -> Iterator[Json]:
        return self.pages(f"{_path(match)}/log", **query)

    def board(self, match: Which, **query: Any) -> str:
        """Returns the position as plain text."""
        return cast(str, self.request("GET", f"{_path(match)}/board.txt", **query))

    def archive(self, match: Which) -> Json:
        """Returns the archive of a match that is over, once it is seen to agree with your receipts."""
        archive: Json = self.request("GET", f"{_path(match)}/archive")
        self.receipts.check(_id(match), archive)
        return archive

    def follow(self, match: Which, **query: Any) -> Iterator[Event]:
        """Yields each `entry` of a match once, to its end. `include="match"` adds the `match` after each batch."""
        return self._connection.events(f"{_path(match)}/stream", self._connection.patience, **query)

    def news(self, events: str = "all") -> Iterator[Json]:
        """Yields what awaits you, and then your news. You are online meanwhile. It outlasts any outage."""
        return (event.data for event in self._connection.events("/me/stream", math.inf, events=events))

    def feed(self, after: int = 0, game: str | None = None) -> Iterator[Json]:
        """Yields each entry of every match that you may list, once, with its `cursor`. It outlasts any outage."""
        return (
            event.data for event in self._connection.events("/feed/stream", math.inf, after=after, game=game)
        )
