from msgspec.structs import replace

from games.core.tuples import put, without

from .events import BidPlaced, BidsShown, Event, PileUncovered
from .state import State


def apply(state: State, event: Event) -> State:
    match event:
        case PileUncovered(acorns):
            return replace(state, pile=acorns, covered=without(state.covered, acorns))
        case BidPlaced(seat, token):
            return replace(state, bids=put(state.bids, seat, token))
        case BidsShown(bids, taker, acorns):
            return replace(
                state,
                pile=None,
                bids=(None,) * len(bids),
                tokens=tuple(without(held, bid) for held, bid in zip(state.tokens, bids, strict=True)),
                acorns=tuple(had + acorns * (seat == taker) for seat, had in enumerate(state.acorns)),
            )
