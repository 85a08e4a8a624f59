"""A player's webhooks, and their delivery logs."""

from typing import Annotated, Any, get_args

import msgspec
from django.http import HttpResponse
from msgspec import Meta

from api.http.endpoint import Endpoint, json_response, operation
from api.http.paging import Page, Paging, newest_first
from api.views import path_to
from api.webhooks import subscriptions
from api.webhooks.models import Delivery, DeliveryStatus, Webhook
from events.log.times import Stamp, stamp
from events.store.news import AnyKind, Kind
from games.core.records import Record

TAG = "webhooks"


class NewWebhook(Record, frozen=True):
    """Where to send news. `url` is http or https, at a public address unless the operator allows others."""

    url: Annotated[str, Meta(max_length=2000)]
    events: Annotated[tuple[AnyKind, ...], Meta(min_length=1)] = get_args(Kind)


class WebhookInfo(Record, frozen=True):
    """A webhook. It stops being `active`, for good, when its receiver answers 410."""

    id: int
    url: str
    events: list[AnyKind]
    active: bool
    created_at: Stamp


class CreatedWebhook(WebhookInfo, frozen=True):
    """A new webhook. Keep `secret`, which checks the signatures: a repeat of this request has it as null."""

    secret: str | None


class WebhookDelivery(Record, frozen=True):
    """One message, and how sending it has gone.

    `id` is the message's `webhook-id`. `response_status` and `error` are those of its last attempt.
    """

    id: str
    message: Annotated[Any, Meta(extra_json_schema={"x-of-game": "Message"})]
    status: DeliveryStatus
    attempts: int
    last_attempt_at: Stamp | None
    next_attempt_at: Stamp | None
    response_status: int | None
    error: str | None


def _info(webhook: Webhook) -> WebhookInfo:
    return WebhookInfo(webhook.id, webhook.url, webhook.events, webhook.active, stamp(webhook.created_at))


def _logged(delivery: Delivery, webhook: Webhook) -> WebhookDelivery:
    return WebhookDelivery(
        id=delivery.message_id,
        message=msgspec.json.decode(delivery.body),
        status=delivery.status,
        attempts=delivery.attempts,
        last_attempt_at=stamp(delivery.attempted_at) if delivery.attempted_at else None,
        next_attempt_at=stamp(max(delivery.due_at, webhook.free_at)) if delivery.due_at else None,
        response_status=delivery.response_status,
        error=delivery.error,
    )


class Webhooks(Endpoint):
    @operation("list_webhooks", tag=TAG, answer=Page[WebhookInfo], needs_token=True, scope="manage")
    def get(self, query: Paging) -> Page[WebhookInfo]:
        """List your webhooks"""
        mine = Webhook.objects.filter(player_id=self.me.id)
        return newest_first(self.http, mine, query, _info)

    @operation(
        "create_webhook",
        tag=TAG,
        answer=CreatedWebhook,
        status=201,
        errors=["forbidden"],
        needs_token=True,
        scope="manage",
    )
    def post(self, body: NewWebhook) -> HttpResponse:
        """Have your news sent to a URL

        From now on, each of the `events` of `/me/stream` is posted there, signed as Standard Webhooks lays down.
        """
        webhook = subscriptions.subscribe(self.me, body.url, body.events)
        created = CreatedWebhook(**msgspec.structs.asdict(_info(webhook)), secret=webhook.secret)
        return json_response(created, 201, path_to(f"/me/webhooks/{webhook.id}"))


class OneWebhook(Endpoint):
    @operation(
        "get_webhook", tag=TAG, answer=WebhookInfo, errors=["not_found"], needs_token=True, scope="manage"
    )
    def get(self, webhook_id: int) -> WebhookInfo:
        """Read a webhook"""
        return _info(subscriptions.owned_by(self.me, webhook_id))

    @operation("delete_webhook", tag=TAG, status=204, errors=["not_found"], needs_token=True, scope="manage")
    def delete(self, webhook_id: int) -> None:
        """Delete a webhook

        Its delivery log and its pending messages go with it.
        """
        subscriptions.unsubscribe(self.me, webhook_id)


class Deliveries(Endpoint):
    @operation(
        "list_deliveries",
        tag=TAG,
        answer=Page[WebhookDelivery],
        errors=["not_found"],
        needs_token=True,
        scope="manage",
    )
    def get(self, webhook_id: int, query: Paging) -> Page[WebhookDelivery]:
        """Read a webhook's delivery log

        It has the messages of the last week, the newest first.
        """
        webhook = subscriptions.owned_by(self.me, webhook_id)
        rows = Delivery.objects.filter(webhook=webhook)
        return newest_first(self.http, rows, query, lambda delivery: _logged(delivery, webhook))
