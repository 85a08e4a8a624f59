from games.core.records import Outcome
from games.core.tuples import ranks_by
from games.creatures_and_realms.chain import Play
from games.creatures_and_realms.events import GameEnded
from games.creatures_and_realms.state import SEATS, State


def end_if_destroyed(step: Play) -> None:
    first, second = step.state.players
    if not first.hp and not second.hp:
        step.emit(GameEnded("both_realms_destroyed", None))
    elif not first.hp or not second.hp:
        step.emit(GameEnded("realm_destroyed", 0 if first.hp else 1))


def holds_creature(state: State, seat: int) -> bool:
    return any(held.card in state.pack.creature for held in state.players[seat].hand)


def is_exhausted(state: State, seat: int) -> bool:
    return not state.players[seat].deck and not holds_creature(state, seat)


def outcome(state: State) -> Outcome | None:
    """A seat's score is the HP that its Realm has left."""
    if state.ending is None:
        return None
    winner = state.ending.winner
    return Outcome(
        state.ending.reason,
        winners=() if winner is None else (winner,),
        ranks=ranks_by([seat == winner for seat in SEATS]),
        scores=tuple(player.hp for player in state.players),
        details={"turns": state.turn.number},
    )
