"""The match object, which creating, reading, joining and commanding all answer with."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from api.objects.audience import Audience, audience_of, visible
from events.log import clocks
from events.log.events import MatchForked, QuitReason
from events.log.format import OVER, Bot, Clock, Empty, LogHeader, Person, Seating, Status, Visibility
from events.log.redaction import SeenEntry, redact_entry
from events.log.table import DeclinedSeat, Quit, TakebackOffer
from events.log.times import Stamp, stamp
from events.services.commands import Sent
from events.store import annotations, declines, epilogues, leads, matches
from events.store.annotations import Annotations
from events.store.epilogues import Epilogue
from events.store.listing import Listed
from events.store.matches import LoadedMatch
from games.bots.levels import Level
from games.core import naming
from games.core.guidance import ResultTable
from games.core.records import Outcome, Record, Viewer

# The OpenAPI document puts each game's own schema in these places.
GameOptions: TypeAlias = Annotated[dict[str, Any], Meta(extra_json_schema={"x-of-game": "Options"})]
GameCommand: TypeAlias = Annotated[Any, Meta(extra_json_schema={"x-of-game": "Command"})]
GameViewOrNull: TypeAlias = Annotated[Any, Meta(extra_json_schema={"x-of-game": "ViewOrNull"})]
GameResultOrNull: TypeAlias = Annotated[Outcome | None, Meta(extra_json_schema={"x-of-game": "ResultOrNull"})]


class Seat(Record, frozen=True, omit_defaults=True):
    """A seat and its occupant.

    A player has a `name`, a bot a `level`, and an installed bot both. An open seat may be kept for the player who is
    `invited`. A seat with a `public_key` signs its commands.
    """

    seat: int
    kind: Literal["player", "bot", "open"]
    name: str | None = None
    label: (
        Annotated[str, Meta(description="What its holder calls it. Show it with `name`, never in its place.")]
        | None
    ) = None
    called: Annotated[str, Meta(description="With `names`, what sentences and pictures call it.")] | None = (
        None
    )
    level: Level | None = None
    invited: str | None = None
    remaining_ms: int | None = None
    quit: QuitReason | None = None
    public_key: str | None = None
    declined_by: (
        Annotated[str, Meta(description="Who declined this seat, which waits for the creator.")] | None
    ) = None
    decline_reason: Annotated[str, Meta(description="Their reason, shown to the creator alone.")] | None = (
        None
    )
    rating_change: (
        Annotated[float, Meta(description="What a finished, rated match added to the holder's `rating`.")]
        | None
    ) = None


class LegalMove(Record, frozen=True, omit_defaults=True):
    """A command that may be sent now. `refs` are the `data-ref`s of what it involves in the picture."""

    seat: int
    command: GameCommand
    label: str
    refs: Sequence[str]
    warning: Annotated[str, Meta(description="A question to ask a person before sending it.")] = ""


class Origin(Record, frozen=True):
    """The entry of another match that a fork goes on from."""

    match: str
    seq: int
    hash: str


class MatchSummary(Record, frozen=True, kw_only=True):
    """A match without its position. `version` and `hash` are those of its last log entry: your receipt."""

    id: str
    game: str
    rules_version: int
    table_version: Annotated[int, Meta(description="The version of the `table.` rules.")]
    pack: str
    options: GameOptions
    status: Status
    visibility: Visibility
    rated: bool
    seeded: bool
    imported: bool
    clock: Clock | None
    forked_from: Origin | None
    creator: str
    created_at: Stamp
    finished_at: Annotated[Stamp | None, Meta(description="When it finished or was aborted.")]
    tournament: Annotated[str | None, Meta(description="The id of the tournament that it is part of.")]
    rematch: Annotated[
        str | None, Meta(description="The id of its rematch, once a player has asked for one.")
    ]
    version: int
    hash: str
    commitment: str
    seats: list[Seat]
    takeback_offer: TakebackOffer | None
    you: tuple[int, ...]
    to_act: tuple[int, ...]
    deadline: Stamp | None
    result: GameResultOrNull
    metadata: Annotated[Mapping[str, str] | None, Meta(description="Null for all but the creator.")]


class MatchObject(MatchSummary, frozen=True, kw_only=True):
    """A match through one viewer's eyes. `legal` has every game command that the viewer may send now."""

    server_seed: str | None
    viewer: Viewer
    view: GameViewOrNull
    legal: list[LegalMove]
    prompt: Annotated[str | None, Meta(description="One line on what the viewer has to decide now.")]
    explanation: Annotated[ResultTable | None, Meta(description="Of a game that was played to its end.")]


