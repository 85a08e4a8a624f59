from msgspec.structs import replace

from games.class_critters import events
from games.class_critters.state import State
from games.core.tuples import put, without


def apply(state: State, event: events.Event) -> State:
    match event:
        case events.CritterPlayed():
            return _played(state, event)
        case events.Challenged():
            return _gained(state, event.seat, 1) if event.won else state
        case events.CardBanned(seat, card):
            return _removed(state, 1 - seat, card)
        case events.CoinFlipped(first):
            return replace(state, first=first)
        case events.DecksLaidOut(decks):
            return replace(state, phase="banning", hands=decks, pool=())
        case events.PlayBegan(seat):
            return replace(state, phase="playing", turn=seat)
        case events.PlayEnded():
            return replace(state, phase="over", turn=0)
        case events.BonusGained(seat, _, prestige):
            return _gained(state, seat, prestige)
        case events.AdultTamed(seat, card, space):
            return replace(state, board=put(state.board, space, state.laid(seat, card, adult=False)))
        case events.CardsRecalled(seat, cards):
            return replace(_taken(state, seat, *cards), removed=put(state.removed, seat, ()))
        case events.TurnPassed(seat):
            return replace(state, turn=1 - seat)
        case events.DraftOpened(cards):
            return replace(state, phase="drafting", pool=cards)
        case events.CardDrafted(seat, card):
            return replace(_taken(state, seat, card), pool=without(state.pool, card))
        case events.BuildingBegan():
            return replace(state, phase="building", pool=tuple(state.pack.cards))
        case events.CardChosen(seat, chosen):
            assert chosen, "a redacted event cannot be applied"
            return _taken(state, seat, chosen)


def _played(state: State, event: events.CritterPlayed) -> State:
    seat = event.seat
    return replace(
        state,
        turn=1 - seat,
        hands=put(state.hands, seat, without(state.hands[seat], event.card)),
        adults_left=put(state.adults_left, seat, state.adults_left[seat] - event.adult),
        board=put(state.board, event.space, state.laid(seat, event.card, event.adult)),
    )


def _gained(state: State, seat: int, prestige: int) -> State:
    return replace(state, prestige=put(state.prestige, seat, state.prestige[seat] + prestige))


def _taken(state: State, seat: int, *cards: str) -> State:
    return replace(state, hands=put(state.hands, seat, state.hands[seat] + cards))


def _removed(state: State, owner: int, card: str) -> State:
    return replace(
        state,
        hands=put(state.hands, owner, without(state.hands[owner], card)),
        removed=put(state.removed, owner, (*state.removed[owner], card)),
    )
