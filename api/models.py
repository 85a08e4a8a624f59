"""Accounts. Times are milliseconds since 1970, except Django's own `last_login`."""

from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q

from api import lookalikes, names
from events.now import now_ms
from events.store import sql


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(key=names.key_of(username or ""))

    def _lookalike_of(self, name: str) -> str | None:
        """Finds a taken name that looks like this one. Rows from before there were skeletons get theirs first."""
        while bare := list(self.filter(skeleton=None).only("name")[:500]):
            for player in bare:
                player.skeleton, player.folded_skeleton = lookalikes.skeletons(player.name)
            self.bulk_update(bare, ["skeleton", "folded_skeleton"])
        own = lookalikes.skeletons(name)
        near = self.filter(Q(skeleton__in=own) | Q(folded_skeleton__in=own)).exclude(key=names.key_of(name))
        return next(
            (one for one in near.values_list("name", flat=True) if lookalikes.are_alike(name, one)), None
        )

    def create_user(self, name: str, password: str | None = None, **fields: Any) -> "Player":
        """Makes a player with no token. Raises `ValidationError` for a name that the rules refuse."""
        names.validate_name(name)
        name, hashed = names.normalize(name), make_password(password)
        skeleton, folded_skeleton = lookalikes.skeletons(name)
        with sql.writing():
            RegistrationLock.objects.select_for_update().get_or_create(id=1)
            if taken := self._lookalike_of(name):
                raise ValidationError(f"That name looks like {taken}, which is taken. Pick another.", "taken")
            return self.create(
                name=name,
                key=names.key_of(name),
                skeleton=skeleton,
                folded_skeleton=folded_skeleton,
                created_at=now_ms(),
                password=hashed,
                **fields,
            )

    def create_superuser(self, name: str, password: str | None = None) -> "Player":
        return self.create_user(name, password, is_superuser=True)


class Player(AbstractBaseUser):
    """Django's user model. Logs know a player by name, so a name is never changed or given out again.

    There are no groups or single permissions: a superuser may use the whole admin, and nobody else any of it.
    """

    name = models.CharField(max_length=names.MAX_NAME_LENGTH, unique=True, validators=[names.validate_name])
    #: The name with case and compatibility forms folded away.
    key = models.TextField(unique=True)
    #: What `lookalikes.skeletons` gives. They are not unique: `p1` and `pl` share them, and so may older names.
    skeleton = models.TextField(null=True, db_index=True)
    folded_skeleton = models.TextField(null=True, db_index=True)
    created_at = models.BigIntegerField()
    #: A keyed hash of the address that registered it.
    origin = models.CharField(max_length=64)
    disabled = models.BooleanField(default=False)
    #: Django takes an empty password for a usable one, and older dumps have no such field.
    password = models.CharField(max_length=128, default=UNUSABLE_PASSWORD_PREFIX)
    is_superuser = models.BooleanField("superuser", default=False)
    #: A token set the password, so it must never open the admin.
    password_from_token = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    about = models.TextField(default="")
    #: A deleted player is also `disabled`. The row stays, to keep the name from being given out again.
    deleted_at = models.BigIntegerField(null=True)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "name"

    class Meta:
        indexes = [models.Index(fields=["origin", "created_at"], name="player_origin")]

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return names.normalize(username)

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password)
        self.password_from_token = False

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return not self.disabled

    @property
    def is_staff(self) -> bool:
        return self.is_superuser

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_active and self.is_superuser

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_active and self.is_superuser


class RegistrationLock(models.Model):
    """One row, which a registration locks so that two look-alikes cannot both find the other missing."""


class Presence(models.Model):
    """A player who has `/me/stream` open at one web process."""

    process = models.CharField(max_length=16, db_index=True)
    player_id = models.BigIntegerField()
    until = models.BigIntegerField()


class Token(models.Model):
    player = models.ForeignKey(Player, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=60)
    created_at = models.BigIntegerField()
    #: Separated by spaces.
    scopes = models.CharField(max_length=60, default="read play manage")
    expires_at = models.BigIntegerField(null=True)
    match_id = models.CharField(max_length=64, null=True)
    seat = models.IntegerField(null=True)
    relay = models.BooleanField(default=False)
    #: The relay's or the app's token that made it.
    maker = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    #: The `client_id` of the OAuth client that it was given to.
    app = models.CharField(max_length=200, null=True)
    last_used_at = models.BigIntegerField(null=True)


class Grant(models.Model):
    """An OAuth authorization code: what a player allowed an app, until the app trades it for a token."""

    player = models.ForeignKey(Player, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    app = models.CharField(max_length=200)
    redirect_uri = models.TextField()
    challenge = models.CharField(max_length=43)
    scopes = models.CharField(max_length=60)
    expires_at = models.BigIntegerField()
    token_expires_at = models.BigIntegerField()
    #: The token that consented, if no password did.
    giver = models.ForeignKey(Token, models.CASCADE, null=True, related_name="+")
    #: What the code was traded for.
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="+")


class PasswordTry(models.Model):
    """A password that was wrong, or is being checked. The name and the address are keyed hashes."""

    name = models.CharField(max_length=64, db_index=True)
    origin = models.CharField(max_length=64, db_index=True)
    at = models.BigIntegerField(db_index=True)
