"""Registration, and what makes it safe to retry.

A caller with no token has only their Idempotency-Key to show that a retry is theirs, so the key acts as a password.
The first token is derived from the key and a stored salt. Neither the key nor the token is stored.
"""

import hmac
import secrets
from hashlib import sha256

from django.conf import settings
from django.utils.crypto import salted_hmac

from api import names
from api.accounts import callers, players, tokens
from api.models import Player
from events.log.canonical import canonical
from events.log.refusals import Refused
from events.models import IdempotencyKey
from events.now import now_ms
from events.store import sql

MIN_KEY_LENGTH = 32
MIN_KEY_VARIETY = 8
_HOUR_MS = 3_600_000
#: Whose keys these are stored as. No player has this name.
_NOBODY = ""


def is_strong(key: str) -> bool:
    """Whether a key looks too random to guess, as a UUID does."""
    return len(key) >= MIN_KEY_LENGTH and len(set(key)) >= MIN_KEY_VARIETY


def _key_digest(name: str, key: str) -> str:
    return sha256(canonical([names.normalize(name), key])).hexdigest()


def _first_token(key: str, salt: str) -> str:
    return tokens.token_from(hmac.digest(key.encode(), salt.encode(), "sha256"))


def _check_quota(origin: str) -> None:
    if most := settings.REGISTRATIONS_PER_HOUR:
        sql.lock_quota(origin)
        # A clock that was ahead has left some in the future.
        lately = (now_ms() - _HOUR_MS, now_ms() + _HOUR_MS)
        if Player.objects.filter(origin=origin, created_at__range=lately).count() >= most:
            raise Refused(
                "rate_limited", f"One address may register {most} players an hour.", retry_after=600
            )


def register(name: str, address: str, key: str | None = None) -> tuple[Player, str]:
    """Returns a new player and their first token. With a strong `key`, `recall` finds both for an hour."""
    if not settings.REGISTRATION_OPEN:
        raise Refused("forbidden", "Registration is closed. Ask the operator for a token.")
    origin = salted_hmac("registration", address, algorithm="sha256").hexdigest()
    salt = secrets.token_hex(32)
    with sql.writing():
        _check_quota(origin)
        if not (key and is_strong(key)):
            return players.create_player(name, origin)
        registered = players.create_player(name, origin, _first_token(key, salt))
        IdempotencyKey.objects.create(
            player=_NOBODY, key=_key_digest(name, key), answer=salt, expires_at=now_ms() + _HOUR_MS
        )
    return registered


def recall(name: str, key: str) -> tuple[callers.Caller, str] | None:
    """Returns who registered with this name and key, and their first token, if that still works."""
    kept = IdempotencyKey.objects.filter(player=_NOBODY, key=_key_digest(name, key), expires_at__gt=now_ms())
    salt = kept.values_list("answer", flat=True).first()
    if salt is None:
        return None
    token = _first_token(key, salt)
    caller = callers.caller_for(callers.digest_of(token))
    return (caller, token) if caller else None
