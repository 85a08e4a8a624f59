"""Sets and checks passwords, and limits wrong ones. The count is in the database, so it holds across processes."""

import math
import secrets
from typing import Any

from django.contrib.auth import authenticate
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from api import names
from api.accounts import players, tokens
from api.accounts.callers import FULL_POWERS, Caller
from api.http.throttling import address_of
from api.models import PasswordTry, Player
from events.log.refusals import Refused
from events.now import now_ms
from games.core.faults import Fault, Invalid

MAX_LENGTH = 1000
WINDOW_MS = 15 * 60_000
WRONG_PER_ADDRESS = 10
WRONG_PER_NAME = 30


def _hashed(text: str) -> str:
    # People type their password into the name's box.
    return salted_hmac("password try", text, algorithm="sha256").hexdigest()


def _claim_try(name: str, address: str, what: str = "wrong passwords") -> PasswordTry:
    """Records a try before it is checked, so that tries sent together cannot pass the limit.

    A name under attack from many addresses leaves each address one try, so strangers cannot lock its owner out.
    """
    now, tries = now_ms(), PasswordTry.objects
    tries.filter(at__lte=now - WINDOW_MS).delete()
    claimed = tries.create(name=_hashed(names.key_of(name)), origin=_hashed(address), at=now)
    others = tries.exclude(id=claimed.id)
    allowed = 1 if others.filter(name=claimed.name).count() >= WRONG_PER_NAME else WRONG_PER_ADDRESS
    latest = list(others.filter(origin=claimed.origin).order_by("-at").values_list("at", flat=True)[:allowed])
    if len(latest) < allowed:
        return claimed
    claimed.delete()
    wait = math.ceil((latest[-1] + WINDOW_MS - now) / 1000)
    detail = f"Too many {what}. Try again in {math.ceil(wait / 60)} min."
    raise Refused("rate_limited", detail, retry_after=wait)


class LimitedBackend(ModelBackend):
    """Makes `django.contrib.auth.authenticate` raise `Refused` after too many wrong passwords."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Any:
        name = username or kwargs.get("name")
        if name is None or password is None:
            return None
        claimed = _claim_try(name, address_of(request.META) if request else "")
        player = super().authenticate(request, name, password)
        if player:
            PasswordTry.objects.filter(name=claimed.name, origin=claimed.origin).delete()
        return player


def set_password(caller: Caller, password: str) -> None:
    if caller.app is not None:
        raise Refused("forbidden", "An app's token cannot set the password.")
    if caller.powers != FULL_POWERS:
        raise Refused("forbidden", "Only a token with every scope and no expiry may set the password.")
    try:
        validate_password(password)
    except ValidationError as error:
        raise Invalid(*(Fault("/password", message) for message in error.messages)) from None
    # Hashing is slow, so it is limited as guesses are, under a text that is no name and no address.
    _claim_try(f"/{caller.id}", f"/{caller.id}", "new passwords")
    ordinary = Player.objects.filter(id=caller.id, is_superuser=False, deleted_at=None)
    if not ordinary.update(password=make_password(password), password_from_token=True):
        raise Refused("forbidden", "A superuser's password opens the admin, so no token may set it.")


def check_password(request: HttpRequest, name: str, password: str) -> Player:
    """Returns the player whose password this is.

    A superuser's is never compared: an operator may have hidden the admin, and this must be no way to guess it.
    """
    known = players.find(name)
    tried = secrets.token_hex() if known and known.is_superuser else password
    player = authenticate(request, username=name, password=tried)
    if not isinstance(player, Player):
        raise Refused("unauthenticated", "The name or the password is wrong.")
    return player


def sign_in(request: HttpRequest, name: str, password: str) -> tuple[Player, str]:
    player = check_password(request, name, password)
    return player, tokens.add_owner_token(player.id, "sign-in")
