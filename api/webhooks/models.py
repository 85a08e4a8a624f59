"""The tables of webhooks and their deliveries. Times are milliseconds since 1970."""

from typing import Literal, TypeAlias

from django.db import models

from api.models import Player

DeliveryStatus: TypeAlias = Literal["pending", "delivered", "failed"]


class Webhook(models.Model):
    player = models.ForeignKey(Player, models.CASCADE)
    url = models.TextField()
    #: Signing needs it, so unlike a token it cannot be hashed.
    secret = models.CharField(max_length=64)
    #: The kinds of news that it wants.
    events = models.JSONField()
    created_at = models.BigIntegerField()
    active = models.BooleanField(default=True)
    #: The number of the last of the player's notices that it has taken in.
    cursor = models.BigIntegerField()
    #: Until then a worker holds it, or it rests after a failure.
    free_at = models.BigIntegerField(default=0)
    #: When the sweeper last asked for a worker, if none has come yet.
    asked_at = models.BigIntegerField(default=0)
    failures_in_a_row = models.IntegerField(default=0)


class Delivery(models.Model):
    """One message for one webhook, and how its last attempt went."""

    webhook = models.ForeignKey(Webhook, models.CASCADE)
    message_id = models.CharField(max_length=40)
    body = models.TextField()
    created_at = models.BigIntegerField(db_index=True)
    #: Null once it is delivered or given up.
    due_at = models.BigIntegerField(null=True)
    attempts = models.IntegerField(default=0)
    attempted_at = models.BigIntegerField(null=True)
    response_status = models.IntegerField(null=True)
    error = models.TextField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["webhook", "due_at"], condition=models.Q(due_at__isnull=False), name="delivery_due"
            )
        ]

    @property
    def status(self) -> DeliveryStatus:
        if self.due_at is not None:
            return "pending"
        return "failed" if self.error else "delivered"
