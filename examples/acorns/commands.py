from typing import TypeAlias

from games.core.records import Tagged


class Bid(Tagged, frozen=True):
    """Bid a token for the open pile."""

    token: int


Command: TypeAlias = Bid
