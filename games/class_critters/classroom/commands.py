from typing import TypeAlias

from games.core.records import Tagged


class HandOut(Tagged, frozen=True):
    """As the teacher, give the pupil in that seat a card from the box."""

    pupil: int


class Mark(Tagged, frozen=True):
    """As the teacher, add a mark to the Bond Track of the card with that number."""

    card: int


class Scratch(Tagged, frozen=True):
    """As a pupil, scratch your card with that number, once its Bond Track is full."""

    card: int


class Wait(Tagged, frozen=True):
    """As the teacher, with nothing left to hand out or mark, let the term run until every card is scratched."""


class EndTerm(Tagged, frozen=True):
    """As the teacher, end the term."""


Command: TypeAlias = HandOut | Mark | Scratch | Wait | EndTerm
