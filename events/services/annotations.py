"""Writes and erases seats' labels and matches' metadata."""

from collections.abc import Mapping

from events import models
from events.log import lobby
from events.log.refusals import Refused
from events.seat_holder import SeatHolder, player_behind
from events.store import annotations, facets, matches, projection, sql, wakeups
from events.store.annotations import Annotations
from events.store.matches import LoadedMatch
from games.core.faults import Fault, Invalid
from games.core.words import printable

MOST_METADATA = 20


def tidy_label(label: str | None, pointer: str) -> str:
    """Returns a label with single spaces, which is empty for none. It must stay one line wherever it is shown."""
    tidied = " ".join((label or "").split())
    if printable(tidied) != tidied:
        raise Invalid(Fault(pointer, "A label may not contain control characters."))
    return tidied


def set_label(*, match_id: str, player: str, seat: int, label: str | None) -> LoadedMatch:
    """Labels a seat for its holder, or erases its label. A game's host may erase any."""
    match, text = matches.load_for(player, match_id), tidy_label(label, "/label")
    lobby.check_exists(match.terms, seat)
    mine = match.seats_of(player)
    if seat not in mine and (text or match.terms.game.host not in mine):
        raise Refused("not_your_seat", f"You do not hold seat {seat} of this match.")
    if isinstance(player, SeatHolder) and match.terms.game.host not in (None, *mine):
        raise Refused(
            "forbidden", "In a game with a host, a token that is bound to a guest's seat cannot label it."
        )
    with sql.writing():
        projection.lock(match_id)
        models.Annotation.objects.filter(match_id=match_id, seat=seat).delete()
        annotations.add_annotations(
            match, Annotations(labels={(seat, player_behind(player)): text} if text else {})
        )
        wakeups.wake([wakeups.match_topic(match_id)])
    return match


def change_metadata(*, match_id: str, player: str, changes: Mapping[str, str | None]) -> LoadedMatch:
    """Sets each key for the match's creator, or erases it if its text is None."""
    match = matches.load_for(player, match_id)
    if match.imported_by or player != match.terms.header.creator:
        raise Refused("forbidden", "Only its creator can change a match's metadata.")
    with sql.writing():
        projection.lock(match_id)
        models.Annotation.objects.filter(match_id=match_id, seat=None, key__in=changes).delete()
        facets.refile(match_id)
        annotations.add_annotations(
            match, Annotations(metadata={key: text for key, text in changes.items() if text is not None})
        )
        if len(annotations.of_match(match_id).metadata) > MOST_METADATA:
            raise Invalid(Fault("/metadata", f"A match may have {MOST_METADATA} keys. Erase one with null."))
    return match


def erase_all_of(player: str) -> None:
    theirs = models.Annotation.objects.filter(owner=player)
    with sql.writing():
        with_metadata = sorted(set(theirs.filter(seat=None).values_list("match_id", flat=True)))
        theirs.delete()
        for match_id in with_metadata:
            projection.lock(match_id)
            facets.refile(match_id)
