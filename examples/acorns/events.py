from typing import TypeAlias

from games.core.records import Tagged


class PileUncovered(Tagged, frozen=True):
    acorns: int


class BidPlaced(Tagged, frozen=True):
    """Others see `token` as null."""

    seat: int
    token: int | None


class BidsShown(Tagged, frozen=True):
    bids: tuple[int, ...]
    taker: int | None
    acorns: int


Event: TypeAlias = PileUncovered | BidPlaced | BidsShown
