"""Joins, leaves, rewrites and calls off matches that have not started."""

import msgspec
from django.conf import settings

from events import models
from events.lobby.models import Decline
from events.log import lobby, seat_keys
from events.log.commands import CallOff, Join, Leave, RewriteSeat
from events.log.format import Bot, CommandSignature, Empty, Person
from events.log.refusals import Refused
from events.log.times import ms_of
from events.now import now_ms
from events.services import invitations, match_quotas
from events.services.annotations import set_label
from events.services.recording import on_latest, record, start_if_full
from events.store import blocks, matches, news, sql
from events.store.matches import LoadedMatch
from events.store.news import DeclineNews
from games.bots.seating import bot_faults
from games.core.faults import Fault, Invalid


def _check_seat(match: LoadedMatch, player: str, seat: int) -> None:
    match.check_visible_to(player)
    lobby.check_exists(match.terms, seat)


def join(
    *,
    match_id: str,
    player: str,
    seat: int,
    entropy: str | None = None,
    accept_seeded: bool = False,
    public_key: str | None = None,
) -> LoadedMatch:
    """Seats a player, and starts the match if that fills it."""
    seat_keys.check_key(public_key, "/public_key")

    def attempt(match: LoadedMatch) -> LoadedMatch:
        _check_seat(match, player, seat)
        header, now = match.terms.header, now_ms()
        seated = [held.name for held in match.table.seating if isinstance(held, Person)]
        blocks.check(player, [header.creator, *seated])
        if header.seeded and not accept_seeded and player != header.creator:
            detail = (
                f"{header.creator} chose the seed, so the rolls may be known. Send `true` to join anyway."
            )
            raise Invalid(Fault("/accept_seeded", detail))
        with sql.writing():
            joined = record(
                match, seat=seat, command=Join(player, public_key), now=now, entropy=entropy
            ).match
            if match.table.seating[seat] == Empty(player):
                invitations.accepted(sender=header.creator, recipient=player)
            return start_if_full(joined, now)

    return on_latest(match_id, attempt)


def _tell_creator(left: LoadedMatch, player: str, seat: int, reason: str | None, now: int) -> None:
    creator, seq = left.terms.header.creator, left.table.seq
    if reason and blocks.between(creator, player):
        reason = None
    if reason:
        Decline.objects.create(match_id=left.id, seq=seq, player=player, reason=reason)
    news.send(
        [(creator, DeclineNews("declined", left.id, left.terms.game.id, seat, seq, player, reason))], now
    )


def leave(
    *,
    match_id: str,
    player: str,
    seat: int,
    reason: str | None = None,
    signature: CommandSignature | None = None,
) -> LoadedMatch:
    """Gives up a seat, or declines an invitation to it. The creator hears of an invitee, and of any reason."""
    reason = (reason or "").strip() or None

    def attempt(match: LoadedMatch) -> LoadedMatch:
        _check_seat(match, player, seat)
        if match.imported_by or lobby.claimant(match.table, seat) != player:
            raise Refused("not_your_seat", f"You neither hold seat {seat} nor are invited to it.")
        now = now_ms()
        with sql.writing():
            left = record(match, seat=seat, command=Leave(), now=now, signature=signature).match
            if player != match.terms.header.creator and (reason or match.table.by_invitation[seat]):
                _tell_creator(left, player, seat, reason, now)
        return left

    return on_latest(match_id, attempt)


def _check_server_can_play(match: LoadedMatch, bot: Bot) -> None:
    """Checks what the referee cannot, since no log holds it: what is installed here, and the creator's quota."""
    if bot.name and (faults := list(bot_faults(match.terms.game, bot.level, bot.name, ""))):
        raise Invalid(*faults)
    match_quotas.check_bots(match)


def rewrite(
    *, match_id: str, player: str, seat: int, occupant: Person | Bot | Empty, label: str = ""
) -> LoadedMatch:
    """Rewrites a seat that is not filled, for the creator, and starts the match if that fills it.

    A seat that already is as asked stays so, which makes the request safe to repeat.
    """
    # A repeat writes nothing, and then nothing would show that a remembered match is out of date.
    matches.load(match_id)

    def attempt(match: LoadedMatch) -> LoadedMatch:
        _check_seat(match, player, seat)
        if match.imported_by or player != match.terms.header.creator:
            raise Refused("forbidden", "Only its creator can rewrite a match's seats.")
        table, now = match.table, now_ms()
        if table.seating[seat] == occupant and not table.declined_by(seat) and not table.over:
            return match
        with sql.writing():
            if isinstance(occupant, Bot):
                _check_server_can_play(match, occupant)
            rewritten = record(match, seat=None, command=RewriteSeat(seat, occupant), now=now).match
            if label:
                set_label(match_id=match_id, player=player, seat=seat, label=label)
            if isinstance(occupant, Empty):
                invitations.count(player, [occupant.invited], now)
            return start_if_full(rewritten, now)

    return on_latest(match_id, attempt)


def cancel(*, match_id: str, player: str) -> LoadedMatch:
    """Calls off a match for its creator, if it is open or only bots play it."""

    def attempt(match: LoadedMatch) -> LoadedMatch:
        match.check_visible_to(player)
        if player != match.terms.header.creator:
            raise Refused("forbidden", "Only its creator can cancel a match.")
        if match.tournament and match.table.status == "playing":
            raise Refused("match_not_playing", "A tournament's match is played out once it has started.")
        return record(match, seat=None, command=CallOff("cancelled"), now=now_ms()).match

    return on_latest(match_id, attempt)


def expire(*, match_id: str, now: int) -> int | None:
    """Calls off a match whose seats were not filled in time. If it has time left, returns when that ends."""
    matches.load(match_id)

    def attempt(match: LoadedMatch) -> int | None:
        game = match.terms.game
        if game.supervised and game.host is not None and match.table.player_at(game.host):
            return now + 1000 * settings.OPEN_MATCH_SECONDS
        usual = ms_of(match.table.asked_at) + 1000 * settings.OPEN_MATCH_SECONDS
        if now < (end := max(usual, lobby.invitations_end(match.terms, match.table))):
            return end
        record(match, seat=None, command=CallOff("expired"), now=now)
        return None

    return on_latest(match_id, attempt)


def erase_reasons_of(player: str) -> None:
    """Erases the reasons that a player gave for declining, with their copies in the creators' news."""
    given = Decline.objects.filter(player=player)
    told = models.Involvement.objects.filter(match_id__in=given.values("match_id")).values("player")
    for notice in models.Notice.objects.filter(player__in=told, kind="declined"):
        said = msgspec.json.decode(notice.text, type=DeclineNews)
        if said.by == player:
            text = news.text_of(msgspec.structs.replace(said, reason=None))
            models.Notice.objects.filter(id=notice.id).update(text=text)
    given.delete()
