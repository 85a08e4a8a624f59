"""Creature Caravan in Veteran Mode: reach Eastrey with 100 points, ahead of the rival caravans."""

from collections.abc import Iterator, Sequence

from games.core.game import Game
from games.creature_caravan import (
    drawing,
    flow,
    heuristics,
    pack,
    reducer,
    rounds,
    rules,
    scoring,
    state,
    text,
    view,
)
from games.creature_caravan.commands import Command
from games.creature_caravan.events import Event
from games.creature_caravan.world.events import MapLaid
from games.creature_caravan.world.state import Options


def features(final: state.State, events: Sequence[Event], seat: int) -> Iterator[tuple[str, str]]:
    yield from (("tile", side) for event in events if isinstance(event, MapLaid) for side in event.sides)
    yield from (("card", id) for id in sorted({member.card for member in final.players[seat].caravan}))


GAME: Game[state.State, Command, Event, view.View, Options, pack.Pack] = Game(
    id="creature-caravan",
    name="Creature Caravan",
    summary="Place dice, recruit creatures and reach Eastrey with 100 points, against automas.",
    min_seats=1,
    max_seats=pack.MOST_SEATS,
    rules=rules.BOOK.rules,
    command_type=Command,
    event_type=Event,
    view_type=view.View,
    options_type=Options,
    pack_type=pack.Pack,
    default_pack=pack.default_pack,
    check_pack=pack.check,
    variants=[
        (1, Options()),
        (1, Options(automas=1, limiting_dice=True)),
        (2, Options(co_op=True)),
        (2, Options(automas=3, more_competition=True)),
        (3, Options(negative_effects=True)),
        (3, Options(automas=4, limiting_dice=True, co_op=True, more_competition=True, negative_effects=True)),
    ],
    initial=state.initial,
    start=rounds.set_up,
    resolve=flow.resolve,
    apply=reducer.apply,
    to_act=flow.to_act,
    legal=flow.legal,
    outcome=scoring.outcome,
    server_command=flow.server_command,
    view=view.view,
    redact=view.redact,
    imagine=view.imagine,
    secrets=view.secrets,
    reveals=view.reveals,
    label=text.label,
    refs=drawing.refs,
    tell=text.tell,
    draw=drawing.draw,
    bots=heuristics.BOTS,
    heuristics=heuristics.HEURISTICS,
    features=features,
    rateable=lambda options: not options.co_op,
    rivals=False,
)
