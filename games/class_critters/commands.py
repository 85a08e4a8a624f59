from typing import Annotated, TypeAlias

from msgspec import Meta

from games.core.records import Id, Tagged


class Pick(Tagged, frozen=True):
    """Take a card of the pool into your deck, in a draft or for a constructed deck."""

    card: Id


class Ban(Tagged, frozen=True):
    """Remove one card from your opponent's deck."""

    card: Id


class Play(Tagged, frozen=True):
    """Play a card from your hand to a space, with its basic or its adult side up."""

    card: Id
    space: Annotated[int, Meta(description="From 0 to 8, row by row from the north-west. 4 is the centre.")]
    adult: bool = False


Command: TypeAlias = Pick | Ban | Play
