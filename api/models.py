"""Accounts. Times are milliseconds since 1970."""

from django.db import models


class Player(models.Model):
    """Logs know a player by name, so a name is never changed or given out again."""

    name = models.CharField(max_length=40, unique=True)
    #: The name with case and look-alike forms folded away.
    key = models.TextField(unique=True)
    created_at = models.BigIntegerField()
    #: A keyed hash of the address that registered it.
    origin = models.CharField(max_length=64)
    disabled = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["origin", "created_at"], name="player_origin")]


class Token(models.Model):
    player = models.ForeignKey(Player, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=60)
    created_at = models.BigIntegerField()
