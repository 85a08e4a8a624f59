"""Reads ratings with their ranks. Equal ratings share a rank."""

from typing import NamedTuple

from events.ratings.models import Rating


class Ranked(NamedTuple):
    rank: int
    row: Rating


def _ranked(row: Rating) -> Ranked:
    return Ranked(1 + Rating.objects.filter(game=row.game, rating__gt=row.rating).count(), row)


def leaders(game: str, *, skip: int, most: int) -> list[Ranked]:
    rows = Rating.objects.filter(game=game).order_by("-rating", "kind", "name")[skip : skip + most]
    found: list[Ranked] = []
    for place, row in enumerate(rows, start=skip + 1):
        if not found:
            found.append(_ranked(row))
        else:
            found.append(Ranked(found[-1].rank if row.rating == found[-1].row.rating else place, row))
    return found


def of_player(name: str) -> list[Ranked]:
    return [_ranked(row) for row in Rating.objects.filter(kind="player", name=name).order_by("game")]
