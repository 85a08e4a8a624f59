"""Makes the one rematch of a match, and seats its players in it."""

from typing import Any

from events.lobby.models import Rematch
from events.log import lobby as seats
from events.log import seat_keys
from events.log.commands import Fork
from events.log.fold import game_events
from events.log.format import Bot, Empty, Person
from events.log.refusals import Refused
from events.now import now_ms
from events.services import creation, lobby
from events.store import annotations, matches, news, projection, sql
from events.store.annotations import Annotations
from events.store.matches import LoadedMatch
from events.store.news import RematchNews
from games.core.faults import Invalid


def _came_from(old: LoadedMatch) -> list[int]:
    """Returns, for each seat of the rematch, its holder's old seat. All move on by one, except a game's host."""
    host = old.terms.game.host
    moving = [seat for seat in range(old.terms.header.seats) if seat != host]
    earlier = moving[-1:] + moving[:-1]
    if host is not None:
        earlier.insert(host, host)
    return earlier


def _occupant(held: Person | Bot | Empty, player: str, public_key: str | None) -> Person | Bot | Empty:
    if not isinstance(held, Person):
        return held
    return Person(player, public_key) if held.name == player else Empty(held.name)


def _plan(old: LoadedMatch, player: str, public_key: str | None) -> LoadedMatch:
    header = old.terms.header
    try:
        return creation.plan(
            creator=player,
            game=old.terms.game,
            seating=tuple(_occupant(old.table.seating[seat], player, public_key) for seat in _came_from(old)),
            options=header.options,
            pack=header.pack,
            visibility=header.visibility,
            rated=header.rated,
            clock=header.clock,
        )
    except Invalid as invalid:
        # An upgrade has replaced the rules or the pack of a rated match. The request has no field to point at.
        reasons = " ".join(fault.detail for fault in invalid.faults)
        raise Refused(
            "forbidden", f"These terms are no longer allowed. {reasons} Create a new match."
        ) from None


def _starting_position(old: LoadedMatch) -> tuple[Fork | None, list[Any]]:
    """A fork is played again from the position that it began with."""
    if (origin := old.table.forked_from) is None:
        return None, []
    with matches.contained(old.id):
        return Fork(origin.source, origin.seq, origin.hash), game_events(old.entries_after(0, 1))


def _labels(old: LoadedMatch) -> Annotations:
    """Each label moves with the player who wrote it, and shows once they have taken their seat."""
    written = annotations.of_match(old.id).labels.items()
    moved_to = {earlier: seat for seat, earlier in enumerate(_came_from(old))}
    return Annotations(
        {(moved_to[seat], holder): text for (seat, holder), text in written if seat in old.seats_of(holder)}
    )


def _offer(old: LoadedMatch, player: str, public_key: str | None) -> LoadedMatch:
    planned = _plan(old, player, public_key)
    made = creation.store(planned, *_starting_position(old), annotations=_labels(old), within_quota=True)
    Rematch.objects.update_or_create(match_id=old.id, defaults={"next_id": made.id, "offered_by": player})
    others = {held.name for held in old.table.seating if isinstance(held, Person)} - {player}
    game, version = old.terms.game.id, old.table.seq
    offers = [
        (name, RematchNews("rematch_offered", old.id, game, old.seats_of(name)[0], version, player, made.id))
        for name in others
    ]
    news.send(offers, now_ms())
    return made


def _standing(old: LoadedMatch) -> LoadedMatch | None:
    """Returns the rematch, unless there is none or it was called off before it started."""
    link = Rematch.objects.filter(match_id=old.id).first()
    if link is None:
        return None
    rematch = matches.load(link.next_id)
    return None if rematch.table.over and not seats.is_full(rematch.table) else rematch


def _accept(rematch: LoadedMatch, player: str, entropy: str | None, public_key: str | None) -> LoadedMatch:
    for seat in rematch.table.invitations_of(player):
        rematch = lobby.join(
            match_id=rematch.id, player=player, seat=seat, entropy=entropy, public_key=public_key
        )
    if not rematch.seats_of(player):
        detail = "The rematch has no seat for you: you left yours, or its creator gave it to another."
        raise Refused("not_your_seat", detail)
    return rematch


def ask(
    *, match_id: str, player: str, entropy: str | None = None, public_key: str | None = None
) -> LoadedMatch:
    """Makes a match's rematch for the first of its players who asks, and seats each later one in it."""
    seat_keys.check_key(public_key, "/public_key")
    old = matches.load_for(player, match_id)
    if old.imported_by:
        raise Refused("forbidden", "An imported match has no rematch. You may fork it.")
    if not old.seats_of(player):
        raise Refused("not_your_seat", "Only those who played a match can ask for its rematch.")
    if not old.table.over:
        raise Refused("match_not_finished", "A match can have a rematch once it is over.")
    if not seats.is_full(old.table):
        raise Refused("match_not_playing", "The match never started, so it has no rematch.")
    with sql.writing():
        # Those who ask at once take turns here.
        projection.lock(match_id)
        if rematch := _standing(old):
            return _accept(rematch, player, entropy, public_key)
        return _offer(old, player, public_key)
