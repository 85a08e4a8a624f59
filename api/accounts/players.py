"""Finds, makes and disables players."""

from collections.abc import Iterable

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from api import names
from api.accounts.tokens import add_token, lock_account
from api.models import Player
from events.log.refusals import Refused
from events.services import seeks
from events.store import news, sql
from games.core.faults import Fault, Invalid
from games.core.words import printable

MAX_ABOUT_LENGTH = 400


def find(name: str) -> Player | None:
    return Player.objects.filter(key=names.key_of(name)).first()


def as_registered(name: str) -> str:
    """Returns the name as its player spells it, and so as logs do. One that nobody has stays as it is."""
    player = find(name)
    return player.name if player else name


def named(name: str) -> Player:
    """Returns the player, unless there is none or they have deleted their account."""
    player = find(name)
    if player is None or player.deleted_at:
        raise Refused("not_found", "There is no player of that name.")
    return player


def check_present(wanted: Iterable[str]) -> None:
    """Refuses to wait for a player who has deleted their account."""
    if gone := Player.objects.filter(name__in=wanted).exclude(deleted_at=None).first():
        raise Refused("forbidden", f"{gone.name} has left this server. Create a new match.")


def describe(player_id: int, *, bot: bool | None, about: str | None) -> None:
    """Changes what is given."""
    if about and any(printable(line) != line for line in about.split("\n")):
        raise Invalid(Fault("/about", "It may have line feeds, but no other control characters."))
    changes = {field: value for field, value in {"bot": bot, "about": about}.items() if value is not None}
    with sql.writing():
        lock_account(player_id)
        Player.objects.filter(id=player_id).update(**changes)


def create_player(name: str, origin: str = "", secret: str | None = None) -> tuple[Player, str]:
    """Returns a new player and their first token."""
    try:
        with sql.writing():
            player = Player.objects.create_user(name, origin=origin)
            return player, add_token(player.id, "first", secret)[1]
    except ValidationError as error:
        if error.code == "taken":
            raise Refused("name_taken", error.messages[0]) from None
        raise Invalid(Fault("/name", error.messages[0])) from None
    except IntegrityError:
        raise Refused("name_taken", f"The name {name} is taken. Pick another.") from None


def set_disabled(player: Player, disabled: bool) -> None:
    with sql.writing():
        lock_account(player.id)
        Player.objects.filter(id=player.id).update(disabled=disabled)
        if disabled:
            seeks.erase_all_of(player.name)
        news.access_changed(player.name)


def set_superuser(player: Player, is_superuser: bool) -> None:
    """Opens or closes the admin to a player. A password that a token set is dropped, so no token opens the admin."""
    with sql.writing():
        lock_account(player.id)
        row = Player.objects.filter(id=player.id)
        row.update(is_superuser=is_superuser)
        if is_superuser:
            row.filter(password_from_token=True).update(
                password=make_password(None), password_from_token=False
            )
    player.refresh_from_db()