class CommandAnswer(MatchObject, frozen=True, kw_only=True):
    """The match after a command, with the log entry that was written."""

    entry: SeenEntry


def _seats(seating: Seating, quits: Sequence[Quit | None], remaining: Sequence[int] = ()) -> list[Seat]:
    seats = []
    for seat, (held, quit) in enumerate(zip(seating, quits, strict=True)):
        ms, reason = remaining[seat] if remaining else None, quit.reason if quit else None
        match held:
            case Person(name, key):
                seats.append(Seat(seat, "player", name=name, remaining_ms=ms, quit=reason, public_key=key))
            case Bot(level, installed):
                seats.append(Seat(seat, "bot", name=installed, level=level, remaining_ms=ms, quit=reason))
            case Empty(invited):
                seats.append(Seat(seat, "open", invited=invited, remaining_ms=ms))
    return seats


def _with_declines(
    seats: list[Seat], declined: Sequence[DeclinedSeat], reasons: Mapping[int, str]
) -> list[Seat]:
    for one in declined:
        seats[one.seat] = replace(seats[one.seat], declined_by=one.name, decline_reason=reasons.get(one.seat))
    return seats


def _beside_the_log(seats: list[Seat], epilogue: Epilogue, audience: Audience) -> dict[str, Any]:
    for seat, label in audience.labels.items():
        seats[seat] = replace(seats[seat], label=label)
    if audience.names:
        seats = [replace(seat, called=audience.names.by_seat[seat.seat]) for seat in seats]
    if changes := epilogue.rating_changes:
        seats = [replace(seat, rating_change=change) for seat, change in zip(seats, changes, strict=True)]
    return {"seats": seats, "rematch": epilogue.rematch, "metadata": audience.metadata}


def _from_header(header: LogHeader, forked: MatchForked | None, *, imported: bool) -> dict[str, Any]:
    return {
        "game": header.game,
        "rules_version": header.rules_version,
        "table_version": header.table_version,
        "pack": header.pack,
        "options": header.options,
        "visibility": "unlisted" if imported else header.visibility,
        "rated": header.rated and not imported,
        "seeded": header.seeded,
        "imported": imported,
        "clock": header.clock,
        "forked_from": Origin(forked.source, forked.seq, forked.hash) if forked else None,
        "creator": header.creator,
        "created_at": header.created_at,
        "commitment": header.commitment,
    }


def _summary(listed: Listed, player: str | None, kept: Annotations) -> MatchSummary:
    row, header, outline, imported, tournament, epilogue = listed
    mine = [
        seat for seat, held in enumerate(outline.seating) if isinstance(held, Person) and held.name == player
    ]
    status: Any = row.status
    audience = visible(kept, header, outline.seating, None if imported else player, mine)
    return MatchSummary(
        **_from_header(header, outline.forked_from, imported=imported),
        id=row.id,
        status=status,
        version=row.version,
        hash=row.hash,
        finished_at=stamp(row.updated_at) if status in OVER else None,
        tournament=tournament,
        **_beside_the_log(
            _with_declines(_seats(outline.seating, outline.quits), outline.declined, {}), epilogue, audience
        ),
        takeback_offer=outline.offer,
        you=() if imported else tuple(mine),
        to_act=outline.to_act,
        deadline=None if row.deadline is None else stamp(row.deadline - leads.of_row(row)),
        result=outline.result,
    )


