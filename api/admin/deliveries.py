"""The admin's pages about webhook deliveries."""

import json
from urllib.parse import urlsplit

from django.db.models import Q

from api import names
from api.admin.columns import choice_filter, search_link, time_column
from api.admin.models import Delivery
from api.admin.read_only import ReadOnlyAdmin

_STATUSES = {
    "pending": Q(due_at__isnull=False),
    "delivered": Q(due_at__isnull=True, error__isnull=True),
    "failed": Q(due_at__isnull=True, error__isnull=False),
}


class DeliveryAdmin(ReadOnlyAdmin):
    list_display = ("message_id", "player", "host", "kind", "status", "attempts", "created")
    fields = (*list_display, "last_attempt", "next_attempt", "response_status", "error")
    list_filter = (choice_filter("status", _STATUSES),)
    list_select_related = ("webhook__player",)
    ordering = ("-id",)
    search_help_text = "A message's id, or a player's whole name."

    created = time_column("created_at", "created")
    last_attempt = time_column("attempted_at", "last attempt")
    next_attempt = time_column("due_at", "next attempt")

    def search(self, term: str) -> Q:
        return Q(message_id=term) | Q(webhook__player__key=names.key_of(term))

    def player(self, delivery: Delivery) -> str:
        name = delivery.webhook.player.name
        return search_link("player", name, name)

    def host(self, delivery: Delivery) -> str | None:
        """The rest of a webhook's URL is often a password."""
        return urlsplit(delivery.webhook.url).hostname

    def kind(self, delivery: Delivery) -> str:
        return str(json.loads(delivery.body)["type"])
