"""Deletes an account, and leaves nobody waiting for its player."""

from django.contrib.auth.hashers import make_password
from django.db.models import Q

from api.accounts import tokens
from api.accounts.callers import Caller
from api.models import Grant, Player, Token
from events import models
from events.jobs import lifecycle
from events.jobs.models import ACTIVE, Job
from events.jobs.tournaments import registration
from events.lobby.models import InvitationCount
from events.log.refusals import Refused
from events.now import now_ms
from events.services import annotations, lobby, repair, seeks
from events.services.commands import send_command
from events.store import matches, sql
from events.store.news import ACCESS_CHANGED
from games.core.faults import Invalid
from games.core.rules import IllegalCommand


def _leave_match(match_id: str, player: str) -> None:
    match = matches.load(match_id)
    if match.table.status == "open" and match.terms.header.creator == player:
        lobby.cancel(match_id=match_id, player=player)
        return
    for seat in (*match.seats_of(player), *match.table.invitations_of(player)):
        table = matches.load(match_id).table
        if table.status == "open":
            lobby.leave(match_id=match_id, player=player, seat=seat)
        elif table.status == "playing" and table.player_at(seat):
            send_command(match_id=match_id, player=player, seat=seat, command={"type": "resign"})


def _withdraw(player: str, *, is_last_try: bool) -> None:
    for kind, key in Job.objects.filter(creator=player, status__in=ACTIVE).values_list("kind", "key"):
        lifecycle.cancel(kind, key, player=player)  # type: ignore[arg-type]
    seeks.erase_all_of(player)
    registration.withdraw_everywhere(player)
    live = models.Involvement.objects.filter(player=player, over=False)
    for match_id in list(live.values_list("match_id", flat=True)):
        try:
            _leave_match(match_id, player)
        except (Refused, IllegalCommand, Invalid):
            # The seat signs its commands, or the rules have failed. A clock ends such a match, if it has one.
            unclocked = models.Match.objects.filter(
                id=match_id, status__in=("open", "playing"), deadline=None
            )
            if is_last_try and unclocked.exclude(status="playing", rated=True).exists():
                repair.abort(match_id)


def _erase_traces(name: str) -> None:
    with sql.writing():
        models.Block.objects.filter(Q(player=name) | Q(blocked=name)).delete()
        InvitationCount.objects.filter(Q(sender=name) | Q(recipient=name)).delete()
        models.IdempotencyKey.objects.filter(player=name).delete()
        # What is left tells other processes to close the player's streams.
        models.Notice.objects.filter(player=name).exclude(kind=ACCESS_CHANGED).delete()
        models.Mailbox.objects.filter(player=name).delete()
        lobby.erase_reasons_of(name)
        annotations.erase_all_of(name)


def _close(caller: Caller) -> None:
    with sql.writing():
        tokens.lock_account(caller.id)
        Player.objects.get(id=caller.id).webhook_set.all().delete()
        Grant.objects.filter(player_id=caller.id).delete()
        _erase_traces(caller.owner)
        tokens.revoke(caller.id, Token.objects.filter(player_id=caller.id))
        Player.objects.filter(id=caller.id).update(
            deleted_at=now_ms(),
            disabled=True,
            password=make_password(None),
            last_login=None,
            about="",
            bot=False,
        )


def delete_account(caller: Caller) -> None:
    """Withdraws the player from everything, and erases all but their name.

    The withdrawal comes first, so that a request which is cut off can be sent again. It and the erasing are done once
    more at the end, for whatever began meanwhile.
    """
    if caller.app is not None:
        raise Refused("forbidden", "An app's token cannot delete the account.")
    if Player.objects.filter(id=caller.id, is_superuser=True).exists():
        raise Refused("forbidden", "A superuser's account cannot be deleted until the operator demotes it.")
    _withdraw(caller.owner, is_last_try=False)
    _close(caller)
    _withdraw(caller.owner, is_last_try=True)
    _erase_traces(caller.owner)
