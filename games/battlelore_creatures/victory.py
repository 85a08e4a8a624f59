"""How a game ends."""

from collections.abc import Iterator, Sequence

from games.battlelore_creatures.events import Event, GameEnded, LoreCardPlayed, Play
from games.battlelore_creatures.state import State
from games.core.records import Outcome
from games.core.tuples import unique


def has_banners(state: State) -> bool:
    return max(state.camps[0].banners, state.camps[1].banners) >= state.banners_to_win


def _ahead(first: int, second: int) -> int | None:
    return None if first == second else int(second > first)


def end_on_banners(step: Play) -> None:
    first, second = (camp.banners >= step.state.banners_to_win for camp in step.state.camps)
    step.emit(GameEnded("banners", _ahead(first, second)))


def end_on_turn_limit(step: Play) -> None:
    first, second = step.state.camps
    step.emit(GameEnded("turn_limit", _ahead(first.banners, second.banners)))


def outcome(state: State) -> Outcome | None:
    if state.ending is None:
        return None
    winner = state.ending.winner
    return Outcome(
        state.ending.reason,
        winners=() if winner is None else (winner,),
        ranks=(1 + (winner == 1), 1 + (winner == 0)),
        scores=tuple(camp.banners for camp in state.camps),
        details={"turns": state.turn.number},
    )


def features(state: State, events: Sequence[Event], seat: int) -> Iterator[tuple[str, str]]:
    """The side that a seat took and the lore cards that it played, for balance reports."""
    yield "side", state.pack.adventure_by_id[state.options.adventure].sides[seat].name
    played = (
        event.spell.card for event in events if isinstance(event, LoreCardPlayed) and event.seat == seat
    )
    yield from (("card", card) for card in unique(played))
