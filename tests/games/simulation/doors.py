"""A game whose odds are known: each seat opens one door, and wins if there is a prize behind it.

Door n holds a prize `percents[n]` times in 100, settled in secret at the start. Any number of seats can
win. When all have chosen, an automa locks up.
"""

from dataclasses import replace as replace_field

from msgspec.structs import replace

from examples.acorns import GAME as ACORNS
from games.core.decision import Heuristics
from games.core.records import Outcome, Record, Tagged
from games.core.tuples import ranks_by


class Options(Record, frozen=True):
    percents: tuple[int, ...] = (20, 80)


class State(Record, frozen=True):
    seats: int
    percents: tuple[int, ...]
    prizes: tuple[bool, ...] = ()
    opened: tuple[int, ...] = ()
    locked: bool = False


class Open(Tagged, frozen=True):
    door: int


class LockUp(Tagged, frozen=True):
    pass


def prizes(percents, chance):
    return tuple(chance.below(100) < percent for percent in percents)


def resolve(step, seat, command):
    step.emit({"locked": True} if seat is None else {"opened": (*step.state.opened, command.door)})


def to_act(state):
    return (len(state.opened),) if len(state.opened) < state.seats else ()


def outcome(state):
    if not state.locked:
        return None
    scores = tuple(10 * state.prizes[door] for door in state.opened)
    winners = tuple(seat for seat, score in enumerate(scores) if score)
    return Outcome("prize" if winners else "empty_handed", winners, ranks_by(scores), scores)


HEURISTICS = Heuristics(lambda state, seat, legal, chance: chance.pick(legal), lambda state, seat: 0.5, 5)

GAME = replace_field(
    ACORNS,
    id="doors",
    name="Doors",
    min_seats=1,
    command_type=Open | LockUp,
    options_type=Options,
    initial=lambda seats, options, pack: State(seats, options.percents),
    start=lambda step: step.emit({"prizes": prizes(step.state.percents, step.chance)}),
    resolve=resolve,
    apply=lambda state, event: replace(state, **event),
    to_act=to_act,
    legal=lambda state, seat: [Open(door) for door in range(len(state.percents))],
    outcome=outcome,
    server_command=lambda state: None if to_act(state) or state.locked else LockUp(),
    view=lambda state, viewer: replace(state, prizes=()),
    imagine=lambda view, pack, chance: replace(view, prizes=prizes(view.percents, chance)),
    label=lambda command, view: f"Open door {command.door}",
    refs=lambda command, view: [],
    heuristics=HEURISTICS,
    bots={"easy": lambda decision: decision.legal[0], "hard": lambda decision: decision.legal[-1]},
    features=lambda state, events, seat: [("door", f"door-{state.opened[seat]}")] * 2,
)
PACK = GAME.default_pack()