def summaries(found: Sequence[Listed], player: str | None) -> Callable[[Listed], MatchSummary]:
    """Returns a function that sums up any of these matches, having read what they need in one query."""
    kept = annotations.of_matches([one.row.id for one in found])
    return lambda one: _summary(one, player, kept[one.row.id])


def view_of(match: LoadedMatch, viewer: Viewer) -> Any:
    table = match.table
    return match.terms.game.view(table.state, viewer) if table.set_up and table.status != "open" else None


def is_cut_short(match: LoadedMatch) -> bool:
    """Whether the match ended while its game still waited for a move."""
    table = match.table
    return table.over and not (table.set_up and match.terms.game.outcome(table.state))


def _legal(match: LoadedMatch, viewer: Viewer, view: Any) -> list[LegalMove]:
    game, table = match.terms.game, match.table
    if not isinstance(viewer, int) or viewer not in table.to_act or table.quits[viewer]:
        return []
    label, refs, warning = game.label, game.refs, game.warning
    return [
        LegalMove(viewer, command, label(command, view), refs(command, view), warning(command, view))
        for command in game.legal(table.state, viewer)
    ]


def _explanation(match: LoadedMatch) -> ResultTable | None:
    game, table = match.terms.game, match.table
    if table.result and game.explain and game.outcome(table.state):
        return game.explain(game.view(table.state, "all"), table.result)
    return None


def _fields(
    match: LoadedMatch,
    player: str | None,
    viewer: Viewer,
    now: int | None,
    audience: Audience,
    epilogue: Epilogue,
) -> dict[str, Any]:
    table, deadline = match.table, clocks.deadline(match.table)
    lead = 0 if now is None else leads.of_match(match.id, table, now)
    remaining = table.remaining_ms if now is None else clocks.remaining_at(table, now + lead)
    view = view_of(match, viewer)
    legal = _legal(match, viewer, view)
    reasons = declines.reasons(match.id, table.declined) if player == match.terms.header.creator else {}
    seats = _with_declines(_seats(table.seating, table.quits, remaining), table.declined, reasons)
    return _from_header(match.terms.header, table.forked_from, imported=bool(match.imported_by)) | {
        "id": match.id,
        "status": table.status,
        "version": table.seq,
        "hash": table.hash,
        "finished_at": table.at if table.over else None,
        "tournament": match.tournament,
        **_beside_the_log(seats, epilogue, audience),
        "takeback_offer": table.offer,
        "you": match.seats_of(player),
        "to_act": table.to_act,
        "deadline": None if deadline is None else stamp(deadline - lead),
        "result": table.result,
        "server_seed": match.terms.seed.hex() if table.over else None,
        "viewer": viewer,
        "view": view,
        "legal": legal,
        "prompt": (match.terms.game.prompt(view, legal[0].seat) or None) if legal else None,
        "explanation": _explanation(match),
    }


def match_object(
    match: LoadedMatch,
    player: str | None,
    viewer: Viewer,
    now: int | None = None,
    audience: Audience | None = None,
) -> MatchObject:
    """Shows a match to a viewer. Clocks are read at `now`, or else at the last entry."""
    audience = audience or audience_of(match, player, viewer, names=False)
    with matches.contained(match.id), naming.using(audience.names):
        epilogue = epilogues.of_match(match.id) if match.table.over else Epilogue()
        return MatchObject(**_fields(match, player, viewer, now, audience, epilogue))


def command_answer(sent: Sent, player: str, *, names: bool) -> CommandAnswer:
    """Shows the match just after a command, so that a repeat of the request gets the same answer."""
    match, entry, viewer, _ = sent
    failure = f"Your command is stored as entry {entry.seq}, but the game failed to show the match."
    audience = audience_of(match, player, viewer, names=names)
    with matches.contained(match.id, failure), naming.using(audience.names):
        shown = redact_entry(match.terms, entry, viewer, over=match.table.over)
        is_rated = match.table.over and match.terms.header.rated
        epilogue = Epilogue(None, epilogues.of_match(match.id).rating_changes if is_rated else None)
        return CommandAnswer(**_fields(match, player, viewer, None, audience, epilogue), entry=shown)
