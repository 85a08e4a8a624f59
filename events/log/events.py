"""The engine's own events. An entry for an engine command always begins with one."""

from typing import Literal, TypeAlias, get_args

from events.log.format import Bot, Empty, Person, PlayerName, PublicKey
from games.core.records import Outcome, Tagged, tag_of

QuitReason: TypeAlias = Literal["resign", "timeout"]


class EngineEvent(Tagged, frozen=True):
    pass


class SeatJoined(EngineEvent, frozen=True, omit_defaults=True):
    """A player took a seat."""

    seat: int
    name: PlayerName
    public_key: PublicKey | None = None


class SeatLeft(EngineEvent, frozen=True, omit_defaults=True):
    """A player left a seat. If it is `declined`, it waits for the creator. Otherwise it is open to anyone."""

    seat: int
    name: PlayerName
    declined: bool = False


class SeatRewritten(EngineEvent, frozen=True):
    """The creator rewrote a seat that was not filled."""

    seat: int
    occupant: Person | Bot | Empty


class MatchForked(EngineEvent, frozen=True):
    """The events after this one, in the same entry, are a copy of the source's up to its entry `seq`."""

    source: str
    seq: int
    hash: str


class MatchStarted(EngineEvent, frozen=True):
    """Every seat is filled, and play begins."""


class SeatQuit(EngineEvent, frozen=True):
    """A seat resigned or ran out of time. If the match goes on, a bot plays for it."""

    seat: int
    reason: QuitReason


class ClocksCredited(EngineEvent, frozen=True):
    """Each running clock got back time during which the server was down."""

    ms: int


class TakebackOffered(EngineEvent, frozen=True):
    """A seat asked to go back to the position after entry `to_seq`."""

    seat: int
    to_seq: int


class TakebackAccepted(EngineEvent, frozen=True):
    """A seat agreed to the takeback."""

    seat: int


class TakebackDeclined(EngineEvent, frozen=True):
    """A seat refused the takeback, or withdrew it."""

    seat: int


class TakenBack(EngineEvent, frozen=True):
    """The game is again as it stood after entry `to_seq`. The entries since stay in the log."""

    to_seq: int


class MatchAborted(EngineEvent, frozen=True):
    """The match was called off. `seat` is null if the server did it."""

    seat: int | None
    reason: Literal["player", "expired", "cancelled", "operator"]


class MatchEnded(EngineEvent, frozen=True):
    """The last event of every log. An aborted match has no result."""

    status: Literal["finished", "aborted"]
    result: Outcome | None


TableEvent: TypeAlias = (
    SeatJoined
    | SeatLeft
    | SeatRewritten
    | MatchForked
    | MatchStarted
    | SeatQuit
    | ClocksCredited
    | TakebackOffered
    | TakebackAccepted
    | TakebackDeclined
    | TakenBack
    | MatchAborted
    | MatchEnded
)
ENGINE_TAGS = frozenset(map(tag_of, get_args(TableEvent)))
