"""The admin's pages about players."""

from django.contrib import admin
from django.db.models import Q
from django.utils.html import format_html_join

from api import names
from api.accounts import players
from api.admin.columns import EMPTY, choice_filter, search_link, time_column, time_text
from api.admin.models import Player
from api.admin.read_only import Action, ReadOnlyAdmin

_DISABLE = Action(
    verb="disable",
    warning="Their tokens and their password stop working, and their streams close. Their clocks keep running.",
    done="Disabled",
    applies_to=lambda player: not player.disabled,
    perform=lambda player: players.set_disabled(player, True),
)
_ENABLE = Action(
    verb="enable",
    warning="Their tokens and their password work again.",
    done="Enabled",
    applies_to=lambda player: player.disabled and not player.deleted_at,
    perform=lambda player: players.set_disabled(player, False),
)
_ACTIVITY = {"match": "Matches", "job": "Jobs", "delivery": "Webhook deliveries"}


class PlayerAdmin(ReadOnlyAdmin):
    list_display = ("name", "status", "is_superuser", "registered")
    fields = (*list_display, "last_sign_in", "tokens", "activity")
    list_filter = (
        choice_filter("status", {"enabled": Q(disabled=False), "disabled": Q(disabled=True)}),
        choice_filter("role", {"superuser": Q(is_superuser=True)}),
    )
    ordering = ("-id",)
    search_help_text = "Part of a name."
    row_actions = (_DISABLE, _ENABLE)

    registered = time_column("created_at", "registered")

    def search(self, term: str) -> Q:
        return Q(key__contains=names.key_of(term))

    @admin.display(ordering="disabled")
    def status(self, player: Player) -> str:
        return "deleted" if player.deleted_at else "disabled" if player.disabled else "enabled"

    @admin.display(description="last sign-in")
    def last_sign_in(self, player: Player) -> str:
        return time_text(int(1000 * player.last_login.timestamp())) if player.last_login else EMPTY

    def tokens(self, player: Player) -> int:
        return player.token_set.count()

    def activity(self, player: Player) -> str:
        links = [(search_link(model, player.name, text),) for model, text in _ACTIVITY.items()]
        return format_html_join(" · ", "{}", links)
