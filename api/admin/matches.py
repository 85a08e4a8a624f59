"""The admin's pages about matches."""

import msgspec
from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.html import format_html_join

from api.accounts import players
from api.admin import log
from api.admin.columns import EMPTY, field_filter, search_link, time_column, time_text
from api.admin.models import Match
from api.admin.read_only import Action, ReadOnlyAdmin
from events.log.format import Bot, Empty, Person
from events.models import Entry, Header, Involvement
from events.services import repair
from events.store.projection import Outline
from games import registry
from games.core.words import listed, seat_name

ENTRIES_PER_PAGE = 100

_ABORT = Action(
    verb="abort",
    warning="It ends with no result and changes no rating. Its seed and secrets open to whoever may see it. "
    "This cannot be undone.",
    done="Aborted",
    applies_to=lambda match: match.status in ("open", "playing"),
    perform=lambda match: repair.abort(match.id),
)


def _outline(match: Match) -> Outline:
    return msgspec.json.decode(match.outline, type=Outline)


def _occupant(seat: Person | Bot | Empty) -> str:
    match seat:
        case Person():
            return search_link("player", seat.name, seat.name)
        case Bot():
            return f"{seat.name or seat.level} bot"
        case Empty():
            return f"({seat.invited} is invited)" if seat.invited else "(open)"


class MatchAdmin(ReadOnlyAdmin):
    list_display = ("id", "game", "status", "seats", "visibility", "entries", "updated")
    fields = (*list_display, "created", "rated", "waiting_for", "times_out", "result", "imported_by")
    list_filter = (
        field_filter("status", "open", "playing", "finished", "aborted"),
        field_filter("game", *(game.id for game in registry.all_games())),
        field_filter("visibility", "public", "unlisted", "private"),
    )
    ordering = ("-position",)
    search_help_text = "A match's id, or a player's whole name."
    row_actions = (_ABORT,)

    updated = time_column("updated_at", "updated")
    times_out = time_column("deadline", "deadline")

    def search(self, term: str) -> Q:
        theirs = Involvement.objects.filter(player=players.as_registered(term))
        return Q(id=term) | Q(id__in=theirs.values("match_id"))

    def seats(self, match: Match) -> str:
        return format_html_join(", ", "{}", [(_occupant(seat),) for seat in _outline(match).seating])

    @admin.display(ordering="version")
    def entries(self, match: Match) -> int:
        return match.version

    def created(self, match: Match) -> str:
        return time_text(Header.objects.get(id=match.id).stored_at)

    def imported_by(self, match: Match) -> str:
        return Header.objects.get(id=match.id).imported_by or EMPTY

    def waiting_for(self, match: Match) -> str:
        return ", ".join(map(seat_name, _outline(match).to_act)) or EMPTY

    def result(self, match: Match) -> str:
        result = _outline(match).result
        if result is None:
            return EMPTY
        winners = listed(map(seat_name, result.winners)) if result.winners else "Nobody"
        return f"{winners} won ({result.reason.replace('_', ' ')})."

    def buttons(self, row: Match) -> list[str]:
        return ["log", *super().buttons(row)]

    def get_urls(self) -> list[URLPattern]:
        return [self.row_path("log", self.log_page), *super().get_urls()]

    def log_page(self, request: HttpRequest, match: Match) -> HttpResponse:
        entries = Entry.objects.filter(match_id=match.id).order_by("seq")
        page = Paginator(entries, ENTRIES_PER_PAGE).get_page(request.GET.get("p"))
        return self.row_page(
            request,
            match,
            "admin/log.html",
            title="Log",
            lines=log.lines(match.id, page),
            page=page,
            page_numbers=page.paginator.get_elided_page_range(page.number),
        )
